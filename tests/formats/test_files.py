import errno
import json
import os
import random
import re
from dataclasses import replace
from fractions import Fraction
from io import BytesIO

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import noisyviz as nv
from noisyviz.formats.files import read_file, write_file
from noisyviz.formats.limits import FILE, PAGE
from noisyviz.formats.rows import Document
from tests import oracle

CLEAN = """node,parent,observed,noise,prior
root,,1,,
Küche,root,1,0.1,1
mid,root,1,,
b,mid,1,0.4,2.5
c,mid,0,,1
"""
TABBED = CLEAN.replace(",", "\t")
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
        CLEAN.replace("node,parent,observed", "ID,parent_id,Label"),
        *(CLEAN.replace("root,,1", f"root,{none},1") for none in ("root", "0", "-1.0", "#N/A")),
        "".join(f"{row or ''}\t{line}\n".lstrip() for row, line in enumerate(TABBED.splitlines())),
        rows(lambda cells: " ".join(cell or "NA" for cell in cells)),
        CLEAN.replace("prior", "prior,notes").replace("2.5", '2.5,"old, rusty\nsee 3, 4, and 5"'),
        CLEAN.replace("Küche", '"\nKüche"'),
        "(draft) node parent observed\n" + CLEAN,
        CLEAN.replace("Kü", "Ku\u0308"),
        rows(lambda cells: ",".join(["", *cells[::-1], "notes"])),
        rows(lambda cells: ",".join(f'"{cell}"' for cell in cells)),
        "\n".join(CLEAN.splitlines()[line] for line in (0, 4, 2, 5, 3, 1)),
    ],
)
def test_a_csv_as_spreadsheets_save_it(saved):
    assert read(saved) == EXPECTED


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("año", "Málaga", "naïve", "è ù ò", "Äpfel µm °C", "Ærø")),
        ("насос кухня дом", "cp1251"),
        ("厨房 水泵 学校", "gb18030"),
        ("台所 ポンプ 学校", "cp932"),
    ],
)
def test_names_come_out_right_and_a_guessed_encoding_is_named(name, encoding):
    text = f"node,parent,observed\nr,,1\n{name},r,1\nf,r,1\nb,f,1\nc,f,0\n"
    view, _, _, (note,), *_ = read_file(text.encode(encoding), FILE)
    assert view.names[1] == name
    assert text.encode(re.search(r"Guessed the encoding (\S+)\.", note)[1]) == text.encode(encoding)
    assert read_file(text.encode(), FILE).notes == ()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            CLEAN.replace("prior", "prior,Room,empty").replace("2.5", "2.5,B12"),
            "the column “Room”.",
        ),
        ("Pipes\n" + CLEAN, "1 row above the header"),
        (CLEAN.replace("observed", "label"), "Read “label” as “observed”."),
        (VERSION_1.replace('"p"', '"title"').replace("0.3", '"Pipes"'), "the field “title”"),
        ("node,parent,observed,prior\nr\na,r,,0.8\nb,r", "with no prior weighs 1"),
    ],
)
def test_the_library_warns_of_what_it_passes_over(text, note, tmp_path):
    (tmp_path / "a").write_text(text, "utf-8")
    with pytest.warns(nv.InputWarning, match=note) as warnings:
        nv.load_view(tmp_path / "a")
    assert [each.filename for each in warnings] == [__file__]


def test_leaves_with_no_prior_share_what_the_percentages_leave():
    view = read("node,parent,observed,prior\nr,,,\na,r,,80%\nb,r,,\nc,r,,")
    assert nv.leaf_posterior(view, 0.25) == pytest.approx([0.8, 0.1, 0.1])


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
        sheet["D4"].number_format = "0%"
    book.save(saved)
    return saved.getvalue()


def test_an_excel_workbook():
    pipes = [["Pipes"], [], ["Node", "Parent", "Observed", "Noise", "Prior"], ["root", None, True]]
    pipes += [["Küche", "root", 1, 0.1, 1], ["mid", "root", 1.0], ["b", "mid", 1, 0.4, 2.5]]
    saved = workbook(About=[["Hello"]], Pipes=[*pipes, ["c", "mid", 0]])
    view, _, _, notes, *_ = read_file(saved, FILE)
    assert (view, notes[0]) == (EXPECTED, "Read the sheet “Pipes”, and passed over “About”.")
    shares = [["node", "parent", "observed", "prior"], ["r"], ["a", "r"], ["b", "r", None, 0.8]]
    assert nv.leaf_posterior(read(workbook(A=shares)), 0.1) == pytest.approx([0.2, 0.8])
    for contents, limits, cause in (
        (workbook(About=[["Hello"]]), FILE, "No sheet"),
        (saved, replace(PAGE, nodes=4), "4 nodes"),
        (saved[:-40], FILE, "damaged"),
    ):
        with pytest.raises(nv.InputError, match=cause):
            read(contents, limits)


