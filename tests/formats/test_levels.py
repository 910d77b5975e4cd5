import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from tests import oracle


@given(oracle.level_texts(0, 6))
def test_round_trip(text):
    assert nv.format_view(nv.parse_view(text)) == text
    assert nv.parse_view(text) == oracle.to_view(oracle.from_text(text))


@pytest.mark.parametrize(
    "text",
    [
        "0 10 1011",
        "0\n10\n1011\n",
        "\ufeff0\r\n\r\n10\r\n1011\r\n",
        " 0 / 10 / 1011 /",
        "0/10 1011",
        "   0\n 1   0\n1 0 1 1",
        "0,,,\n1,0,,\n1,0,1,1",
        "0\t10;1011",
        "0\u00a010\u00a01011",
    ],
)
def test_text_as_people_type_it(text):
    assert nv.format_view(nv.parse_view(text)) == "0/10/1011"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no labels"),
        (" / ", "no labels"),
        ("0/12", "line 1 has “2” at character 4"),
        ("0\n1O", "line 2 has “O” at character 2"),
        ("0/10/101", "Level 2 should have 4 but has 3"),
        ("0/10/101/0", "Level 2 should have 4 but has 3"),
        ("0 10 101 10001110", "Level 2 should have 4 but has 3"),
        ("0 101 1010", "Level 1 should have 2 but has 3"),
        ("010", "Level 0 should have 1 but has 3"),
        (None, "written as text"),
    ],
)
def test_mistakes_are_named(text, cause):
    with pytest.raises(nv.InputError, match=cause):
        nv.parse_view(text)


def test_the_depth_limit():
    deepest = "/".join("0" * 2**level for level in range(23))
    assert nv.parse_view(deepest).depth == 22
    with pytest.raises(nv.InputError, match="limit here is depth 22"):
        nv.parse_view(deepest + "/" + "0" * 2**23)


@given(st.text("01/ \n,x", max_size=12))
def test_any_text_gives_its_own_digits_or_a_message(text):
    try:
        view = nv.parse_view(text)
    except nv.InputError:
        return
    assert view.labels.tolist() == [int(each) for each in text if each in "01"]


def test_an_uneven_tree_has_no_level_text():
    with pytest.raises(nv.InputError, match="complete binary"):
        nv.format_view(nv.View(nv.Tree([3]), [0, 0, 0, 0]))
