"""How a dealt tree came to be: a prize is hidden, its path lights, errors land, the truth fades."""

from noisyviz.formats.recipe import Dealt
from noisyviz.model.trees.dealing import wrong_count
from noisyviz.screens.explore.state import State
from noisyviz.stage.parts import Action, Node, Panel, Scene, leads_to
from noisyviz.stage.tree import tree_part
from noisyviz.stage.words import counted

ONWARD = "Hide it for me", "Let the noise strike", "Hide the truth", "Done"
MOTIONS = "", "path", "errors", "fading"


def replay_scene(state: State, narrow: bool) -> Scene:
    view, prize, source, step = state.view, state.recipe.prize, state.recipe.source, state.replay
    assert prize is not None and isinstance(source, Dealt)  # noqa: PT018

    def shown(node: Node) -> Node:
        is_move, is_on_path = step == 1 and node.kind == "leaf", leads_to(node.path, prize)
        label = {1: "", 2: int(is_on_path)}.get(step, node.label)
        is_chosen = step == 2 and is_on_path
        return node.but(
            label=label, is_chosen=is_chosen, is_move=is_move, is_fixed=not is_move, about=None
        )

    tree = tree_part(view, state.zoom, narrow, prize if step > 2 else None)
    tree = tree.but(
        nodes=list(map(shown, tree.nodes)), label_key="true label" if step == 2 else None
    )
    own = ", unless it has a rate of its own" * bool(view.noises)
    headline, remark = [
        ("Hide a prize", "Choose one of the circles along the bottom. They are the tree's leaves."),
        ("Its path lights up", "Every circle on the way down to it gets a 1. All others get a 0."),
        (
            f"{counted(wrong_count(view, prize), 'label is', 'labels are')} struck",
            f"Each label flips with chance {100 * source.noise:g}%{own}. A ✕ marks those that did.",
        ),
        (
            "This is all that a player sees",
            "The prize is still there, and the labels are the only clue.",
        ),
    ][step - 1]
    actions = [Action(ONWARD[step - 1], {"type": "go", "by": 1}, "ArrowRight")]
    panel = Panel(headline, remark, actions, subject="replay", look="large")
    tree = tree.pinned(prize, "Prize", 0) if step == 2 else tree
    return Scene(tree, panel=panel, motion=MOTIONS[step - 1], lines_above=1.3)
