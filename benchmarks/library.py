"""The library against pyAgrum, empiricaldist and against one pass over as much memory."""

import secrets
from collections.abc import Iterator
from functools import partial

import numpy as np
import pyagrum
from empiricaldist import Pmf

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


def by_empiricaldist(problem: list[dict[str, float]]) -> Pmf:
    """The quickest way that we found. Like ours, it matches the dicts by name."""
    prior, *likelihoods = problem
    belief = Pmf(prior)
    for likelihood in likelihoods:
        belief *= [likelihood[name] for name in prior]
    belief.normalize()
    return belief


def any_problem() -> None:
    random = np.random.default_rng()
    for count in 2, 1000:
        names = [f"h{place}" for place in range(count)]
        problems = [
            [dict(zip(names, row, strict=True)) for row in table]
            for table in random.random((200, 2, count)).tolist()
        ]
        expected = by_empiricaldist(problems[0]).ps
        np.testing.assert_allclose(list(nv.posterior(*problems[0]).values()), expected)
        ours = median_ms(lambda problem: nv.posterior(*problem), problems)
        theirs = median_ms(by_empiricaldist, problems)
        race(f"`posterior`, {count:,} hypotheses", ours, "empiricaldist", theirs, 2)


def run() -> None:
    heading("Library")
    any_problem()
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
