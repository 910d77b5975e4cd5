import json
import random
import re
from dataclasses import replace
from fractions import Fraction

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.document import Document
from noisyviz.formats.files import read_file, write_file
from noisyviz.model.limits import FILE, PAGE
from tests import oracle

CLEAN = """node,parent,observed,noise,prior
root,,1,,
Küche,root,1,0.1,1
mid,root,1,,
b,mid,1,0.4,2.5
c,mid,0,,1
"""
EXPECTED = nv.View(
    nv.Tree([2, [0, 2]]),
    [1, 1, 1, 1, 0],
    {1: 0.1, 3: 0.4},
    {3: 2.5},
    dict(enumerate(["root", "Küche", "mid", "b", "c"])),
)
# The first version of the format, which every later release must open whole.
VERSION_1 = """{"format": "noisyviz-view", "version": 1, "p": 0.3, "prize": "b", "nodes": [
{"node": "_0", "observed": 1},
{"node": "a", "parent": "_0", "noise": "1/3", "prior": 1},
{"node": "b", "parent": "_0", "observed": 0, "noise": 0.1, "prior": 2.5}
]}
"""


def read(text, limits=FILE):
    return read_file(text if isinstance(text, bytes) else text.encode(), limits).view


@settings(max_examples=120)
@given(oracle.graded_trees())
def test_every_format_round_trips(tree):
    view = tree.view()
    document = Document(view, 0.1 + 0.2, view.tree.leaf_paths()[-1])
    assert read_file(write_file(document, ".json"), FILE) == document
    assert read(write_file(document, ".csv")) == view
    assert nv.from_networkx(nv.to_networkx(view)) == view


@pytest.mark.parametrize("name", ["a.txt", "a.CSV", "a.json"])
def test_save_and_load(name, tmp_path):
    built = nv.construct(flips=2)
    nv.save_view(built, tmp_path / name)
    assert nv.load_view(str(tmp_path / name)) == built.explicit()


def test_version_1():
    view = nv.View(
        nv.Tree([2]), [1, -1, 0], {1: Fraction(1, 3), 2: 0.1}, {2: 2.5}, {1: "a", 2: "b"}
    )
    assert read_file(VERSION_1.encode(), FILE) == Document(view, 0.3, (1,))
    assert write_file(Document(view, 0.3, (1,)), ".json").decode() == VERSION_1


@pytest.mark.parametrize(
    ("view", "name", "cause"),
    [
        (EXPECTED, "a.txt", "would lose"),
        (nv.View(nv.Tree([3]), [0, 0, 0, 1]), "a.txt", "complete binary"),
        (EXPECTED, "a.xlsx", "must end in"),
        (nv.deal(20, 0.1, 1).view, "a.csv", "more than 1,000,000 nodes"),
    ],
)
def test_a_save_that_would_lose_something_leaves_the_old_file(view, name, cause, tmp_path):
    (tmp_path / name).write_text("old")
    with pytest.raises(nv.InputError, match=cause):
        nv.save_view(view, tmp_path / name)
    assert (tmp_path / name).read_text() == "old"


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(nv.InputError, match=r"Cannot read .*gone\.csv"):
        nv.load_view(tmp_path / "gone.csv")
    with pytest.raises(nv.InputError, match="Cannot write"):
        nv.save_view(EXPECTED, tmp_path / "gone" / "a.csv")


