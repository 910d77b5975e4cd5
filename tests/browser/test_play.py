import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.harness import go_to, menu, settle
from noisyviz.play.level_rounds import level_rounds
from noisyviz.play.levels import LEVELS
from noisyviz.play.match import score
from tests.browser.steps import (
    CHART,
    STAGE,
    button,
    choose,
    expect_caption,
    expect_link,
    link,
    node,
    picture,
    scrolls_sideways,
    verdict,
)
from tests.play.test_levels import bayes
from tests.screens.tab import Tab

# As they would stand in a scene, quoted once or twice.
SPOILERS = re.compile(rb'(truth|posteriors|pins|chance)\\*":|Open this round')


def listen(page):
    """Everything that the server sends from a reload on, by websocket or in answer to a post."""
    traffic = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: traffic.append(data))
    )

    def record(route):
        response = route.fetch()
        traffic.append(response.body())
        route.fulfill(response=response)

    page.route("**/stage-events*", record)
    page.reload()
    node(page, ()).wait_for()
    return traffic


@pytest.mark.parametrize(("game", "move"), [("side", "R"), ("leaf", "RLR"), ("fog", "RLR")])
def test_a_whole_match_on_a_phone_with_no_spoiler_in_the_traffic(visit, host, game, move):
    page = visit(f"/play?game={game}&depth=3&seed=11", size="phone")
    traffic, moves = listen(page) if host == "streamlit" else [], []  # A site sends nothing.
    for number in range(1, 11):
        expect_caption(page, f"Round {number} of 10")
        if game == "fog":
            for fork, name in (2, "Right"), (3, "Left"):
                button(page, name).tap()
                expect(verdict(page)).to_contain_text(f"Fork {fork} of 3")
        assert host == "site" or any(b"Ones should mark" in message for message in traffic)
        assert not any(SPOILERS.search(message) for message in traffic)

        (node(page, (1, 0, 1)) if game == "leaf" else button(page, "Right")).click()
        moves.append(move)
        expect_link(page, moves=".".join(moves))
        expect(page.locator(".pin")).to_have_text(["You", "Computer"])
        settle(page)
        assert host == "site" or any(SPOILERS.search(message) for message in traffic)
        traffic.clear()
        page.locator(".actions button").click()

    expect_link(page, summary="1")
    player, computer = map(score, Tab("play", link(page)).state.match.outcomes())
    expect(page.get_by_role("heading")).to_contain_text(f"{player.wins} to {computer.wins}")
    expect(page.get_by_text(f"worth {player.expected_wins:.1f} wins")).to_be_visible()
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("delay", [0, 120])
def test_a_double_click_is_one_move(visit, delay):
    page = visit("/play?game=fog&seed=1")
    button(page, "Left").dblclick(delay=delay)
    button(page, "Right").click()
    expect_link(page, moves="LR")


def test_a_match_is_dealt_on_arrival_and_survives_a_reload_and_the_back_button(visit):
    page = visit("/play?game=side")
    expect_link(page, moves="-")
    page.keyboard.press("ArrowLeft")
    expect_link(page, moves="L")
    page.go_back()
    expect_link(page, moves="L")
    page.keyboard.press("Enter")
    expect_link(page, moves="L.-")
    seen = picture(page)
    page.reload()
    expect_caption(page, "Round 2 of 10")
    assert picture(page) == seen

    menu(page, "Challenge")
    friend = visit(page.locator("code").inner_text(), at="")
    button(friend, "Right").click()
    button(friend, "Next round").click()
    expect_caption(friend, "Round 2 of 10")
    assert picture(friend) == seen


def test_the_keys_play_on_after_a_control_was_used_and_each_game_keeps_its_match(visit):
    page = visit("/play?game=side")
    for control, moves in (
        (button(page, "New match"), "L.-"),
        (page.get_by_text("Fog", exact=True), "L"),
    ):
        page.keyboard.press("ArrowRight")
        control.click()
        expect(page.locator(".stage")).to_be_focused()
        page.keyboard.press("ArrowLeft")
        expect_link(page, moves="L")
        page.keyboard.press("Enter")
        expect_link(page, moves=moves)
        page.locator(".stage").blur()
    page.get_by_text("Pick a side").click()
    expect_link(page, game="side", moves="L.R")


