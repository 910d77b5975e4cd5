"""Bayes: any hypotheses and any evidence, in the ways that courses teach the update."""
