import re
import subprocess
import sys
from base64 import b64decode
from fractions import Fraction
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py

import noisyviz as nv
from noisyviz.formats.gallery import FIGURE_4, GALLERY
from noisyviz.stage.percentages import percentage
from noisyviz.stage.still import STAR

SVG = "{http://www.w3.org/2000/svg}"
VIEW = FIGURE_4.view


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def drawn(view, **options):
    nv.save_picture(view, "tree.svg", **options)
    return ElementTree.parse("tree.svg").getroot()


def texts(picture):
    return [text.text or "" for text in picture.iter(f"{SVG}text")]


def marked(picture, mark):
    """The texts of each node's or bar's group of shapes that holds the mark."""
    groups = picture.find(f"{SVG}g")
    return [texts(group) for group in groups if mark in ElementTree.tostring(group, "unicode")]


@pytest.mark.parametrize("p", [0, 0.1, Fraction(1, 3), 0.5])
@pytest.mark.parametrize(
    "view", [VIEW, GALLERY[-1].view, nv.deal(nv.uneven_tree(3, 2), 0.3, 5).view]
)
def test_bars_and_stars_agree_with_the_library(view, p):
    picture, chances = drawn(view, p=p), nv.leaf_posterior(view, p)
    bars = marked(picture, "fill-opacity")
    assert [bar[0] for bar in bars] == list(map(percentage, chances))
    assert marked(picture, STAR) == [bars[leaf] for leaf in nv.best_leaves(view, p)]


def test_answers_are_drawn_only_when_asked_for():
    dealt = nv.deal(3, 0, 1)
    labels = dealt.view.labels.copy()
    labels[[2, 9]] ^= 1
    view = dealt.view.relabelled(labels)
    assert sorted(texts(drawn(view))) == sorted(map(str, [*labels, *range(1, 9)]))
    truth = drawn(view, prize=dealt.prize)
    assert len(marked(truth, ">prize<")) == 1
    assert len(marked(truth, 'stroke="#b0287f"')) == 2
    assert "%" not in "".join(texts(truth))


def test_a_deep_tree_is_drawn_with_wedges():
    picture = drawn(nv.construct(flips=20), p=0.25, prize=(1,) * 73)
    assert len(marked(picture, 'fill-opacity="0.22"')) == 16
    assert "The tree has depth 73" in picture.findtext(f"{SVG}title")


def test_names_stay_text_and_long_ones_keep_their_ends():
    names = ["<script>", "שלום עולם", '"&amp;]]>', "東京", "Start " + "and on " * 25 + "end"]
    view = nv.View(nv.Tree([4]), [1] * 5, names=dict(enumerate(names)))
    written = texts(drawn(view, p=0.25))
    assert {*names[:4]} <= {*written}
    assert any(re.fullmatch("Start .{5,20}…end", text) for text in written)


def test_a_png_is_the_svg_at_twice_the_size():
    nv.save_picture(VIEW, "tree.PNG", p=0.25)
    png = Path("tree.PNG").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 2 * int(drawn(VIEW, p=0.25).get("width"))


def test_a_png_is_refused_where_it_would_have_no_text(monkeypatch):
    fontless = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", fontless)
    with pytest.raises(nv.InputError, match="fonts"):
        nv.save_picture(VIEW, "tree.png")


def test_an_svg_needs_no_renderer():
    code = "import sys; sys.modules['resvg_py'] = None; import noisyviz as nv; "
    code += "nv.save_picture(nv.parse_view('1/10'), 'tree.svg', p=0.25)"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert "90.0%" in Path("tree.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"path": "tree.jpg"}, r"\.svg or \.png"),
        ({"path": "gone/tree.svg"}, "Cannot write"),
        ({"p": 0.6}, "from 0 to 0.5"),
        ({"prize": (0, 1)}, "at a leaf"),
        ({"prize": (0, 1, 2, 0)}, "no node"),
        ({"view": nv.construct(flips=1), "prize": "left"}, "as a list"),
        ({"view": nv.deal(nv.Tree([33]), 0.1, 1).view}, "32 children"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(change, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.save_picture(**{"view": VIEW, "path": "tree.svg"} | change)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("shown", [VIEW, nv.construct(flips=20), nv.deal(4, 0.2, 1)])
def test_a_notebook_gets_a_still_and_only_a_deal_shows_a_prize(shown):
    encoded = re.search(r'<img [^>]*base64,(.*)">$', shown._repr_html_())[1]
    written = texts(ElementTree.fromstring(b64decode(encoded)))
    assert any("p = 0.25" in text for text in written)
    assert ("prize" in written) == isinstance(shown, nv.Deal)
