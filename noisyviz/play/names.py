"""A student's name: as it is shown, and as it is told apart from the others."""

import re
from unicodedata import category, normalize

from noisyviz.model.errors import InputError

LONGEST_NAME = 30
BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# Unseen themselves, these shape the letter or emoji before them: joiners, selectors, flags' tags.
SHAPERS = "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]"


def printable(typed: str) -> str:
    """Without the invisible characters that shape nothing."""
    spaced = " ".join(BLANK_LETTERS.sub("", normalize("NFC", typed[:1000])).split())
    kept = "".join(
        each
        for each in spaced
        if category(each) not in {"Cc", "Cf", "Cs", "Co"} or re.match(SHAPERS, each)
    )
    return " ".join(re.sub(rf"(^|(?<= )){SHAPERS}+", "", kept).split())


def student_name(typed: str) -> str:
    name = printable(typed)
    if len(name) > LONGEST_NAME or all(category(each)[0] == "M" for each in folded(name)):
        raise InputError(f"Type a name of 1 to {LONGEST_NAME} characters.")
    return name


def folded(name: str) -> str:
    """The same for two names that could pass for each other."""
    return re.sub(f"{SHAPERS}| ", "", normalize("NFKC", name).casefold())
