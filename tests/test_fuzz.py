"""Whatever is typed or linked to gives a result or a message. Files have their own tests."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.files import read_text
from noisyviz.formats.limits import PAGE
from noisyviz.formats.requests import requested_polynomial
from noisyviz.formats.rows import Columns
from noisyviz.model.paper.theorem_14 import build
from tests.screens.tab import PAGES, Tab, screen_of

PIECES = [
    *"01239.,;/-+%eLRW \n",
    *("0.5", "0.25", "1/3", "1e-320", "1e999", "9" * 30, "nan", "inf", "²", "٣", "\0", "root"),
    *(
        "0/10",
        "0/10/1010",
        "2,-3,1",
        "leaf",
        "fog",
        "secret",
        "once",
        "a1",
        "b1-b2",
        "lemmas",
        "message",
        "repetitions",
        "0, 1",
        "1000",
    ),
]
texts = (
    st.sampled_from(PIECES)
    | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
    | st.text(max_size=5)
)
some = settings(max_examples=2 * settings().max_examples)


@pytest.mark.parametrize("page", PAGES[:-1])
@some
@given(data=st.data())
def test_any_link_gives_a_page_and_a_link_that_reads_cleanly(page, data):
    names = [name for field in screen_of(page).fields for name in field.names]
    tab = Tab(page, data.draw(st.dictionaries(st.sampled_from(names), texts, max_size=4)))
    assert tab.sent(narrow=data.draw(st.booleans())) or tab.texts()
    again = Tab(page, tab.link)
    assert (again.session.visit.problems, again.link) == ([], tab.link)


@some
@given(st.sampled_from(["flips", "at", "polynomial"]), texts)
def test_any_request_gives_its_tree_or_a_message(kind, text):
    with suppress(nv.InputError):
        polynomial = requested_polynomial(kind, text)
        assert list(nv.q_polynomial(build(polynomial).view)) == polynomial


@some
@given(texts)
def test_any_pasted_text_gives_its_labels_or_a_message(text):
    with suppress(nv.InputError):
        assert read_text(text, PAGE).view.labels.tolist() == [int(c) for c in text if c in "01"]


HALF_A_PAIR = "\ud83d"


def pasted(text):
    return Tab().open("Open").use("Or paste", text).use("Show this tree").texts("problem").encode()


@pytest.mark.parametrize("field", ["name", "noise", "prior"])
def test_half_an_emoji_typed_in_the_editor_gives_a_message(field):
    event = {"type": "detail", "path": [0, 0, 0, 0], "name": field, "text": HALF_A_PAIR}
    assert Tab().tell(type="edit").tell(**event).sent()["notice"]


@pytest.mark.parametrize("field", ["version", "p", "prize", *Columns._fields, HALF_A_PAIR])
def test_half_an_emoji_anywhere_in_json_gives_a_message(field):
    nodes = [{"node": "a", "observed": 1}]
    nodes += [{"node": name, "parent": "a", "observed": 0} for name in "bc"]
    document = {"format": "noisyviz-view", "version": 1, "nodes": nodes}
    assert not pasted(json.dumps(document))
    (document if field in {"version", "p", "prize"} else nodes[1])[field] = HALF_A_PAIR
    assert pasted(json.dumps(document))
