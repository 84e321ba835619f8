# The template of an aircraft's accident. docs/patterns.md explains each key.
name: aviation
anchor: accident_type
slots:
  accident_type: {type: text, label: EVENT_TYPE}
  date: {type: date, label: DATE}
  place: {type: place, label: LOCATION, role: site}
  origin: {type: place, label: LOCATION}
  destination: {type: place, label: LOCATION}
  airline: {type: text, label: AIRLINE}
  flight_number: {type: text, label: FLIGHT}
  aircraft: {type: text, label: AIRCRAFT}
  cause: {type: text, label: CAUSE}
  deaths: {type: count, label: DAMAGES, role: toll}
  injured: {type: count, label: DAMAGES}
  survivors: {type: count, label: PEOPLE}
  passengers: {type: count, label: PEOPLE}
  crew: {type: count, label: PEOPLE}
