"""What stands above Explore's stage."""

from dataclasses import replace

from noisyviz.formats.gallery import GALLERY, Exhibit
from noisyviz.formats.limits import PAGE
from noisyviz.formats.link import TOO_LARGE, recipe_link
from noisyviz.formats.recipe import Dealt
from noisyviz.model.inference.worth import DEEPEST_BINARY
from noisyviz.screens.bayes.state import BAYES
from noisyviz.screens.bayes.trees import as_a_problem, is_small
from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
    Form,
    Group,
    Menu,
    Slider,
    Text,
    row,
    sets,
)
from noisyviz.screens.explore import state as events
from noisyviz.screens.explore.files import open_menu, save_menu, tree_download
from noisyviz.screens.explore.rules import OPENINGS, name_of, rule_menu, rule_phrase
from noisyviz.screens.explore.state import State
from noisyviz.screens.explore.walkthrough import supposed_leaf


def controls(state: State) -> Blocks:
    yield Text(OPENINGS[name_of(state.rule)])
    doors = [
        Button("Start here", lambda *_: {}, is_main=True, goes_to="lesson"),
        Button("Play", lambda *_: {}, goes_to="play"),
    ]
    yield row(
        *doors * (not state.recipe.has_truth),
        Menu("Gallery", lambda: map(_exhibit, GALLERY), width=600),
        Menu("Deal", lambda: _deal_form(state), width=280),
        rule_menu(state),
        Menu("Open", lambda: open_menu(state), width=360),
        Menu("Save", lambda: save_menu(state)),
        Menu("Hide", lambda: _hide_menu(state), width=240),
        *_working_controls(state),
        *_truth_controls(state),
    )
    if state.notes:
        yield Text(" ".join(state.notes), "note")
    if recipe_link(state.recipe).get("view") == TOO_LARGE:
        warning = Text("This tree is too large for a link, so a reload will lose it.", "problem")
        yield row(warning, tree_download("Save it as a file", ".json"))


def _exhibit(exhibit: Exhibit) -> Group:
    button = Button(exhibit.name, lambda state, _: events.pick(state, exhibit), width=130)
    return Group([button, Text(exhibit.shows, "plain")], "tight row")


def _deal_form(state: State) -> Blocks:
    def deal(state: State, form: tuple[int, float, str, bool, int]) -> State:
        depth, noise, typed_seed, uneven, seed = form
        return events.deal(state, depth, noise, typed_seed.strip() or seed, uneven)

    source, view = state.recipe.source, state.view
    noise = source.noise if isinstance(source, Dealt) else events.USUAL_NOISE
    deepest = DEEPEST_BINARY if state.rule else PAGE.binary_depth
    inputs = [
        Slider("Depth", min(view.depth, deepest), None, 1, deepest),
        Slider("True noise of the new tree", noise, None, 0.0, 0.5, 0.01),
        Entry("Seed", "", None, placeholder="Random"),
        Choice("Uneven shape", not view.tree.is_complete_binary, None),
    ]
    yield Form(inputs, Button("Deal a tree", deal, is_main=True))
    if state.rule:
        yield Text(
            f"It is dealt under the rule that you chose: {rule_phrase(state.rule)}.", "plain"
        )
    else:
        yield Button("Find one that flips", events.find_flip)
    if state.can_replay:
        yield Button("Replay this deal", lambda now, _: replace(now, replay=1, step=0))


def _hide_menu(state: State) -> Blocks:
    yield Text("Let the class predict first.")
    yield Choice("Show the posteriors", state.posteriors, sets("posteriors"))
    yield Choice("Show the verdict", state.verdict, sets("verdict"))


def _working_controls(state: State) -> Blocks:
    if state.is_stepping and is_small(state.view):
        yield Button(
            "Open in Bayes",
            lambda now, _: as_a_problem(now.view, now.p, supposed_leaf(now)),
            goes_to=BAYES,
        )


def _truth_controls(state: State) -> Blocks:
    source = state.recipe.source
    if state.recipe.has_truth:
        yield Choice("Reveal the truth", state.truth, sets("truth"))
    if isinstance(source, Dealt) and state.recipe.has_truth:
        yield Button("New errors" if state.recipe.wins is None else "Deal again", events.corrupt)
        yield Slider("True noise", source.noise, events.set_true_noise, 0.0, 0.5, 0.01)
    elif state.recipe.prize is not None:
        yield Button("Corrupt it", events.corrupt)
