"""A small, fast matcher: each word becomes one symbol, and each pattern a regular expression."""
