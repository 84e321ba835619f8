"""The event store: all the SQL, and the migrations."""
