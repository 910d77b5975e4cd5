"""Trees, and what is seen on them.

A *view* is a tree with its observed labels. A *deal* hides a prize and corrupts the labels. A
leaf's *score* is the ones minus the zeros on its path, and its *weight* follows from that.
"""
