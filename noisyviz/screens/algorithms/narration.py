"""One step of an algorithm in words, and the text that it leaves on its node."""

from fractions import Fraction

from noisyviz.model.paper.traces import Step
from noisyviz.model.trees.view import View
from noisyviz.stage.words import SIDES, equals, number, ones_text, superscript


def narrate(step: Step, view: View, is_on_a_tie: bool = False) -> tuple[str, list[str]]:
    """A tie's p is seldom a decimal, so there the two sides' Φ differ in their last digits."""
    shown, label = [number(value) for value in step.values], view.label(step.node)
    leaf = f"leaf {view.leaf_range(step.node).start + 1}"
    match step.found, [Fraction(value) for value in step.values]:
        case "c", [c]:
            return f"c {equals(c)}: what a 1 weighs, next to a 0.", []
        case "power", [exponent, power]:
            return f"c{superscript(int(exponent))} {equals(power)} goes in the table.", []
        case "phi", [_]:
            return f"A leaf that shows {label} has Φ = {'c' if label else 1}.", shown
        case "phi", [phi, _, _]:
            product = f"({shown[1]} + {shown[2]}) × {'c' if label else 1}"
            return f"Φ = {product} {equals(phi)}.", shown[:1]
        case "count", [ones]:
            return f"The path down to here has {ones_text(int(ones))}.", shown
        case "sum", [ones, total]:
            term = f"c{superscript(int(ones))}"
            return f"Look up {term} and add it: Φ so far {equals(total)}.", [term]
        case "side", [left, right]:
            if left == right or (is_on_a_tie and len(step.node) == 1):
                return f"Both sides have Φ {equals(left)}: they tie, so either will do.", []
            side, lead = SIDES[step.node[-1]], number(abs(left - right))
            if shown[0] == shown[1]:
                return f"Both have Φ ≈ {shown[0]}, but {side} leads by {lead}: go {side}.", []
            return f"Left has Φ {equals(left)} and Right has Φ {equals(right)}: go {side}.", []
        case "most", [ones, count]:
            which = leaf if count == 1 else f"{leaf}, or any of the {count} leaves that tie"
            return f"The best path has {ones_text(int(ones))}: choose {which}.", []
        case "l and w", _:
            for_l, for_w = ("p", "1 − p") if label else ("1 − p", "p")
            rule = f"Its own {label} gives ℓ a factor {for_l} and w a factor {for_w}."
            return f"{rule} With all below it, ℓ = {shown[0]} and w = {shown[1]}.", shown
        case "theorem 4", [left, right]:
            formula = f"{shown[0]} / ({shown[0]} + {shown[1]})"
            return f"P(Left) = {formula} {equals(left / (left + right))}.", []
        case "label", _:
            return f"The larger of {shown[1]} and {shown[2]} is {shown[0]}.", []
        case "follow", [shows]:
            why = "it shows 1, so a prize lies that way" if shows else "there is no prize to find"
            return f"Go {SIDES[step.node[-1]]}: {why}.", []
    return f"The answer is {leaf}.", []