def rows(change):
    return "\n".join(change(line.split(",")) for line in CLEAN.splitlines())


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("node,parent,observed", "Node,PARENT,Observed").replace(",mid,", ",MID,"),
        CLEAN.replace(",", " , ").replace("0.1", "\xa00.1"),
        "\n,,,,\n" + CLEAN.replace("\n", "\n\n,,,,\n"),
        "Pipes, north side\nnode list of 3 May\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("root,1", "root,TRUE").replace("mid,0", "mid,False"),
        CLEAN.replace("0.1", "10%").replace("0.4", '"40,0 %"'),
        CLEAN.replace("0.1", "1E-01")
        .replace("0.4", "2/5")
        .replace("root,,1,,", "root,NA,1.0,NA,NA"),
        CLEAN.replace("Kü", "Ku\u0308"),
        rows(lambda cells: ",".join(["", *cells[::-1], "notes"])),
        rows(lambda cells: ",".join(f'"{cell}"' for cell in cells)),
        "\n".join(CLEAN.splitlines()[line] for line in (0, 4, 2, 5, 3, 1)),
    ],
)
def test_a_csv_as_spreadsheets_save_it(saved):
    assert read(saved) == EXPECTED


def test_numbered_parents_with_a_decimal_point():
    assert read("node,parent,observed\n1,,1\n2,1.0,0\n3,1.0,1").tree == nv.Tree([2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "x,y,1\ny,x,1", "Rows 7 “x”, 8 “y”: Following the parents goes round"),
        (CLEAN + "z,x,1\nx,x,1", "Row 8 “x”: Following"),
        (CLEAN.replace("root,,", "root,c,"), "Rows 2 “root”, 4 “mid”, 6 “c”: Following"),
        ("Title\n\n" + CLEAN + "x,,1", "Rows 4 “root”, 9 “x”: Each of these has no parent"),
        (CLEAN + "x,nowhere,1", "Row 7 “x”: Its parent “nowhere” is not"),
        (CLEAN + "b,root,1", "Rows 5 “b”, 7 “b”: This node is listed twice"),
        (CLEAN.replace("0.1", "0").replace("0.4", "0"), "Rows 3 “Küche”, 5 “b”: Labels known"),
        (CLEAN + "x,root,2", "Row 7 “x”: “observed” must be"),
        (CLEAN + "x,root,1,10", "Row 7 “x”: The noise must be from 0 to 1"),
        (CLEAN + "x,root,1,,-2", "Row 7 “x”: The prior must be"),
        (CLEAN + ",root,1", "Row 7 “”: The node has no name"),
        (CLEAN.replace("mid,root,1,,", "mid,root,1,,4"), "Row 4 “mid”: Only a leaf"),
        (CLEAN + "x,root,1,0,1,2", "Row 7 has more cells"),
        (CLEAN + 'x,root,1,,"1,500"', "Row 7: the prior “1,500” could be"),
        (CLEAN.replace("prior", "prior,note").replace("2.5", '2.5,"open'), "Row 5 never ends"),
        (CLEAN.replace("noise", "Noise (%)"), "Is that “noise”?"),
        (CLEAN.replace("noise", "Error rate"), "Is that “noise”?"),
        (CLEAN.replace("prior", "priors"), "Is that “prior”?"),
        (CLEAN.replace("prior", "noise"), "two columns “noise”"),
        (CLEAN.replace("observed", "label"), "no column “observed”"),
        ("node,parent,observed", "no nodes"),
        ("Dear diary", "neither level text"),
        ("", "no labels"),
        (b"PK\x03\x04" + bytes(range(256)), "not a text file"),
        (VERSION_1[:-9], "broken at line 4"),
        (VERSION_1.replace(": 1,", ": 2,", 1), "version “2”"),
        (VERSION_1.replace('"prize": "b"', '"prize": "_0"'), "must be at a leaf"),
        (VERSION_1.replace('"noise"', '"nois"'), "Node 2: “nois” cannot be read"),
        ('{"a": 1}', "not a view"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_fault_is_named_with_its_row(text, message):
    with pytest.raises(nv.InputError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ({"nodes": 4}, "4 nodes"),
        ({"depth": 1}, "1 levels"),
        ({"children": 1}, "1 children"),
        ({"digits": 1}, "too many digits"),
        ({"megabytes": 0}, "over 0 MB"),
    ],
)
def test_each_limit_is_named(limit, cause):
    with pytest.raises(nv.InputError, match=f"{cause}.* for a picture"):
        read(CLEAN, replace(PAGE, **limit))


@pytest.mark.parametrize("ending", [".csv", ".json"])
def test_a_file_at_the_limit_is_read_and_one_far_past_it_is_not_parsed(ending):
    text = write_file(Document(EXPECTED), ending).decode("utf-8-sig") + "\n" * 9
    limits = replace(PAGE, nodes=EXPECTED.tree.size)
    assert read(text, limits) == EXPECTED
    # Parsed, this would be called broken instead.
    with pytest.raises(nv.InputError, match=r"more than .*5 nodes"):
        read(text + "x,x,x,x,x,x,x\n" * 20, limits)


def test_a_file_of_100000_nodes_and_depth_1000():
    draw = random.Random(1)
    lines = [
        f"n{node},n{node - 1 if node <= 1000 else draw.randrange(900)},0,"
        for node in range(1, 99_999)
    ]
    view = read("\n".join(["node,parent,observed,noise", "n0,,1,", *lines, "last,n0,1,0.001"]))
    assert (view.tree.size, view.depth) == (100_000, 1000)
    assert nv.best_leaves(view, 0.3) == (len(view.tree.leaves) - 1,)
    assert nv.best_branches(view, 0.3) == (view.child_count(()) - 1,)
    assert nv.leaf_posterior(view, 0.3).sum() == pytest.approx(1)


def test_a_name_is_never_a_formula_in_a_csv():
    view = nv.View(nv.Tree([2]), [0, 0, 1], names={0: "=1+1", 1: "@x", 2: "-2"})
    lines = write_file(Document(view), ".csv").decode().splitlines()
    assert [line.split(",")[:2] for line in lines[2:]] == [
        ['"\'@x"', '"\'=1+1"'],
        ['"\'-2"', '"\'=1+1"'],
    ]


@settings(max_examples=400)
@given(st.sampled_from([CLEAN, VERSION_1, "0/10/1010"]), st.data())
def test_any_damage_gives_a_view_or_a_message(text, data):
    contents = bytearray(text.encode())
    pieces = st.sampled_from(
        [*(bytes([c]) for c in b'",;\n\0{[]}\\-01e/%\xff'), b"", b"null", b"1e999"]
    )
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(contents)))
        contents[at : at + data.draw(st.integers(0, 6))] = data.draw(pieces)
    try:
        view = read(bytes(contents))
    except nv.InputError:
        return
    assert read(write_file(Document(view), ".json")) == view


