name: wildfire
slots:
  place: {type: place, label: LOCATION}
  date: {type: date, label: DATE}
  hectares: {type: number}
  evacuated: {type: count}
  cause: {type: text}