@pytest.mark.parametrize("edges", ["edges", "links"])
def test_networkxs_node_link_json(edges):
    graph = nv.to_networkx(EXPECTED)
    assert read(json.dumps(nx.node_link_data(graph, edges=edges))) == EXPECTED


def test_a_graphs_other_attributes_are_asked_about_or_named():
    graph = nv.to_networkx(EXPECTED)
    graph.nodes["b"]["colour"] = "red"
    with pytest.warns(nv.InputWarning, match="node attribute “colour”"):
        assert nv.from_networkx(graph) == EXPECTED
    graph.edges["mid", "b"]["weight"] = 3
    with pytest.raises(nv.InputError, match="an edge attribute “weight”\\. Is that “prior”"):
        nv.from_networkx(graph)
    plain = nv.to_networkx(nv.parse_view("1/10"))
    plain.nodes["_1"]["error_rate"] = 0.1
    with pytest.raises(nv.InputError, match="“error_rate”\\. Is that “noise”"):
        nv.from_networkx(plain)


def test_a_save_that_fails_half_way_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(nv.InputError, match=r"Cannot write .*a\.csv: No space"):
        nv.save_view(EXPECTED, tmp_path / "a.csv")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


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
        (CLEAN + "x,root,1,10", "Row 7 “x”: The noise must be a number from 0 to 1"),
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
        (CLEAN.replace("observed", "seen"), "no column “observed”, only “node”, “parent”, “seen”"),
        (CLEAN.replace("prior", "probability"), "Is that “prior”?"),
        (CLEAN.replace("noise", "Fehlerquote"), "“Fehlerquote”. Is that “noise”?"),
        ("node,parent,observed,p\nr,,1,\na,r,1,1", "Is that “noise” or “prior”?"),
        ('node,parent,observed,notes\nr,,1,ok\na,r,0,"\nb,r,1,"\nc,r,0,new', "Row 3 never ends"),
        ('notes;node;parent;observed\rok;r;;1\r";a;r;0\r";b;r;1', "Row 3 never ends"),
        (CLEAN.replace("0.1,1", "0.1,80%"), "Row 3 “Küche”: This prior is a percentage"),
        ("node,parent,observed,prior\nr\na,r,1,100%\nb,r,1", "Give every leaf a percentage"),
        ("id,parent,label\n1,0,1\n2,0,1", "Row 2 “1”: Its parent “0” is not among"),
        ("node parent observed noise prior\nr NA 1 NA NA\na r 1 1", "Row 3 has fewer cells"),
        ("((a,b)c,d)root;", "This is Newick"),
        ("(A:0.1,B:0.2,\n(C:0.3,D:0.4):0.5)", "This is Newick"),
        ("digraph { a -> b }", "This is Graphviz"),
        ('<?xml version="1.0"?><graphml/>', "This is XML"),
        ('{"name": "r", "children": []}', "nested children"),
        ('[{"node": "r", "observed": 1}]', "This JSON is not a view"),
        (VERSION_1.replace('"version": 1, ', ""), "lacks its version"),
        (VERSION_1.replace('"p"', '"noise"'), "a field “noise”"),
        ('{"nodes": [{"id": 1}], "edges": [{"source": 1, "target": 2}]}', "An edge names “2”"),
        ('{"nodes": [{"id": 1}, {"id": 1}], "edges": []}', "the same"),
        ('{"nodes": [3], "links": []}', "each node has an"),
        ('{"directed": false, "nodes": [], "links": []}', "directed graph"),
        ("node,parent,observed", "no nodes"),
        ("Dear diary", "neither level text"),
        ("", "no labels"),
        (b"PK\x03\x04" + bytes(range(256)), "a damaged workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(range(256)), "not a text file"),
        (VERSION_1[:-9], "broken at line 4"),
        (VERSION_1.replace(": 1,", ": 3,", 1), "version “3”"),
        (VERSION_1.replace('"p"', '"rule": "chess", "p"'), "sticky, prizes, duel"),
        (VERSION_1.replace('"prize": "b"', '"prize": "_0"'), "must be at a leaf"),
        (VERSION_1.replace('"noise"', '"nois"'), "Node 2: “nois” cannot be read"),
        ('{"a": 1}', "not a view"),
        ("[" * 100_000, "nested too deeply"),
        ('{"]\\"}":' * 201, "nested too deeply"),
        ('{"a": "\\"' + "[" * 201 + '"}', "not a view"),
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
