"""What Play says about a round and a match, from their own numbers."""

from noisyviz.model.strategies.batch import Batch
from noisyviz.play.match import Score
from noisyviz.play.rounds import Choice, Outcome, Round
from noisyviz.play.rules import FOG, LEAF, SIDE, Rules
from noisyviz.stage.percentages import percentage, percentages_apart
from noisyviz.stage.words import SIDES, counted, ones_text

QUESTIONS = {
    SIDE: "Which side hides the prize?",
    LEAF: "Which leaf hides the prize?",
    FOG: "Which way?",
}


def chance_text(chance: float, rules: Rules) -> str:
    """With any noise nothing is certain, though a float may round to 1."""
    return percentage(chance if rules.noise == 0 else min(chance, 1 - 1e-9), decimals=0)


def points(given_up: float) -> str:
    """Probability given up, in percentage points."""
    return "<1" if 0 < given_up < 0.005 else f"{100 * given_up:.0f}"


def briefing(rules: Rules) -> str:
    wrong = "with a secret chance" if rules.noise is None else f"{100 * rules.noise:g}% of the time"
    fog = f" You see {counted(rules.sight, 'level', 'levels')} ahead." if rules.game == FOG else ""
    return f"Ones should mark the path to the prize, but each label is wrong {wrong}.{fog}"


def reasoning(played: Round, outcome: Outcome) -> str:
    """It judges and quotes one decision, with the chance that it had on what could be seen."""
    rules, fork = played.rules, _telling_fork(played, outcome)
    choice = outcome.choices[fork]
    if rules.noise == 0.5:
        return "At this noise the labels are coin tosses, so every move is as good as any other."
    if all(each.was_tie for each in outcome.choices):
        moves = "at every fork both ways" if rules.game == FOG else "every move"
        return f"Nothing to choose: {moves} had the same chance, {_had(choice, rules)}."
    if not choice.was_best:
        judgement = "Lucky" if outcome.won else "There was a better choice"
    elif rules.game == LEAF and choice.chance < 0.5 - 1e-9:
        luck = "and lucky" if outcome.won else "but the odds were against it"
        judgement = f"A good decision, {luck}"
    else:
        judgement = "A good decision" if outcome.won else "A good decision, but unlucky"
    facts = {SIDE: _side_facts, LEAF: _leaf_facts, FOG: _fog_facts}[rules.game]
    return f"{judgement}: {facts(played, outcome)}."


def _telling_fork(played: Round, outcome: Outcome) -> int:
    """The costliest mistake, or else the step that lost the trail, or else the riskiest."""
    choices, forks = outcome.choices, range(len(outcome.choices))
    if mistakes := [fork for fork in forks if not choices[fork].was_best]:
        return max(mistakes, key=lambda fork: choices[fork].given_up)
    if outcome.won or played.rules.game != FOG:
        return min(forks, key=lambda fork: choices[fork].chance)
    return next(fork for fork in forks if outcome.path[fork] != played.dealt.prize[fork])


def _had(choice: Choice, rules: Rules) -> str:
    """Of one of two ways, only a tie is called 50%."""
    text = chance_text(choice.chance, rules)
    if text != "50%" or choice.was_tie:
        return text
    return f"just {'over' if choice.was_best else 'under'} 50%"


def _side_facts(played: Round, outcome: Outcome) -> str:
    (side,), (choice,) = outcome.path, outcome.choices
    paths = Batch.of(played.dealt.view).ones.reshape(2, -1)
    mine, other = int(paths[side].max()), int(paths[1 - side].max())
    had = f"{SIDES[side]} had {_had(choice, played.rules)}"
    if mine == other:
        return f"{had}; each side's best path shows {ones_text(mine)}, so the other paths decide"
    best_path = f"its best path shows {ones_text(mine)}, against {other} on the other side"
    if (mine > other) != choice.was_best:
        return f"{had}; {best_path}, but that is not the whole story"
    return f"{had}, as {best_path}"


def _leaf_facts(played: Round, outcome: Outcome) -> str:
    view, (choice,) = played.dealt.view, outcome.choices
    mine = sum(view.label(outcome.path[:steps]) for steps in range(view.depth + 1))
    yours, best = (chance_text(each, played.rules) for each in (choice.chance, choice.best_chance))
    if choice.was_best:
        others = "no leaf had a better chance"
    else:
        if yours == best:
            yours, best = percentages_apart(choice.chance, choice.best_chance)
        others = f"the best had {best}, with {ones_text(int(Batch.of(view).ones.max()))}"
    return f"your leaf had {yours}, with {ones_text(mine)} on its path, and {others}"


def _fog_facts(played: Round, outcome: Outcome) -> str:
    choice = outcome.choices[fork := _telling_fork(played, outcome)]
    what = "the riskiest" if outcome.won else "the one that lost the trail"
    blameless = f"no step had a better alternative, and {what}"
    step = blameless if choice.was_best else "your costliest step"
    had = _had(choice, played.rules)
    return f"{step} was at fork {fork + 1}, where your way had {had} on what you could see"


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
