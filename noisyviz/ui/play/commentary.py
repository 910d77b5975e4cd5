"""What Play says about a round and a match, from their own numbers."""

from noisyviz.model.batch import Batch
from noisyviz.play.match import Score
from noisyviz.play.rounds import Outcome, Round
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules
from noisyviz.stage.words import SIDES, counted, ones_text, percentage

QUESTIONS = {
    SIDE: "Which side hides the prize?",
    LEAF: "Which leaf hides the prize?",
    FOG: "Which way?",
}


def chance_text(chance: float) -> str:
    return percentage(chance, decimals=0)


def points(given_up: float) -> str:
    """Probability given up, in percentage points."""
    return "<1" if 0 < given_up < 0.005 else f"{100 * given_up:.0f}"


def briefing(rules: Rules) -> str:
    wrong = "with a secret chance" if rules.noise is None else f"{100 * rules.noise:g}% of the time"
    fog = f" You see {counted(rules.sight, 'level', 'levels')} ahead." if rules.game == FOG else ""
    return f"Ones should mark the path to the prize, but each label is wrong {wrong}.{fog}"


def reasoning(played: Round, outcome: Outcome) -> str:
    if played.rules.noise == 0.5:
        return "At this noise the labels are coin tosses, so every move is as good as any other."
    if all(choice.was_tie for choice in outcome.choices):
        return f"Either was fine: every move had the same chance, {chance_text(outcome.chance)}."
    if not all(choice.was_best for choice in outcome.choices):
        judgement = "Lucky" if outcome.won else "There was a better choice"
    elif outcome.won == (outcome.chance > 0.5):
        judgement = (
            "A good decision" if outcome.won else "A good decision, but the odds were against it"
        )
    else:
        judgement = "A good decision, and lucky" if outcome.won else "A good decision, but unlucky"
    facts = {SIDE: _side_facts, LEAF: _leaf_facts, FOG: _fog_facts}[played.rules.game]
    return f"{judgement}: {facts(played, outcome)}."


def _side_facts(played: Round, outcome: Outcome) -> str:
    (side,), (choice,) = outcome.path, outcome.choices
    paths = Batch.of(played.dealt.view).ones.reshape(2, -1)
    mine, other = int(paths[side].max()), int(paths[1 - side].max())
    had = f"{SIDES[side]} had {chance_text(choice.chance)}"
    if round(100 * choice.chance) == 50 and choice.chance != 0.5:
        had = f"{SIDES[side]} had {'at least' if choice.was_best else 'just under'} 50%"
    if mine == other:
        return f"{had}; each side's best path shows {ones_text(mine)}, so the other paths decide"
    best_path = f"its best path shows {ones_text(mine)}, against {other} on the other side"
    if (mine > other) != choice.was_best:
        return f"{had}; {best_path}, but that is not the whole story"
    return f"{had}, as {best_path}"


def _leaf_facts(played: Round, outcome: Outcome) -> str:
    view, (choice,) = played.dealt.view, outcome.choices
    mine = sum(view.label(outcome.path[:steps]) for steps in range(view.depth + 1))
    yours = f"your leaf had {chance_text(choice.chance)}, with {ones_text(mine)} on its path"
    if choice.was_best:
        return f"{yours}, and no leaf had a better chance"
    most = Batch.of(view).ones.max()
    return (
        f"{yours}, and the best had {chance_text(choice.best_chance)}, with {ones_text(int(most))}"
    )


def _fog_facts(played: Round, outcome: Outcome) -> str:
    choices = outcome.choices
    if mistakes := [fork for fork, choice in enumerate(choices) if not choice.was_best]:
        fork, what = max(mistakes, key=lambda each: choices[each].given_up), "your costliest step"
    elif outcome.won:
        fork, what = min(range(len(choices)), key=lambda each: choices[each].chance), "the riskiest"
    else:
        astray = [step != turn for step, turn in zip(outcome.path, played.dealt.prize, strict=True)]
        fork, what = astray.index(True), "the one that lost the trail"
    lead = "" if mistakes else "no step had a better alternative, and "
    chance = chance_text(choices[fork].chance)
    return f"{lead}{what} was at fork {fork + 1}, where your way had {chance} on what you could see"


def result(player: Score, computer: Score) -> tuple[str, str]:
    """A headline about wins, and a sentence about skill and luck."""
    tally = f"{player.wins} to {computer.wins}"
    if player.wins == computer.wins:
        headline = f"A draw, {tally}"
    else:
        headline = f"You {'won' if player.wins > computer.wins else 'lost'}, {tally}"
    mine, theirs = points(player.given_up), points(computer.given_up)
    if mine == theirs:
        skill = "On skill you were level"
    else:
        leader = "you were" if player.given_up < computer.given_up else "the computer was"
        skill = f"On skill {leader} ahead"
    return headline, (
        f"{skill}: you gave up {mine} percentage points and the computer {theirs}. "
        f"Your choices were worth {player.expected_wins:.1f} wins on average, and you got "
        f"{player.wins}; any difference is luck."
    )
