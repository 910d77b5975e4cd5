"""Another page's picture inside a lesson: posed as a question, or live."""

from dataclasses import replace
from functools import lru_cache

from noisyviz.screens.blocks import Blocks, Chart, Group, Image, Stage, Table, Text, Work
from noisyviz.screens.lesson.worked import Page, Worked
from noisyviz.stage.leaf_verdict import leaf_first
from noisyviz.stage.parts import Board, Json, Scene


def has_stage(page: Page) -> bool:
    return Stage() in page.screen.body(page.state)


def _scene(page: Page, narrow: bool) -> Scene:
    assert page.screen.scene
    return page.screen.in_lesson(page.state, page.screen.scene(page.state, narrow))


@lru_cache(maxsize=64)
def posed(page: Page | None, narrow: bool = False) -> Scene:
    """The picture alone, with no answer in it. A page that cannot hide its answer shows nothing."""
    if not (page and page.screen.hide and page.screen.scene and has_stage(page)):
        return Scene(board=Board())
    scene = _scene(replace(page, state=page.screen.hide(page.state, True)), narrow)
    slider, board = scene.slider, scene.board
    if board:
        counters = [each.but(buttons=()) for each in board.counters]
        board = board.but(counters=counters, can_toggle=False, notes=())
    return Scene(
        scene.tree and scene.tree.fixed().but(crumbs=(), can_zoom=False),
        board,
        caption=f"{slider.name}: {slider.texts[slider.at]}" if slider and scene.tree else "",
        at=slider.at if slider else 0,
    )


def can_be_posed(page: Page | None) -> bool:
    return posed(page).board != Board()


def opened(step: Worked) -> Page | None:
    """A link may hide the answer, but once the question is answered it shows."""
    page = step.page
    if page and step.question and page.screen.hide:
        return replace(page, state=page.screen.hide(page.state, False))
    return page


def step_scene(step: Worked, live: Page | None, narrow: bool) -> Scene:
    """The step's picture is posed until there is a live one, whose verdict answers its question."""
    if not live:
        return posed(step.page, narrow)
    scene = live_scene(live, narrow)
    asks_for_leaf = step.question and step.question.kind == "leaf"
    return leaf_first(scene, live.state.view) if asks_for_leaf and scene.verdict else scene


def live_scene(page: Page, narrow: bool) -> Scene:
    """The lesson has its own words, and one curve is enough."""
    scene = _scene(page, narrow)
    if scene.panel:  # A new subject would take the focus from the lesson's own buttons.
        return scene.but(panel=scene.panel.but(subject=""))
    verdict = scene.verdict
    return scene.but(
        verdict=verdict and verdict.but(title=verdict.title.removesuffix(" (MAP)")),
        board=scene.board and scene.board.but(story=""),
        curves=scene.curves and scene.curves.but(curves=scene.curves.curves[:1]),
        caption="",
        tools=() if scene.tree else scene.tools,
    )


def has_buttons(page: Page) -> bool:
    return has_stage(page) and bool(live_scene(page, False).panel)


def live_blocks(page: Page | None) -> Blocks:
    if page:
        yield from [Stage()] if has_stage(page) else _to_look_at(page.screen.body(page.state))


def _to_look_at(blocks: Blocks) -> Blocks:
    """Without the controls, whose events belong to another page."""
    for block in blocks:
        match block:
            case Group():
                yield replace(block, blocks=list(_to_look_at(block.blocks)))
            case Work():
                yield _quietened(block)
            case Text() | Chart() | Table() | Image():
                yield block


def _quietened(work: Work) -> Work:
    return replace(work, then=lambda results: _to_look_at(work.then(results)))


def after(page: Page, event: Json) -> Page:
    screen, state = page.screen, page.state
    if event["type"] == "slide":
        return replace(page, state=screen.on_slide(state, event["value"]))
    return replace(page, state=screen.on_stage(state, event))


def stepped(page: Page | None, by: int) -> Page | None:
    """A picture that has steps of its own takes them first. None if it has no more."""
    panel = page and has_stage(page) and live_scene(page, False).panel
    key = "ArrowRight" if by > 0 else "ArrowLeft"
    for action in panel.actions if panel and not panel.turn else ():
        if page and action.key == key and not action.disabled:
            return after(page, action.event)
    return None
