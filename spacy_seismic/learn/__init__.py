"""Annotated examples, and learning from them."""
