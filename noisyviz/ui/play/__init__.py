"""The pieces of the Play page."""
