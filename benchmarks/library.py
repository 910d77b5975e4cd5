"""The library against pyAgrum and against one pass over as much memory."""

import secrets
from collections.abc import Iterator
from functools import partial

import numpy as np
import pyagrum

import noisyviz as nv
from benchmarks.report import heading, median_ms, ms, peak_mb, race, row
from noisyviz.model.arrays import Floats
from noisyviz.model.trees.dealing import true_labels

P = 0.3


def fresh_views(depth: int, count: int) -> Iterator[nv.View]:
    return (nv.deal(depth, P, secrets.randbits(32)).view for _ in range(count))


def network(depth: int) -> "pyagrum.BayesNet":
    """The prize's leaf, with each observed label as its child."""
    tree = nv.Tree.binary(depth)
    truths = np.array([true_labels(tree, leaf) for leaf in tree.leaf_paths()])
    net = pyagrum.BayesNet()
    net.add(pyagrum.RangeVariable("prize", "", 0, len(truths) - 1))
    net.cpt("prize").fillWith(1 / len(truths))
    for node, ones in enumerate(np.where(truths.T, 1 - P, P)):
        net.add(f"n{node}", 2)
        net.addArc("prize", f"n{node}")
        net.cpt(f"n{node}")[:] = np.stack([1 - ones, ones], axis=1)
    return net


def infer(engine: type, net: "pyagrum.BayesNet", view: nv.View) -> Floats:
    inference = engine(net)
    inference.setEvidence({f"n{node}": label for node, label in enumerate(view.labels.tolist())})
    inference.addTarget("prize")
    return np.asarray(inference.posterior("prize").toarray())


def run() -> None:
    heading("Library")
    posterior = partial(nv.leaf_posterior, p=P)
    engines = pyagrum.LazyPropagation, pyagrum.VariableElimination, pyagrum.ShaferShenoyInference
    for depth, goal in (4, None), (8, 500):
        net = network(depth)
        (view,) = fresh_views(depth, 1)
        np.testing.assert_allclose(infer(engines[0], net, view), posterior(view), rtol=1e-9)
        theirs = min(
            median_ms(partial(infer, each, net), fresh_views(depth, 7)) for each in engines
        )
        ours = median_ms(posterior, fresh_views(depth, 200))
        race(f"`leaf_posterior`, depth {depth}", ours, "pyAgrum", theirs, goal)

    for depth in 20, 22:
        ours = median_ms(posterior, fresh_views(depth, 9))
        floats = (np.ones(2 ** (depth + 1) - 1) for _ in range(9))
        theirs = median_ms(np.cumsum, floats)
        what = f"`leaf_posterior`, depth {depth}"
        row(
            what,
            ms(ours),
            f"`cumsum` {ms(theirs)}",
            f"{ours / theirs:.2f} of it",
            "≤ 4",
            ours <= 4 * theirs,
        )

    (view,) = fresh_views(20, 1)
    peak = peak_mb(partial(posterior, view))
    row("`leaf_posterior`, depth 20, peak memory", f"{peak:.0f} MB", "", "", "< 200 MB", peak < 200)

    def build_and_verify(count: int) -> None:
        assert len(nv.flips(nv.construct(flips=count))) == count

    # Only the first call is timed, because the spines are cached.
    took = median_ms(build_and_verify, [20])
    row("`construct` and verify 20 flips", ms(took), "", "", "< 100 ms", took < 100)
    peak = peak_mb(partial(build_and_verify, 20))
    row("The same, peak memory", f"{peak:.1f} MB", "", "", "< 50 MB", peak < 50)
