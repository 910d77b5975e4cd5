"""Explore: draw or deal a noisy tree, drag p, and watch the decision flip."""
