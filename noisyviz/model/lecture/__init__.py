"""Bayes' rule without a tree: which slot machine is this, and which bit was sent?"""
