"""The main job: poll sources, extract, store, and keep track of each source's health."""
