"""Finding entities by patterns."""
