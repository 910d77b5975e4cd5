"""Whatever is typed or linked to gives a result or a message. Files have their own tests."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats.files import read_text
from noisyviz.formats.requests import requested_polynomial
from noisyviz.model.construction import build
from noisyviz.model.limits import PAGE
from noisyviz.ui.algorithms.session import AlgorithmsSession
from noisyviz.ui.channel.session import ChannelSession
from noisyviz.ui.explore.session import ExploreSession
from noisyviz.ui.flips.session import FlipsSession
from noisyviz.ui.lesson.session import LessonSession
from noisyviz.ui.machines.session import MachinesSession
from noisyviz.ui.play.session import PlaySession

PIECES = [
    *"01239.,;/-+%eLRW \n",
    *("0.5", "0.25", "1/3", "1e-320", "1e999", "9" * 30, "nan", "inf", "²", "٣", "\0", "root"),
    *("0/10", "0/10/1010", "2,-3,1", "leaf", "fog", "secret", "once", "a1", "b1-b2", "lemmas"),
]
texts = (
    st.sampled_from(PIECES)
    | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
    | st.text(max_size=5)
)
FIELDS = {
    ExploreSession: "view tree depth noise seed p prize ones zeros zoom truth verdict posteriors",
    PlaySession: "game depth noise sight opponent seed moves sure summary",
    FlipsSession: "flips at polynomial puzzle view p zoom",
    AlgorithmsSession: "show view prizes p step",
    MachinesSession: "rates prior outcomes seed pulls seen guess",
    ChannelSession: "show bits sent p prior error message seed",
    LessonSession: "step guess explained",
}
some = settings(max_examples=2 * settings().max_examples)


@pytest.mark.parametrize("page", FIELDS)
@some
@given(data=st.data())
def test_any_link_gives_a_scene_and_a_link_that_reads_cleanly(page, data):
    query = data.draw(st.dictionaries(st.sampled_from(FIELDS[page].split()), texts, max_size=4))
    state, _ = page.read(query, None)
    assert json.dumps(page.scene(state, data.draw(st.booleans())), allow_nan=False)
    assert page.read(page.write(state), None)[1] == []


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
