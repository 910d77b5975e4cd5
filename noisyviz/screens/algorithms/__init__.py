"""Algorithms: the paper's procedures, a step at a time."""