def test_from_networkx():
    graph = nx.DiGraph([("root", "Küche"), ("mid", "b"), ("root", "mid"), ("mid", "c")])
    nx.set_node_attributes(graph, True, "observed")
    nx.set_node_attributes(
        graph, {"Küche": {"noise": 0.1}, "b": {"noise": 0.4, "prior": 2.5}, "c": {"observed": 0}}
    )
    assert nv.from_networkx(graph) == EXPECTED
    assert (
        json.dumps(nx.node_link_data(nv.to_networkx(EXPECTED), edges="edges")).count("observed")
        == 5
    )


@pytest.mark.parametrize(
    ("graph", "observed", "cause"),
    [
        (nx.Graph([(0, 1)]), 1, "DiGraph"),
        (nx.DiGraph([(0, 1)]), None, "attribute “observed”"),
        (nx.DiGraph([(1, 0), (2, 0)]), 1, "“0” has 2 parents"),
        (nx.DiGraph([(0, 1), (1, 0)]), 1, "cycle"),
        (nx.DiGraph([(0, 1), (2, 3)]), 1, "one root"),
        (nx.DiGraph([(0, 1)]), 0.5, "must be 1, 0"),
    ],
)
def test_a_graph_that_is_no_tree_is_named(graph, observed, cause):
    if observed is not None:
        nx.set_node_attributes(graph, observed, "observed")
    with pytest.raises(nv.InputError, match=cause):
        nv.from_networkx(graph)
