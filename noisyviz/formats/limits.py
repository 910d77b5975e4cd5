"""How large a tree a file, or a picture on a page, may hold."""

from dataclasses import dataclass
from math import inf

from noisyviz.model.errors import InputError
from noisyviz.model.trees.view import AnyView, View

CELLS_A_NODE = 50


@dataclass(frozen=True)
class Limits:
    of: str
    megabytes: int
    binary_depth: int  # of level text and of deals
    nodes: int
    depth: int
    children: int
    digits: float  # of exact weights, times the nodes

    def check(self, what: str, count: int, most: int) -> None:
        if count > most:
            raise InputError(f"This tree has more than {most:,} {what}, the limit for {self.of}.")

    def check_size(self, size: int) -> None:
        if size > self.megabytes * 2**20:
            raise InputError(f"This file is over {self.megabytes} MB, the limit for {self.of}.")

    def check_cells(self, count: int) -> None:
        self.check("cells in its table", count, CELLS_A_NODE * self.nodes)

    def checked(self, view: View) -> View:
        self.check("nodes", view.tree.size, self.nodes)
        self.check("levels below its root", view.depth, self.depth)
        self.check("children at one node", view.tree.most_children, self.children)
        if (view.noises or view.priors) and view.evidence.digits * view.tree.size > self.digits:
            raise InputError(
                f"This tree's error rates and priors multiply out to too many digits for "
                f"{self.of}. Round them to two or three decimals."
            )
        return view


FILE = Limits("a file", 200, 22, nodes=10**6, depth=10**4, children=10**6, digits=inf)
PAGE = Limits(
    "a picture (the library and “noisyviz analyze” take more)",
    megabytes=25,
    binary_depth=16,
    nodes=2**17 - 1,
    depth=1000,
    children=32,
    digits=2e7,
)


def drawable(view: AnyView) -> AnyView:
    """A plain view's weights are few and short, so it can be drawn at any size."""
    return view if view.is_plain else PAGE.checked(view.explicit())
