"""Deciding whether a text reports a recent event."""
