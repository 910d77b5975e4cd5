"""Files and links that version 0.1.0 wrote, with what it made of them. Its rooms: `test_store`."""

import json
from pathlib import Path

import pytest

import noisyviz as nv
from tests.screens.tab import Tab

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def opened(page, link):
    tab = Tab(page, link)
    assert not tab.session.visit.problems
    return tab.state


@pytest.mark.parametrize("then", RELEASED["files"])
def test_a_file(then, tmp_path):
    (file := tmp_path / "tree").write_bytes(then["text"].encode())
    view = nv.load_view(file)
    assert list(view.names.values()) == then["names"]
    assert nv.branch_posterior(view, 0.3) == pytest.approx(then["branches"], abs=1e-9)


@pytest.mark.parametrize("then", RELEASED["trees"])
def test_a_link_to_a_tree(then):
    state = opened("explore", then["link"])
    assert list(state.recipe.prize) == then["prize"]
    assert nv.branch_posterior(state.view, state.p) == pytest.approx(then["branches"], abs=1e-9)


@pytest.mark.parametrize("then", RELEASED["matches"])
def test_a_link_to_a_match(then):
    match = opened("play", then["link"]).match
    player, computer = match.outcomes()
    assert nv.format_view(match.round.dealt.view) == then["view"]
    assert [each.won for each in player] == then["won"]
    assert [list(each.path) for each in computer] == then["computer"]


@pytest.mark.parametrize("link", RELEASED["others"])
def test_a_link_to_another_page(link):
    page, query = link.split("?")
    assert opened(page, query) != opened(page, "")
