"""The pieces of the Algorithms page."""
