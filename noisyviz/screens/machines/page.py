"""What stands around Machines' stage."""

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
)
from noisyviz.screens.machines.picture import machines_scene
from noisyviz.screens.machines.questions import five_questions
from noisyviz.screens.machines.state import (
    FIELDS,
    NAMES,
    State,
    let_in,
    new_machine,
    on_stage,
    set_up,
)
from noisyviz.screens.screen import Screen


def controls(state: State) -> Blocks:
    names, guess = {name: name for name in state.names}, state.guess
    choice = Choice(
        "Guess", guess or None, sets("guess"), names, is_labelled=False, disabled=bool(guess)
    )
    guessing = [Text("Guess, and reveal:"), choice]
    if guess:
        truth = NAMES[state.played[0]]
        guessing.append(
            Text(
                f"**{'Right' if guess == truth else f'Not {guess}'}: you are at machine {truth}.**"
            )
        )
    yield Text("**Which slot machine are you at?** Pull, watch your belief move, then guess.")
    yield row(
        Menu("Set up", lambda: _set_up(state)), Button("New machine", new_machine), row(*guessing)
    )


def _set_up(state: State) -> Blocks:
    inputs = [
        Entry("Win rates, one for each machine", state.rates, None),
        Entry("Prior weights", state.prior, None, placeholder="Equal"),
        Entry("Outcomes so far, such as WWL", state.typeable or state.typed, None),
    ]
    if state.typeable is None:
        yield Text(f"The {state.pulls:,} pulls are too many to list, and will be dropped.")
    yield Form(inputs, Button("Use these", set_up, is_main=True))


def body(state: State) -> Blocks:
    yield Stage()
    yield Text("Five questions about winning", "heading")
    yield Text("\n\n".join(five_questions(state.machines)))


SCREEN = Screen(
    "machines",
    lambda _, seed: State(seed),
    FIELDS,
    controls,
    body,
    machines_scene,
    on_stage,
    let_in,
)
