"""A short pass in Firefox and WebKit. Playwright drives only its own builds, so Selenium does."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.harness import APP, SETTLED, server
from tests.browser.steps import button
from tests.browser.test_class import open_room

pytestmark = pytest.mark.hosts("streamlit")

DEEP = "/".join("0" * 2**level for level in range(8))
# The stage is in a shadow root, where only a script can look.
FIND = """const [selector, text] = arguments;
const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((each) => each.shadowRoot ? within(each.shadowRoot) : [each]);
return within(document).find((each) =>
    each.matches(selector) && each.textContent.includes(text) && each.offsetParent);"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    if not options.binary_location:
        pytest.skip("needs Firefox")
    options.add_argument("-headless")
    # A name for loopback that is no secure context, like a laptop's address in a hall.
    options.set_preference("network.dns.localDomains", "class.test")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKitGTK's driver and Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            number = display.stdout.readline().strip()
            environment = {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(
                shutil.which("WebKitWebDriver"), env=os.environ | environment
            )
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            display.terminate()


@contextmanager
def opened(engine):
    with engine() as driver:
        driver.set_window_size(1280, 900)
        yield Window(driver)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.1)
        return wait.until(
            lambda _: self.driver.execute_script(script, *arguments), arguments or script
        )

    def find(self, selector, text=""):
        return self.until(FIND, selector, text)

    def click(self, selector, text=""):
        ActionChains(self.driver, duration=0).click(self.find(selector, text)).perform()

    def settle(self):
        self.until("return document.querySelector(arguments[0])", SETTLED)

    def reach(self, query):
        self.until("return location.search.includes(arguments[0])", query)
        self.settle()


@pytest.mark.hosts("streamlit", pytest.param("site", marks=pytest.mark.site))
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_drag_click_export_join_vote_and_reload(engine, visit, host, address):
    with opened(engine) as window:
        driver = window.driver
        driver.get(f"{address}/")
        window.find("[role=status]", "Left 70.8%")
        slider = window.find("input#slider")
        drag = ActionChains(driver, duration=50).click_and_hold(slider)
        drag.move_by_offset(int(0.4 * slider.rect["width"]), 0).release().perform()
        window.find("[role=status]", "Right")
        window.reach("p=0.4")
        window.click("[data-path='1']")
        window.reach("view=0%2F11")
        shown = window.find("[role=status]").get_property("textContent")
        driver.refresh()
        window.find("[role=status]", shown)

        # The file is caught on its way out, since WebKit's driver cannot take a download.
        driver.execute_script(
            "HTMLAnchorElement.prototype.click = function () { window.saved = this.href; }"
        )
        window.settle()
        window.click("button", "Save")
        window.click("button", "PNG")
        assert (
            len(window.until("return window.saved?.startsWith('data:image/png') && saved")) > 50_000
        )

        if host == "site":
            window.click("nav button", "Play")
            window.click("a", "Play")
            window.find("[role=status]", "Which side")
            window.click(".actions button", "Right")
            window.reach("moves=R")
            return
        lecturer = visit("/class", ready="text=Open a room")
        driver.get(f"{address}/join/{open_room(lecturer)}")
        window.find("[autocomplete=nickname]").send_keys("Ada", Keys.ENTER)
        window.click("button", "Got it")
        button(lecturer, "Start round").click()
        window.find("[role=status]", "Which side")
        window.click(".actions button", "Right")
        expect(lecturer.locator(".tally")).to_have_text("1 of 1 voted")
        driver.refresh()
        window.find("[role=status]", "Counted: Right")


def test_webkit_shows_a_stage_whose_script_comes_late_and_takes_a_held_key():
    late = """import asyncio, runpy, sys
from starlette.responses import Response
send = Response.__call__
async def slowly(self, scope, *rest):
    await asyncio.sleep(4 * scope["path"].endswith("/stage.js"))
    await send(self, scope, *rest)
Response.__call__ = slowly
runpy.run_module("streamlit", run_name="__main__")"""
    with opened(webkit) as window, server([APP[0], "-c", late, *APP[3:]]) as address:
        window.driver.get(f"{address}/algorithms?show=a1&view={DEEP}")
        window.click("button", "A2")
        window.find("[role=status]", "Step 0")
        window.driver.execute_script(
            """let presses = 0;
            const holding = setInterval(() => {
                if (++presses === 300) clearInterval(holding);
                const key = { key: "ArrowRight", repeat: true, bubbles: true };
                document.body.dispatchEvent(new KeyboardEvent("keydown", key));
            }, 33);"""
        )
        window.reach("step=300")
        assert window.driver.execute_script(FIND, "[role=dialog], [role=alert]", "") is None


def test_firefox_copies_a_challenge_over_plain_http(address):
    with opened(firefox) as window:
        window.driver.get(f"{address.replace('127.0.0.1', 'class.test')}/play?seed=5")
        window.find("[role=status]", "Which side")
        assert window.driver.execute_script("return isSecureContext") is False
        window.settle()
        window.click("button", "Challenge")
        ActionChains(window.driver).move_to_element(window.find("code", "seed=5")).perform()
        window.until(
            "return arguments[0].checkVisibility({opacityProperty: true})",
            window.find("button[aria-label^=Copy]"),
        )
        window.click("button[aria-label^=Copy]")
        window.find("button[aria-label=Copied]")
        window.driver.get("data:text/html,<input autofocus>")
        window.find("input").send_keys(
            Keys.COMMAND if sys.platform == "darwin" else Keys.CONTROL, "v"
        )
        assert window.until("return document.querySelector('input').value").endswith("seed=5")
