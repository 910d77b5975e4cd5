"""Play: a ladder of levels, and free matches against the computer."""
