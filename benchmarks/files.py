"""Loading and solving files of random trees, and the commands from start to finish."""

import csv
import random
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx

import noisyviz as nv
from benchmarks.report import heading, median_ms, ms, race, row

P = 0.3


def random_csv(folder: Path, nodes: int) -> Path:
    """Each node hangs from an earlier one. A tenth have their own noise; all leaves have priors."""
    parents = [-1, *(random.randrange(node) for node in range(1, nodes))]
    inner, file = set(parents), folder / f"{nodes}.csv"
    with file.open("w", newline="") as text:
        table = csv.writer(text)
        table.writerow(["node", "parent", "observed", "noise", "prior"])
        for node, parent in enumerate(parents):
            noise = random.randrange(1, 50) / 100 if random.random() < 0.1 else ""
            prior = "" if node in inner else random.randrange(1, 9)
            table.writerow([node, parent if node else "", int(random.random() < P), noise, prior])
    return file


def solve(view: nv.View) -> None:
    for function in nv.leaf_posterior, nv.branch_posterior, nv.best_branches, nv.best_leaves:
        function(view, P)


def by_networkx(file: Path) -> list[float]:
    """As one would without noisyviz: a checked graph, and a walk down it for the posterior."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    with file.open(newline="") as text:
        for cells in csv.DictReader(text):
            graph.add_node(cells["node"], **cells)
            if cells["parent"]:
                graph.add_edge(cells["parent"], cells["node"])
    assert nx.is_arborescence(graph)
    weights, leaves = {"": 1.0}, []
    for node in nx.dfs_preorder_nodes(graph, "0"):
        cells = graph.nodes[node]
        noise = float(cells["noise"] or P)
        odds = ((1 - noise) / noise) ** (2 * int(cells["observed"]) - 1)
        weights[node] = weights[cells["parent"]] * odds
        if not graph.out_degree(node):
            leaves.append(weights[node] * float(cells["prior"]))
    total = sum(leaves)
    return [weight / total for weight in leaves]


def run() -> None:
    heading("Files and commands")
    with TemporaryDirectory() as name:
        folder, per_node = Path(name), []
        for nodes in 1000, 10_000, 100_000:
            file = random_csv(folder, nodes)
            view = nv.load_view(file)
            assert abs(nv.leaf_posterior(view, P) - by_networkx(file)).max() < 1e-9
            ours = median_ms(lambda each: solve(nv.load_view(each)), [file] * 3)
            theirs = median_ms(by_networkx, [file] * 3)
            race(f"Load and solve {nodes:,} nodes", ours, "NetworkX", theirs)
            per_node.append(ours / nodes)
        growth = per_node[-1] / per_node[-2]
        row("Time a node, 100,000 against 10,000", "", "", f"{growth:.2f}×", "< 2×", growth < 2)
        commands(folder, file)


def commands(folder: Path, large: Path) -> None:
    launch = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL, cwd=folder)
    command = str(Path(sys.executable).with_name("noisyviz"))
    floor = median_ms(launch, [[sys.executable, "-c", "import numpy"]] * 7)
    for what, arguments in {
        "`import noisyviz`": [sys.executable, "-c", "import noisyviz"],
        "`noisyviz analyze`, 15 nodes": [command, "analyze", "0/01/0100/00010000"],
        "`noisyviz analyze`, 100,000 nodes": [command, "analyze", str(large)],
        "`noisyviz worksheet`, 30 sheets": [command, "worksheet"],
        "The same, 1,000": [command, "worksheet", "--count", "1000", "--out", "all.html"],
        "`noisyviz quiz`, 1,008 variants for Moodle": [command, "quiz", "--count=84"],
        "The same, for Canvas": [command, "quiz", "--count=84", "--format=qti"],
    }.items():
        took = median_ms(launch, [arguments] * 5)
        row(what, ms(took), f"`import numpy` {ms(floor)}", f"{took / floor:.1f} of it")
