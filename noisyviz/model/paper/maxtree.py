"""The game without noise: any number of prizes, and labels that are never wrong (section 2)."""

from collections.abc import Set
from itertools import product

from noisyviz.model.paper.traces import Step, Trace
from noisyviz.model.trees.tree import Path


def trace_maxtree(depth: int, prizes: Set[Path]) -> Trace[bool]:
    """Label the tree by backward induction, then follow the ones. Returns whether that wins."""
    labels = {leaf: int(leaf in prizes) for leaf in product((0, 1), repeat=depth)}
    for level in reversed(range(depth)):
        for node in product((0, 1), repeat=level):
            children = labels[(*node, 0)], labels[(*node, 1)]
            labels[node] = max(children)
            yield Step(0, "label", node, (labels[node], *children))
    here: Path = ()
    while len(here) < depth:
        here = max((*here, 0), (*here, 1), key=labels.__getitem__)
        yield Step(1, "follow", here, (labels[here],))
    return here in prizes
