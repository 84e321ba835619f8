"""Building events from the scored relations."""
