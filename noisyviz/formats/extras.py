"""Columns and attributes that are not ours: one that could be meant to count is asked about.

Each is a *note* for the user otherwise, so that nothing is passed over in silence.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import exact_noise

CHANCE = r"^p$|^pr$|\bprob(?!lem|e\b)|chance|likel|odds|percent|%"
HINTS = {
    "noise": rf"noise|error|\berr\b|flip|wrong|false|reliab|accura|confiden|trust|{CHANCE}",
    "prior": rf"prior(?!it)|weight|belief|base rate|{CHANCE}",
}
# Only a name can suggest these, since few files have them.
SENSOR_HINTS = {"miss": r"\bmiss(?!ing|ion)|false neg", "false_alarm": "false (?:alarm|pos)"}
MOST_NAMED = 5


def words_of(name: object) -> str:
    """Parent_ID, parent.id and “parent id” are one name."""
    return " ".join(re.sub(r"[_.-]", " ", str(name)).casefold().split())


def passed_over(
    kind: str, extras: Mapping[str, Iterable[object]], present: Collection[str] = ()
) -> list[str]:
    """`extras` has each one's values, and `present` says which of our own are there anyway."""
    filled = {}
    for name, values in extras.items():
        if texts := {str(value).strip() for value in values if value is not None} - {""}:
            filled[name] = texts
    for name, texts in filled.items():
        absent = [meant for meant in HINTS if meant not in present]
        words = words_of(name)
        rates = [
            each
            for each, hint in SENSOR_HINTS.items()
            if each not in present and re.match(hint, words)
        ]
        if meanings := rates or _could_be(words, texts, absent):
            fix = "call it that" if present else "set it on the nodes under that name"
            raise InputError(
                f"There is {'an' if kind[0] in 'aeiou' else 'a'} {kind} {quoted(name)}. "
                f"Is that {' or '.join(map(quoted, meanings))}? If so, {fix}. "
                "If not, put “notes” in front of its name."
            )
    if not filled:
        return []
    more = f" and {len(filled) - MOST_NAMED:,} more" * (len(filled) > MOST_NAMED)
    names = ", ".join(map(quoted, list(filled)[:MOST_NAMED]))
    return [f"Passed over the {kind}{'s' * (len(filled) > 1)} {names}{more}."]


def _could_be(name: str, texts: set[str], meanings: list[str]) -> list[str]:
    if name.startswith("note") or name in {"x", "y"}:
        return []
    by_name = [
        meant
        for meant in meanings
        if re.search(HINTS[meant], name) or get_close_matches(name, [meant], cutoff=0.8)
    ]
    is_ours = any(re.search(hint, name) for hint in HINTS.values())
    return by_name or (meanings if not is_ours and _are_chances(texts) else [])


def _are_chances(texts: set[str]) -> bool:
    """Such values give a column away in any language."""
    try:
        numbers = (text.replace(",", ".") for text in texts if text.lower() not in {"na", "nan"})
        return bool({exact_noise(number) for number in numbers} - {0, 1})
    except InputError:
        return False
