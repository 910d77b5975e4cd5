"""What stands around Algorithms' stage."""

from noisyviz.screens.algorithms import state as events
from noisyviz.screens.algorithms.picture import algorithms_scene
from noisyviz.screens.algorithms.state import FIELDS, State, on_slide
from noisyviz.screens.algorithms.topics import LEMMAS, MAXTREE, THEOREM_21, TOPICS
from noisyviz.screens.algorithms.underflow import underflow
from noisyviz.screens.blocks import Blocks, Button, Slider, Stage, Text, row, sets, tabs
from noisyviz.screens.kept_tree import EXPLORE
from noisyviz.screens.screen import Screen

NAMES = {key: topic.name for key, topic in TOPICS.items()} | {THEOREM_21: "B1 against B2"}
ABOUT_THEOREM_21 = (
    "Theorem 21, on Figure 4. Drag the noise past the flip: B1 stays on the best leaf, "
    "while B2 follows the best side to a worse one."
)


def controls(state: State) -> Blocks:
    topics = tabs("Algorithm", state.topic, sets("topic", done=0), NAMES)
    noise = Slider("Assumed noise", round(state.stepping_p, 3), on_slide, 0.01, 0.5, 0.01)
    yield Text(TOPICS[state.topic].purpose if state.topic in TOPICS else ABOUT_THEOREM_21)
    if state.topic == MAXTREE:
        yield row(topics, Button("Now add noise", events.with_noise, goes_to=EXPLORE))
    else:
        yield row(topics) if state.topic in {THEOREM_21, "b1"} else row(topics, noise)
    if state.note:
        yield Text(state.note, "note")


def body(state: State) -> Blocks:
    return [Stage(), underflow(round(state.stepping_p, 3))] if state.topic == LEMMAS else [Stage()]


SCREEN = Screen(
    name="algorithms",
    blank=lambda *_: State(),
    fields=FIELDS,
    controls=controls,
    body=body,
    scene=algorithms_scene,
    on_stage=events.on_stage,
    on_slide=on_slide,
    keep=events.keep,
    refresh=events.refresh,
    resume=events.resume,
)
