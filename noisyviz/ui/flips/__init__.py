"""The pieces of the Flips page."""
