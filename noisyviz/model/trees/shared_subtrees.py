"""A complete binary view that stores identical subtrees once, so that it can be very deep."""

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError
from noisyviz.model.trees.tree import MAX_DEPTH, Path, Tree
from noisyviz.model.trees.view import Details, View
from noisyviz.model.trees.weights import Peak, Peaks, Weights, combined, shifted


class SharedView:
    """A root's label, and no subtrees or two of equal depth. Its weights come from its labels."""

    is_plain = True

    def __init__(self, label: int, *children: "SharedView") -> None:
        self._label, self._children = label, children
        self.depth: int = children[0].depth + 1 if children else 0
        below: Weights = combined([child._weights for child in children]) if children else {0: 1}
        self._weights: Weights = shifted(below, 2 * label - 1)

    def __repr__(self) -> str:
        return f"<SharedView of depth {self.depth}>"

    @property
    def tree(self) -> "SharedView":
        """It is too deep for a `Tree`, so it stands for its own shape."""
        return self

    def child_count(self, path: Path) -> int:
        return len(self._at(path)._children)

    def label(self, path: Path) -> int:
        return self._at(path)._label

    def details(self, path: Path) -> Details:
        return Details()

    def leaf_range(self, path: Path) -> range:
        start = sum(step << (self.depth - level) for level, step in enumerate(path, start=1))
        return range(start, start + 2 ** self._at(path).depth)

    def weights(self, path: Path) -> Weights:
        node, above = self._at(path), 0
        on_the_way = self
        for step in path:
            above += 2 * on_the_way._label - 1
            on_the_way = on_the_way._children[step]
        return shifted(node._weights, above)

    def peaks(self, path: Path) -> Peaks:
        return {score: Peak(1, int(count)) for score, count in self.weights(path).items()}

    def explicit(self) -> View:
        if self.depth > MAX_DEPTH:
            raise InputError(
                f"This tree has depth {self.depth}, and listing its nodes is limited to depth "
                f"{MAX_DEPTH}. branch_posterior, q_polynomial and flips work at any depth."
            )
        # Each level is an array of indices into that level's few different subtrees.
        kinds, labels = [self], []
        level: Integers = np.zeros(1, np.int32)
        while kinds:
            labels.append(np.array([kind._label for kind in kinds], np.int8)[level])
            below = list(dict.fromkeys(child for kind in kinds for child in kind._children))
            children = [[below.index(child) for child in kind._children] for kind in kinds]
            kinds, level = below, np.array(children, np.int32)[level].ravel()
        return View(Tree.binary(self.depth), np.concatenate(labels))

    def _at(self, path: Path) -> "SharedView":
        node = self
        for step in path:
            if not 0 <= step < len(node._children):
                raise InputError(f"This tree has no node at the path {path}.")
            node = node._children[step]
        return node
