"""From reports to events: which event each text tells of. docs/events.md gives the method."""
