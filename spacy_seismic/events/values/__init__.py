"""From the reports of one event to the values of its row."""
