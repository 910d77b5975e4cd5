"""Bayes' rule without a tree: for any problem (`rule.py`), for slot machines, and for a noisy bit."""
