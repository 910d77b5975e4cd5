"""Strategies: who wins how often, and why."""
