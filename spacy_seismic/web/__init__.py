"""Pages for people: the dashboard and highlighted evidence."""
