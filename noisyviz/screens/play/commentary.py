"""What Play says about a round and a match, from their own numbers."""

from noisyviz.model.strategies.batch import Batch
from noisyviz.model.trees.tree import Path
from noisyviz.play.duel import Duel
from noisyviz.play.hiding import Hiding
from noisyviz.play.levels import Level
from noisyviz.play.match import Match, score
from noisyviz.play.rounds import Choice, Outcome, Round
from noisyviz.play.rules import DUEL, DUELLISTS, FOG, FULL_SKILL, HIDE, LEAF, SIDE, Rules, opponents
from noisyviz.screens.play.duel_commentary import YOU, Names, play_of, within
from noisyviz.stage.percentages import percentage, percentages_apart
from noisyviz.stage.words import SIDES, counted, ones_text

QUESTIONS = {
    SIDE: "Which side hides the prize?",
    LEAF: "Which leaf hides the prize?",
    FOG: "Which way?",
}
SKILL = (
    f"Skill is {FULL_SKILL} a round, less the percentage points of chance that a choice gave up. "
    "Luck plays no part in it."
)


def chance_text(chance: float, rules: Rules) -> str:
    """With any noise nothing is certain, though a float may round to 1."""
    is_exact = rules.noise == 0 or rules.game == HIDE
    return percentage(chance if is_exact else min(chance, 1 - 1e-9), decimals=0)


def stars_text(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)


def player_names(match: Match) -> Names:
    rules = match.rules
    if rules.is_for_two:
        return Names("Player One", "Player Zero")
    if match.level:
        return Names(YOU, match.level.name)
    return Names(YOU, DUELLISTS[rules.opponent].title if rules.game == DUEL else "Computer")


def opponent_name(match: Match) -> str:
    return player_names(match).zero


def against(rules: Rules) -> str:
    """The opponent in a free match."""
    if rules.is_for_two:
        return "for two players"
    ahead = (
        f", who looks {counted(rules.lookahead, 'move', 'moves')} ahead" if rules.lookahead else ""
    )
    return f"against {opponents(rules.game)[rules.opponent].title}{ahead}"


def briefing(played: Round) -> str:
    rules = played.rules
    wrong = "with a secret chance" if rules.noise is None else f"{100 * rules.noise:g}% of the time"
    text = f"Ones should mark the path to the prize, but each label is wrong {wrong}."
    if rules.game == FOG:
        return f"{text} You see {counted(rules.sight, 'level', 'levels')} ahead."
    if priors := played.dealt.view.priors:
        side, weight = SIDES[_favoured(played)], max(priors.values())
        return f"{text} Before any label is read, {side} is {weight} times as likely."
    return text


def _favoured(played: Round) -> int:
    view = played.dealt.view
    return view.tree.path(max(view.priors, key=view.priors.__getitem__))[0]


def deception(told: Round, name: str) -> str:
    """How the labels looked to an opponent who had been lied to."""
    (choice,), (side,) = told.computer.choices, told.computer.path
    if choice.was_tie:
        return f"The sides looked equally likely, so {name} tossed a coin. That earns half."
    return f"From the labels, {name} gave {SIDES[side]} {_had(choice, told.rules)}, and went there."


def solution(played: Hiding) -> str:
    leaf = played.dealt.view.leaf_range(played.solution.path).start + 1
    lies = " and ".join(map(_node_name, played.solution.lies))
    return f"One way to fool it: hide at leaf {leaf}, and lie at the nodes {lies}."


def _node_name(path: Path) -> str:
    return "-".join(SIDES[step] for step in path)


def missed(worst: Match) -> str:
    """Of a match as it stood after its costliest round."""
    if isinstance(played := worst.round, Hiding):
        facts = f"{solution(played)} Those lies are ringed."
    elif isinstance(played, Duel):
        people = enumerate(outcomes[-1] for outcomes in worst.judged)
        facts = " ".join(play_of(played, each, side, player_names(worst)) for side, each in people)
    else:
        facts = FACTS[worst.rules.game](played, worst.outcomes()[0][-1]) + "."
    lesson = f" {worst.level.lesson}" if worst.level else ""
    cost = "cost most" if worst.rules.is_for_two else "cost you most"
    return f"Round {worst.number} {cost}. {facts[0].upper()}{facts[1:]}{lesson}"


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
        judgement = "Lucky" if outcome.won else "Not the best choice"
    elif rules.game == LEAF and choice.chance < 0.5 - 1e-9:
        luck = "and lucky" if outcome.won else "but the odds were against it"
        judgement = f"A good decision, {luck}"
    else:
        judgement = "A good decision" if outcome.won else "A good decision, but unlucky"
    return f"{judgement}: {FACTS[rules.game](played, outcome)}."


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
    if priors := played.dealt.view.priors:
        head_start = (
            f"{SIDES[_favoured(played)]} began with a head start of ×{max(priors.values())}"
        )
        return f"{had}. Its best path shows {ones_text(mine)}, against {other}, and {head_start}"
    if mine == other:
        return f"{had}; each side's best path shows {ones_text(mine)}, so the other paths decide"
    best_path = f"its best path shows {ones_text(mine)}, against {other} on the other side"
    if (mine > other) != choice.was_best:
        return f"{had}; {best_path}, but the other paths outweigh that"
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


FACTS = {SIDE: _side_facts, LEAF: _leaf_facts, FOG: _fog_facts}


def result(match: Match) -> tuple[str, str]:
    """A headline about wins, and a sentence about skill and luck."""
    (player, computer), names = map(score, match.outcomes()), player_names(match)
    tally = f"{player.wins} to {computer.wins}"
    if player.wins == computer.wins:
        headline = f"A draw, {tally}"
    elif match.rules.is_for_two:
        fewer, more = sorted([player.wins, computer.wins])
        headline = f"{names[computer.wins == more]} won, {more} to {fewer}"
    else:
        headline = f"You {'won' if player.wins > computer.wins else 'lost'}, {tally}"
    wins = f"{player.expected_wins:.1f} wins on average"
    skill = f"The computer's skill was {computer.skill:,}. "
    worth = f"Your choices were worth {wins}, and you got {player.wins}"
    if match.rules.game == DUEL:
        skill = "" if match.rules.is_for_two else f"{names.zero}'s skill was {computer.skill:,}. "
        worth = f"The leaves reached would give {within(names.one)} {wins}, and gave {player.wins}"
    return headline, f"{skill}{worth}; any difference is luck."


def level_result(match: Match, level: Level) -> tuple[str, str]:
    """For a pass: a headline about skill, and a sentence about the opponent and the next star."""
    player, computer = map(score, match.outcomes())
    stars = level.stars(player.skill)
    if level.rules.game == HIDE:
        fooled = sum(each.chance == 1 for each in match.outcomes()[0])
        headline = f"You fooled {level.name}!"
        facts = f"You fooled it outright in {fooled} of {level.rounds} rounds."
    else:
        verb = "beat" if player.skill > computer.skill else "matched"
        headline = f"You {verb} {level.name}!" if player.skill >= computer.skill else "Passed!"
        facts = f"{level.name}'s skill was {computer.skill}."
    if stars < len(level.marks):
        return headline, f"{facts} The next star takes {level.marks[stars]}."
    return headline, f"{facts} Nobody can do better than you did."
