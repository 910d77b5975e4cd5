"""Where the prize is, given a view. Start with `bayes_rule.py`; the rest is the same, made fast.

*Game I* picks a child of the root, and *Game II* picks a leaf.
"""
