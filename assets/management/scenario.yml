# The template of a management change: one event for each post that changes hands.
# docs/patterns.md explains each key.
name: management
anchor: post
equal_events: true
slots:
  post: {type: text, label: POST}
  person_in: {type: text, label: PERSON}
  person_out: {type: text, label: PERSON}
  organization: {type: text, label: ORGANIZATION}
  date: {type: date, label: DATE}
