"""The lecturer's controls. Every button keeps its place, so a double click does one thing."""

from noisyviz.formats.link import Shown
from noisyviz.model.errors import InputError
from noisyviz.play.class_round import chosen_round, dealt_round
from noisyviz.play.phases import Phase
from noisyviz.play.room import Room
from noisyviz.play.store import Store
from noisyviz.screens.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Group,
    Image,
    Menu,
    Slider,
    Text,
    row,
    sets,
    tabs,
)
from noisyviz.screens.classroom.room_menu import room_menu
from noisyviz.screens.classroom.state import DEPTHS, PRESENT, TABS, State, command
from noisyviz.screens.kept_tree import tree_name
from noisyviz.stage.layout import MOST_NODES, MOST_ROWS, place_nodes
from noisyviz.stage.still import still
from noisyviz.stage.tree import columns_for

STEPS = {
    Phase.CLOSED: "Close the vote",
    Phase.SPLIT: "Show the split",
    Phase.OPEN: "Vote again",
    Phase.REVEALED: "Reveal",
}
USUAL_STEP = {Phase.OPEN: Phase.CLOSED, Phase.CLOSED: Phase.SPLIT, Phase.SPLIT: Phase.REVEALED}


def room_controls(state: State, room: Room) -> Block:
    played, can_start = room.game, room.can_start
    steps = [
        Button(
            label,
            command(Store.move_on, phase, tab="round"),
            is_main=bool(played and USUAL_STEP.get(played.phase) == phase),
            disabled=not (played and played.can_reach(phase) and room.is_open),
        )
        for phase, label in STEPS.items()
    ]
    tree = tree_name(state.chosen) if state.from_explore else f"p = {state.noise}"
    cancel = Button(
        f"Cancel round {len(room.rounds)} and drop its votes",
        command(Store.cancel_round, tab="round" if len(room.rounds) > 1 else "join"),
    )
    running = row(
        Menu("Set up", lambda: _set_up(state)),
        Button("Start round", _start, is_main=can_start, disabled=not (can_start and room.is_open)),
        *steps,
        Text(f"Game {'I' * state.game}, {tree}", "plain")
        if can_start
        else Menu("Cancel", lambda: [cancel]),
    )
    show = tabs("Show", state.tab.replace(PRESENT, "lesson"), sets("tab", note=""), TABS)
    left = row(Text("")) if state.tab == "lesson" and can_start else running
    return Group([left, row(show, Menu("Room", lambda: room_menu(state), width=340))], "ends")


def _start(state: State, seed: int) -> State:
    """The round draws secrets of its own, since a seed this small could be guessed."""
    if state.from_explore:
        chosen = _playable(state.chosen)
        new = chosen_round(state.game, chosen.view, chosen.p)
    else:
        new = dealt_round(state.game, state.depth, state.noise)
    started: State = command(Store.start_round, new, tab="round")(state, seed)
    return started


def _playable(chosen: Shown | None) -> Shown:
    leaves = columns_for(narrow=False)
    if not chosen or any(
        node.kind == "wedge" for node in place_nodes(chosen.view.tree, (), leaves)
    ):
        raise InputError(
            f"The tree in Explore is too large for a phone. A round takes up to {leaves} leaves, "
            f"{MOST_ROWS} levels and {MOST_NODES} nodes."
        )
    if chosen.rule:
        raise InputError(
            "A round has one prize and independent errors. In Explore, set Rule back to that, "
            "or ask about this tree in a lesson."
        )
    return chosen


def _set_up(state: State) -> Blocks:
    yield Choice("Game", state.game, sets("game"), {1: "I: pick a side", 2: "II: pick a leaf"})
    trees = {False: "Deal one", True: "The one in Explore"}
    yield Choice("Tree", state.from_explore, sets("from_explore"), trees)
    if not state.from_explore:
        yield Slider("Depth", state.depth, sets("depth"), DEPTHS[0], DEPTHS[-1])
        yield Slider("Noise", state.noise, sets("noise"), 0.0, 0.5, 0.01)
        return
    chosen = _playable(state.chosen)
    yield Text(f"**Depth {chosen.view.depth}, at p = {chosen.p:.3g}: {tree_name(chosen)}.**")
    yield Image("The tree in Explore", still(chosen.view), 330)
    yield Text(
        "Its prize is drawn afresh, and it counts for skill only. Explore shows the answer, so "
        "prepare it unseen or use Hide."
    )
