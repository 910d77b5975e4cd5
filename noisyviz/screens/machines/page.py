"""What stands around Machines' stage."""

from dataclasses import replace

from noisyviz.screens.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
    Form,
    Menu,
    Stage,
    Text,
    row,
    sets,
    tabs,
)
from noisyviz.screens.machines import state as events
from noisyviz.screens.machines.picture import machines_scene
from noisyviz.screens.machines.questions import five_questions
from noisyviz.screens.machines.state import FIELDS, NAMES, State
from noisyviz.screens.screen import Screen


def controls(state: State) -> Blocks:
    menu = Menu("Set up", lambda: _set_up(state))
    yield Text("**Which slot machine are you at?** Pull, watch your belief move, then guess.")
    hide = Choice("Hide the answer", state.hidden, sets("hidden"))
    yield row(menu, Button("New machine", events.new_machine), hide, row(*_guessing(state)))


def _guessing(state: State) -> Blocks:
    names, guess = {name: name for name in state.names}, state.guess
    yield Text("Guess, and reveal:")
    yield replace(tabs("Guess", guess or None, sets("guess"), names), disabled=bool(guess))
    if guess:
        truth = NAMES[state.played[0]]
        verdict = "Right" if guess == truth else f"Not {guess}"
        yield Text(f"**{verdict}: you are at machine {truth}.**")


def _set_up(state: State) -> Blocks:
    inputs = [
        Entry("Win rates, one for each machine", state.rates, None),
        Entry("Prior weights", state.prior, None, placeholder="Equal"),
        Entry("Outcomes so far, such as WWL", state.typeable or state.typed, None),
    ]
    if state.typeable is None:
        yield Text(f"The {state.pulls:,} pulls are too many to list, and will be dropped.")
    yield Form(inputs, Button("Use these", events.set_up, is_main=True))


def body(state: State) -> Blocks:
    yield Stage()
    if state.hidden:
        return
    yield Text("Five questions about winning", "heading")
    yield Text("\n\n".join(five_questions(state.machines)))


SCREEN = Screen(
    name="machines",
    blank=lambda before, seed: State(seed),
    fields=FIELDS,
    controls=controls,
    body=body,
    scene=machines_scene,
    on_stage=events.on_stage,
    on_slide=events.let_in,
    hide=sets("hidden"),
)
