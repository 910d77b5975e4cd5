from playwright.sync_api import expect

from benchmarks.harness import menu, point_in, settle
from tests.browser.steps import button, expect_link, scrolls_sideways, verdict


def test_pulling_scrubbing_and_guessing_a_machine(visit):
    page = visit("/machines?seed=2", ready=".bayes")
    expect(verdict(page)).to_have_text("B 46.5%")
    page.mouse.move(*point_in(page.get_by_role("slider", name="Pulls seen"), 0.02))
    page.mouse.down()
    expect(verdict(page)).to_have_text("A or B 40.0% each")
    page.mouse.up()
    button(page, "Pull").click(click_count=3)
    expect_link(page, pulls="3", seen=None)
    button(page, "A million").click()
    expect(verdict(page)).to_have_text("A >99.9%")
    page.get_by_role("radiogroup").get_by_text("C").click()
    expect(page.get_by_text("Not C: you are at machine A.")).to_be_visible()
    assert page.locator(".katex-error").count() == 0


def test_impossible_outcomes_get_a_message_and_keep_the_machines(visit):
    page = visit("/machines", size="phone", ready=".bayes")
    menu(page, "Set up")
    page.get_by_label("Win rates").fill("0, 1")
    page.get_by_label("Prior weights").fill("")
    button(page, "Use these").click()
    expect(page.get_by_role("alert")).to_contain_text("A rate of 0 never wins")
    page.get_by_label("Outcomes so far").fill("w w")
    button(page, "Use these").click()
    expect(verdict(page)).to_have_text("B 100%")
    assert not scrolls_sideways(page)


def test_another_prior_keeps_the_pulls(visit):
    page = visit("/machines?seed=2&pulls=10", ready=".bayes")
    pulls = page.locator(".chips").text_content()
    menu(page, "Set up")
    page.get_by_label("Prior weights").fill("1 1 8")
    button(page, "Use these").click()
    expect_link(page, prior="1 1 8", outcomes=pulls)


def test_the_channel(visit):
    page = visit("/channel?prior=0.1", size="phone", ready=".bayes")
    expect(verdict(page)).to_have_text("0 69.2%")
    button(page, "Copy 3: 0").tap()
    expect_link(page, bits="111")
    expect(verdict(page)).to_have_text("1 87.7%")
    button(page, "Send 0").click()
    expect(page.locator(".board")).to_contain_text("A 0 was sent")

    page.get_by_text("A message", exact=True).click()
    expect(page.get_by_text("In the long run")).to_be_visible()
    settle(page)
    page.get_by_role("textbox").fill("**<i>é</i>**")
    page.get_by_role("textbox").press("Enter")
    expect(page.locator("[data-testid=stText], .plain").first).to_have_text("**<i>é</i>**")
    # A picture that has to be fetched can be gone by the time the browser asks.
    expect(page.locator("img[alt*=face][src^='data:']")).to_have_count(3)
    assert not scrolls_sideways(page)

    page.get_by_text("How many copies?").click()
    page.get_by_label("Error wanted").fill("0.1%")
    page.get_by_label("Error wanted").press("Enter")
    expect(page.get_by_text("For an error of at most 0.001")).to_be_visible()
    for label, value in ("Error wanted", "1e-300"), ("Noise, p", "0.499"):
        expect(page.get_by_role("button", name="CSV")).to_be_visible()
        settle(page)
        page.get_by_label(label).fill(value)
        page.get_by_label(label).press("Enter")
        expect(page.get_by_text("you need")).to_contain_text("10⁻³⁰⁰")
    expect_link(page, error="1e-300", p="0.499")
    expect(page.get_by_text("you need")).to_contain_text("343,1")
    settle(page)
    page.get_by_label("Noise, p").fill("0.5")
    page.get_by_label("Noise, p").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("coin tosses")
