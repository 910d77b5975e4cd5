"""Flips: build a tree that flips wherever you ask (Theorem 14), or find one by hand."""
