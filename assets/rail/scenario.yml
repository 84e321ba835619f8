# The template of a train's accident. docs/patterns.md explains each key.
name: rail
anchor: accident_type
slots:
  accident_type: {type: text, label: EVENT_TYPE}
  date: {type: date, label: DATE}
  place: {type: place, label: LOCATION, role: site}
  origin: {type: place, label: LOCATION}
  destination: {type: place, label: LOCATION}
  operator: {type: text, label: OPERATOR}
  train_type: {type: text, label: TRAIN}
  line: {type: text, label: LINE}
  cause: {type: text, label: CAUSE}
  deaths: {type: count, label: DAMAGES, role: toll}
  injured: {type: count, label: DAMAGES}
  survivors: {type: count, label: PEOPLE}
  passengers: {type: count, label: PEOPLE}
  crew: {type: count, label: PEOPLE}
