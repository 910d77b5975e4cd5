"""`make picture`: film the README's animation of the flip from the running app."""

from io import BytesIO
from urllib.parse import urlencode

from PIL import Image

from benchmarks.harness import ROOT, SIZES, chromium, server, stage_slider
from noisyviz.formats.gallery import GALLERY
from noisyviz.formats.levels import format_view

BOLDEST = next(each for each in GALLERY if each.name == "Boldest flip")
FRAME_MS, PAUSE_MS = 80, 1200

frames, times = [], []
with server() as address, chromium() as browser:
    page = browser.new_page(viewport=SIZES["laptop"])
    page.goto(f"{address}/?{urlencode({'view': format_view(BOLDEST.view), 'p': 0.05})}")
    page.wait_for_load_state("networkidle")
    while float(stage_slider(page).input_value()) < 0.45:
        frames.append(Image.open(BytesIO(page.locator(".stage").screenshot())).convert("RGB"))
        times.append(PAUSE_MS if page.get_by_text("flips here").count() else FRAME_MS)
        stage_slider(page).press("ArrowRight")
        stage_slider(page).blur()
times[0] = times[-1] = PAUSE_MS
# One palette for all frames, so that only what moves is stored.
both_ends = Image.new("RGB", (frames[0].width, 2 * frames[0].height))
for place, frame in enumerate((frames[0], frames[-1])):
    both_ends.paste(frame, (0, place * frame.height))
palette = both_ends.quantize(96, Image.Quantize.FASTOCTREE)
first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
first.save(ROOT / "docs/flip.gif", save_all=True, append_images=rest, duration=times, loop=0)
