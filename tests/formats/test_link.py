from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import noisyviz as nv
from noisyviz.formats import fields as table
from noisyviz.formats.link import FIELDS, Shown
from noisyviz.formats.recipe import Dealt, Recipe
from tests import oracle


def read_link(link):
    return table.read_link(FIELDS, link, Shown())


def write_link(shown):
    return table.write_link(FIELDS, shown)


def read(query):
    return read_link(dict(parse_qsl(query, keep_blank_values=True)))


def test_every_documented_field():
    query = "depth=3&noise=0.2&seed=9&ones=root.LR&zeros=R&prize=RRL&zoom=L&p=0.4&truth=1&verdict=0"
    edits = frozenset({((), 1), ((0, 1), 1), ((1,), 0)})
    recipe = Recipe(Dealt(3, 0.2, 9), (1, 1, 0), edits)
    screen = Shown(recipe, 0.4, (0,), truth=True, verdict=False)
    assert read(query + "&utm_source=mail") == (screen, [])
    assert urlencode(write_link(screen)) == query


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=0/10/10", "Level 2 should have 4"),
        ("view=", "no labels"),
        ("view=1", "single node"),
        ("view=0/10&seed=1", "both a view and a deal"),
        ("depth=3&noise=0.1", "also needs its seed"),
        ("depth=17&noise=0.1&seed=1", "from 1 to 16"),
        ("depth=3&noise=0.6&seed=1", "true noise must be a number from 0 to 0.5"),
        ("p=0.7", "assumed noise must be"),
        ("p=nan", "assumed noise must be"),
        ("p=1e999999999", "assumed noise must be"),
        ("prize=LL", "must be a leaf"),
        ("zoom=LLLL", "must not be a leaf"),
        ("zoom=-3", "has no node"),
        ("tree=eNqrVkrLL8pN", "cut short"),
        ("tree=é", "cut short"),
        ("ones=LX", "turns L and R"),
        ("veiw=0/10", "Did you mean “view”?"),
        ("truth=maybe", "one of 0, 1"),
        ("ones=" + "L." * 20_000, "longer than any"),
    ],
)
def test_damage_is_named_and_figure_4_is_left(query, cause):
    screen, (problem,) = read(query)
    assert cause in problem
    assert screen == Shown()


def test_the_sound_fields_of_a_damaged_link_are_kept():
    screen, problems = read("view=0/10&p=0.1&prize=LL")
    assert (screen, len(problems)) == (Shown(Recipe(nv.parse_view("0/10")), p=0.1), 1)


@pytest.mark.parametrize(("depth", "fits"), [(11, True), (12, False), (16, False)])
def test_the_size_limit(depth, fits):
    screen = Shown(Recipe(nv.deal(depth, 0.3, 1).view))
    link = write_link(screen)
    assert len(urlencode(link)) < 8192
    assert (read_link(link) == (screen, [])) == fits


@given(oracle.graded_trees(), st.booleans())
def test_a_link_carries_any_tree(tree, is_dealt):
    view = tree.view()
    source = Dealt(view, 0.3, 5) if is_dealt else view
    screen = Shown(Recipe(source, view.tree.leaf_paths()[-1] if not is_dealt else None))
    assert read(urlencode(write_link(screen))) == (screen, [])


fields = st.sampled_from(
    ["tree", "view", "depth", "noise", "seed", "p", "prize", "ones", "zeros", "zoom"]
)


@given(st.dictionaries(fields, st.text("01/LR.3e-²", max_size=6)))
def test_any_link_gives_a_screen_that_can_be_linked_to(query):
    screen, _ = read_link(query)
    again, problems = read_link(write_link(screen))
    assert (again.recipe.view, again.p, problems) == (screen.recipe.view, screen.p, [])
