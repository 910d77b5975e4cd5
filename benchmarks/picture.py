"""`make picture`: retake the README's picture from the running app."""

from benchmarks.harness import ROOT, chromium, server, stage_slider

with server() as address, chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 700})
    page.goto(f"{address}/?p=0.34")
    stage_slider(page).wait_for()
    page.wait_for_load_state("networkidle")
    page.screenshot(path=ROOT / "docs" / "explore.png")
