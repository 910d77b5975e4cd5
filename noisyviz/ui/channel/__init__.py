"""The pieces of the Channel page."""
