"""Five questions about winning, answered with the current machines' numbers."""

from collections.abc import Iterable
from fractions import Fraction

from noisyviz.model.lecture.machines import Machines
from noisyviz.screens.machines.state import NAMES

STREAK = 10


def five_questions(machines: Machines) -> list[str]:
    """Markdown. Machine i has prior π_i and win rate p_i."""
    first = float(machines.chance_of_win(machines.posterior(0, 0)))
    terms = _weighted(machines.prior, machines.rates)
    opening = (
        "**1. Will the first pull win?** Weigh each machine's win rate $p_i$ by its prior "
        "$\\pi_i$:\n\n" + rf"$P(W_1) = \sum_i \pi_i p_i = {terms} \approx {first:.4g}$"
    )
    if not first:
        return [opening, "No possible machine ever wins, so there is no win to learn from."]
    after_one = machines.posterior(1, 0)
    second = float(machines.chance_of_win(after_one))
    rates = {rate for rate, prior in zip(machines.rates, machines.prior, strict=True) if prior}
    why = (
        f"That is more than {first:.4g}. The machine has not changed, but a win moves belief "
        "toward the better ones. "
        "The gain is the win rate's variance under the prior, divided by its mean."
        if len(rates) > 1
        else "That is no change: the possible machines are alike, so a win says nothing."
    )
    best = " and ".join(NAMES[i] for i in machines.most_likely(STREAK, 0))
    return [
        opening,
        "**2. After one win, which machine?** Bayes' rule:\n\n" + _after_wins(machines, 1),
        "**3. After one win, will the next pull win?** Weigh by the posterior instead:\n\n"
        rf"$P(W_2 \mid W_1) = {_weighted(after_one, machines.rates)} \approx {second:.4g}$"
        f"\n\n{why}",
        "**4. After two wins?** Pulls are independent once the machine is known, so the "
        "likelihoods multiply:\n\n" + _after_wins(machines, 2),
        f"**5. After a long streak?** With {STREAK} wins the MAP rule picks {best}:\n\n"
        f"{_after_wins(machines, STREAK)}\n\nNext to the best possible machine, every worse one "
        "shrinks by a constant factor with each win. So in the limit: "
        f"{_listed(machines.after_endless_wins())}.",
    ]


def _weighted(weights: Iterable[float | Fraction], rates: Iterable[Fraction]) -> str:
    pairs = zip(weights, rates, strict=True)
    return " + ".join(
        rf"{{{float(weight):.3g} \times {float(rate):.4g}}}" for weight, rate in pairs
    )


def _after_wins(machines: Machines, wins: int) -> str:
    power, evidence = ("", "W_1") if wins == 1 else (f"^{{{wins}}}", rf"\text{{{wins} wins}}")
    total = float(machines.chance_of_wins(wins))
    return (
        rf"$P(i \mid {evidence}) = \pi_i p_i{power} / \sum_j \pi_j p_j{power} \approx "
        rf"\pi_i p_i{power} / {total:.4g}$, which gives {_listed(machines.posterior(wins, 0))}."
    )


def _listed(chances: Iterable[float]) -> str:
    return ", ".join(f"{name}: {chance:.4g}" for name, chance in zip(NAMES, chances, strict=False))
