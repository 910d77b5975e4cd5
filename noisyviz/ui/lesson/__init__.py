"""The pieces of the Lesson page."""
