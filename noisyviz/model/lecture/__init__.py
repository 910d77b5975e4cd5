"""Bayes' rule without a tree: any problem (`rule.py`), slot machines, and a noisy bit."""
