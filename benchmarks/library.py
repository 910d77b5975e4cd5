"""The library against pyAgrum, empiricaldist and against one pass over as much memory."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyagrum
from empiricaldist import Pmf

import noisyviz as nv
from benchmarks.report import heading, median_ms, ms, peak_mb, race, row
from noisyviz.model.arrays import Floats
from noisyviz.model.inference.sticky import edge_chances
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.dealing import true_labels

P, STICKINESS = 0.3, 0.4
ENGINES = pyagrum.LazyPropagation, pyagrum.VariableElimination, pyagrum.ShaferShenoyInference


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


def infer(net: "pyagrum.BayesNet", engine: type, view: nv.View) -> Floats:
    inference = engine(net)
    inference.setEvidence({f"n{node}": label for node, label in enumerate(view.labels.tolist())})
    inference.addTarget("prize")
    return np.asarray(inference.posterior("prize").toarray())


def sticky_network(depth: int) -> "pyagrum.BayesNet":
    """As above, but a label also depends on its parent's."""
    tree, net = nv.Tree.binary(depth), network(depth)
    truths = np.array([true_labels(tree, leaf) for leaf in tree.leaf_paths()])
    edges = np.array(edge_chances(exact_noise(P), exact_noise(STICKINESS)), float).reshape(2, 2)
    shown = np.arange(2)
    for node, parent in enumerate(tree.parents.tolist()[1:], start=1):
        net.addArc(f"n{parent}", f"n{node}")
        above = shown[:, None, None] ^ truths[:, parent, None]
        net.cpt(f"n{node}")[:] = edges[above, truths[:, node, None] ^ shown]
    return net


def wins_network(depth: int, players: int) -> "pyagrum.BayesNet":
    """Each node's true label, with its observed label as a child."""
    tree, net = nv.Tree.binary(depth), pyagrum.BayesNet()
    for node in reversed(range(tree.size)):
        net.add(f"t{node}", 2)
        net.add(f"n{node}", 2)
        net.addArc(f"t{node}", f"n{node}")
        net.cpt(f"n{node}")[:] = [[1 - P, P], [P, 1 - P]]
        for child in tree.children(node):
            net.addArc(f"t{child}", f"t{node}")
        combine = np.minimum if len(tree.path(node)) % players else np.maximum
        table = np.eye(2)[combine.outer([0, 1], [0, 1])]
        net.cpt(f"t{node}")[:] = table if tree.children(node) else [0.5, 0.5]
    return net


def infer_wins(net: "pyagrum.BayesNet", engine: type, view: nv.View) -> Floats:
    inference = engine(net)
    inference.setEvidence({f"n{node}": label for node, label in enumerate(view.labels.tolist())})
    return np.array([inference.posterior(f"t{leaf}")[1] for leaf in view.tree.leaves])


def against_pyagrum(
    what: str,
    depth: int,
    ours: Callable[[nv.View], Floats],
    theirs: Callable[[type, nv.View], Floats],
    goal: float | None,
) -> None:
    """The answers must agree. pyAgrum is timed with its fastest exact engine."""
    (view,) = fresh_views(depth, 1)
    np.testing.assert_allclose(theirs(ENGINES[0], view), ours(view), rtol=1e-9, atol=1e-14)
    best = min(median_ms(partial(theirs, each), fresh_views(depth, 5)) for each in ENGINES)
    race(f"{what}, depth {depth}", median_ms(ours, fresh_views(depth, 200)), "pyAgrum", best, goal)


def against_cumsum(what: str, depth: int, ours: Callable[[nv.View], Floats], goal: int) -> None:
    took = median_ms(ours, fresh_views(depth, 9))
    one_pass = median_ms(np.cumsum, (np.ones(2 ** (depth + 1) - 1) for _ in range(9)))
    ratio, is_met = f"{took / one_pass:.1f} passes", took <= goal * one_pass
    row(f"{what}, depth {depth}", ms(took), f"`cumsum` {ms(one_pass)}", ratio, f"≤ {goal}", is_met)


def other_rules() -> None:
    sticky = partial(nv.leaf_posterior, p=P, stickiness=STICKINESS)
    against_pyagrum("Sticky errors", 8, sticky, partial(infer, sticky_network(8)), 100)
    against_cumsum("Sticky errors", 20, sticky, 30)
    for players in 1, 2:
        what, wins = f"`leaf_wins`, players={players}", partial(nv.leaf_wins, p=P, players=players)
        against_pyagrum(what, 8, wins, partial(infer_wins, wins_network(8, players)), 100)
        against_cumsum(what, 20, wins, 30)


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
    for depth, goal in (4, None), (8, 500):
        against_pyagrum("`leaf_posterior`", depth, posterior, partial(infer, network(depth)), goal)
    for depth in 20, 22:
        against_cumsum("`leaf_posterior`", depth, posterior, 4)
    other_rules()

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
