"""The stage's script and style sheet, as text that works wherever it is pasted."""

import re
from importlib.resources import files

from noisyviz.stage.palette import css_variables

WEB = files(__package__) / "web"


def script(host: str) -> str:
    """The stage and the module that hosts it, as one module.

    A pasted module cannot import its neighbours, so they are joined and their imports dropped.
    """
    modules = sorted((file for file in WEB.iterdir() if file.name.endswith(".js")), key=str)
    joined = "\n".join([*(module.read_text("utf-8") for module in modules), host])
    return re.sub(r"^import [^;]*;", "", joined, flags=re.MULTILINE)


def style() -> str:
    return f".stage {{{css_variables()}}}\n" + (WEB / "stage.css").read_text("utf-8")
