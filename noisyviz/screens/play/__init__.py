"""Play: ten rounds against the computer."""