def test_a_newcomer_passes_the_first_level_by_keyboard(visit):
    page = visit("/play")
    page.set_viewport_size({"width": 390, "height": 720})
    expect_link(page, level="1", moves="-")
    expect(button(page, "Left")).to_be_in_viewport(ratio=1)
    for number, played in enumerate(level_rounds(LEVELS[0], int(link(page)["seed"])), start=1):
        expect_caption(page, f"Round {number} of")
        page.keyboard.press("ArrowRight" if bayes(played).path[0] else "ArrowLeft")
        expect(page.locator(".pin")).to_have_text(["You", "Flipbot"])
        page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="3 of 3 stars").first).to_be_visible()
    expect(button(page, "Next level")).to_be_focused()
    page.keyboard.press("Enter")
    expect_caption(page, "Level 2 of 12")


def test_a_leaf_is_chosen_by_keyboard(visit):
    page = visit("/play?game=leaf&seed=1")
    for key in "ArrowRight", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect_link(page, moves="LLLR")
    page.keyboard.press("Enter")
    expect_link(page, moves="LLLR.-")


def test_setting_up_a_match(visit):
    page = visit("/play?seed=1&moves=L")
    menu(page, "Set up")
    choose(page.get_by_role("combobox"), "Shannon")
    expect(page.get_by_text("Looks only at the farthest level")).to_be_visible()
    page.get_by_text("Easy").click()
    page.get_by_text("Keep the noise secret").click()
    assert link(page)["moves"] == "L"
    button(page, "Start this match").click()
    expect_link(page, opponent="shannon", depth="3", noise="secret", moves="-")
    expect(page.locator(".stage")).to_be_focused()
    page.get_by_text("Pick a leaf").click()
    expect_link(page, game="leaf", opponent="greedy", noise="secret")
    expect(page.locator(".stage")).to_be_focused()
    menu(page, "Set up")
    expect(page.get_by_role("dialog").get_by_text("Walks down, stepping")).to_be_visible()


def test_stated_confidence_gives_a_calibration_chart(visit):
    page = visit("/play?seed=1&moves=" + "L60." * 9 + "-")
    menu(page, "Set up")
    page.get_by_text("Ask how sure I am").click()
    expect_link(page, sure="1")
    page.keyboard.press("Escape")
    for name in "90%", "Right", "See the result":
        button(page, name).click()
    expect_link(page, moves="L60." * 9 + "R90")
    expect(page.locator(CHART)).to_contain_text(re.compile("of 9.*of 1"))
    button(page, "Play again").click()
    button(page, "Left").click()
    expect_link(page, moves="L", sure="1")


def test_one_click_opens_the_round_in_explore(visit):
    page = visit("/play?seed=3&moves=L")
    assert Axe().run(page, context=STAGE).response["violations"] == []
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open this round in Explore").click()
    expect(verdict(popup.value)).to_have_text("Right 86.9%")


def test_visiting_another_page_and_returning_loses_nothing(visit):
    page = visit("/?view=0/00/0000&p=0.1&working=1")
    node(page, (1,)).click()
    expect_link(page, view="0/01/0000")
    for moves in "L", "L.-":
        go_to(page, "Play")
        page.locator(".actions button").first.click()
        expect_link(page, moves=moves, view=None)
        go_to(page, "Explore")
        expect_link(page, view="0/01/0000", p="0.1", working="1", moves=None)
        expect(page.get_by_text("Of 1,000 trees")).to_be_visible()
        expect(page.locator(".stage")).to_have_count(1)
    button(page, "Undo").click()
    expect_link(page, view="0/00/0000")
