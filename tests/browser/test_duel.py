from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import STAGE, button, expect_link, node, scrolls_sideways, verdict


def test_a_duel_by_touch_and_by_keyboard(visit):
    page = visit("/play?game=duel&seed=3", size="phone")
    node(page, (0,)).tap()
    expect(verdict(page)).to_contain_text("Shannon went Right")
    page.keyboard.press("ArrowRight")
    expect(verdict(page)).to_contain_text("Shannon won.")
    assert Axe().run(page, context=STAGE).response["violations"] == []
    button(page, "Skill or luck?").dblclick(delay=100)
    expect_link(page, moves="LR", judged="1")
    expect(verdict(page)).to_contain_text("Left gave you 7.1%, against 55.3% for Right")
    page.keyboard.press("Enter")
    expect(verdict(page)).to_contain_text("Shannon started")
    assert not scrolls_sideways(page)
