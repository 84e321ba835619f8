# The earthquake template. docs/patterns.md explains each key.
name: seismic
earthquakes: true
anchor: type
slots:
  type: {type: text, label: EVENT_TYPE}
  date: {type: date, label: DATE}
  time: {type: time, label: TIME}
  location: {type: place, label: LOCATION, role: site}
  country: {type: country, label: LOCATION}
  epicentre: {type: point, label: GEO_COORD}
  magnitude: {type: number, label: MAGNITUDE, role: size}
  depth_km: {type: number, label: DEPTH, role: depth}
  deaths: {type: count, label: DAMAGES, role: toll}
  injured: {type: count, label: DAMAGES}
  missing: {type: count, label: DAMAGES}
  homeless: {type: count, label: DAMAGES}
  damage: {type: flag, label: DAMAGES}
  buildings_destroyed: {type: count, label: DAMAGES}
  buildings_damaged: {type: count, label: DAMAGES}
  evacuated: {type: count, label: PEOPLE}
  loss: {type: number, label: MONEY}
  landslide: {type: flag, label: HAZARD}
  fire: {type: flag, label: HAZARD}
  rescued: {type: count, label: PEOPLE}
  affected: {type: count, label: PEOPLE}
  duration_s: {type: number, label: DURATION}
  intensity: {type: text, label: INTENSITY}
  tsunami_alert: {type: text, label: ALERT}
  felt_in: {type: place, label: LOCATION, many: true}
