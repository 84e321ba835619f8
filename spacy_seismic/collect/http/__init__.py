"""Fetching over HTTP, with guards on addresses, sizes and time."""
