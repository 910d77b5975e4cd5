"""Matches against the computer: rounds, scoring and commentary."""
