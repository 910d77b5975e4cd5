"""Explore's link and memory, and what is folded away under its stage."""

from dataclasses import replace

from noisyviz.formats.fields import Field, Link, left_out, one_of, write_link
from noisyviz.formats.levels import format_view
from noisyviz.formats.link import FIELDS, TOO_LARGE, TREE, recipe_link
from noisyviz.formats.recipe import Dealt
from noisyviz.screens.blocks import Blocks, Chart, Stage, Table, Text, columns, fold, sets
from noisyviz.screens.explore import working
from noisyviz.screens.explore.controls import controls
from noisyviz.screens.explore.picture import explore_scene
from noisyviz.screens.explore.reports import on_stage
from noisyviz.screens.explore.state import UNDO_LIMIT, State, on_slide
from noisyviz.screens.kept_tree import EXPLORE, kept_tree
from noisyviz.screens.screen import Memory, Screen

CAME_FROM = {
    "page": "This is the tree from the last page.",
    "secret": "In Play this noise was a secret, learned from the labels. Here it is known, so the "
    "chances differ.",
}


def body(state: State) -> Blocks:
    yield Stage()
    if state.rule or not state.shows_all:  # These formulas are for the paper's rule.
        return
    yield fold(
        "Formulas, and every leaf's numbers",
        state.working,
        sets("working"),
        lambda: _working(state),
    )
    title = "What the labels say about the noise"
    yield fold(title, state.estimate, sets("estimate"), lambda: _estimate(state))
    if state.view.is_plain and (state.working or state.chart):  # c comes with the formulas.
        chart = Chart("q_chart", (state.view, state.p), zoomable=True)
        yield fold("Zoomable chart of q against c", state.chart, sets("chart"), lambda: [chart])


def _working(state: State) -> Blocks:
    view, p = state.view, state.p
    if view.is_plain:
        words = [working.frequency_sentence(view, p), working.formulas(view, p)]
        rows = working.leaf_table(view, p)
    else:
        words, rows = [working.any_formulas(p)], working.any_leaf_table(view, p)
    yield columns([Text("\n\n".join(words))], [Table("Each leaf's posterior", rows)])


def _estimate(state: State) -> Blocks:
    source = state.recipe.source
    yield Text(
        working.noise_sentence(state.view, source.noise if isinstance(source, Dealt) else None)
    )
    yield Chart("noise_chart", (state.view, state.p))


def _blank(before: State | None, seed: int) -> State:
    """Following a link can be undone, like any change of tree."""
    if before is None:
        return State()
    return State(past=(*before.past, before.for_undo)[-UNDO_LIMIT:], future=before.future)


def _read_tree(state: State, link: Link) -> State:
    """A link that cannot hold its tree may find it in the history."""
    for then in (*reversed(state.past), *state.future) if link == {"view": TOO_LARGE} else ():
        if recipe_link(then.recipe) == link:
            return replace(state, recipe=then.recipe)
    read: State = TREE.read(state, link)
    return read


def _keep(state: State, memory: Memory) -> Memory:
    """The memory has room for the labels of a plain tree that is too large for a link."""
    if state.view.is_plain and recipe_link(state.recipe) == {"view": TOO_LARGE}:
        return {EXPLORE: write_link(FIELDS, state) | {"view": format_view(state.view)}}
    return {}


def _resume(link: Link, memory: Memory) -> Link:
    """Another page or tab may have changed the tree."""
    kept = kept_tree(memory)
    is_own = not kept or (
        link == write_link(FIELDS, kept) and "from" not in memory.get(EXPLORE, {})
    )
    return link if is_own else memory.get(EXPLORE, link)


def _refresh(state: State, memory: Memory) -> State:
    """Undo leads to the kept tree, so that opening another link cannot lose it."""
    past = state.past
    if not (past or state.future) and EXPLORE in memory and (kept := kept_tree(memory)):
        past = (kept,)
    return replace(state, past=past[:-1] if past and past[-1].recipe == state.recipe else past)


def _hide(state: State, is_hidden: bool) -> State:
    is_shown = not is_hidden
    return replace(
        state, posteriors=is_shown, verdict=is_shown, replay=0, truth=state.truth and is_shown
    )


ORIGIN: Field[State] = Field(
    ("from",),
    lambda state, link: replace(state, notice=CAME_FROM[one_of(link["from"], CAME_FROM)]),
    lambda state: {},
    left_out("from"),
)
SCREEN = Screen(
    name=EXPLORE,
    blank=_blank,
    fields=[replace(TREE, read=_read_tree), *FIELDS[1:], ORIGIN],
    controls=controls,
    body=body,
    scene=explore_scene,
    on_stage=on_stage,
    on_slide=on_slide,
    keep=_keep,
    hide=_hide,
    refresh=_refresh,
    resume=_resume,
)
