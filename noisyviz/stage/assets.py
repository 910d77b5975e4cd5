"""The stage's script and style sheet, as text that works wherever it is pasted."""

import re
from importlib.resources import files

from noisyviz.stage.palette import css_variables
from noisyviz.stage.parts import as_json, packed
from noisyviz.stage.percentages import percentage_table

WEB = files(__package__) / "web"


def script(host: str) -> str:
    """The stage and the module that hosts it, as one module.

    A pasted module cannot import its neighbours, so they are joined and their imports dropped.
    """
    tables = [(packed(starts), texts) for starts, texts in map(percentage_table, (0, 1))]
    joined = f"const PERCENTAGES = {as_json(tables).decode()};\n{_joined('.js')}\n{host}"
    return re.sub(r"^import [^;]*;", "", joined, flags=re.MULTILINE)


def style(coloured: str = ".stage") -> str:
    """The palette is defined on the elements that `coloured` selects."""
    return f"{css_variables(coloured)}\n{_joined('.css')}"


def _joined(ending: str) -> str:
    found = sorted((file for file in WEB.iterdir() if file.name.endswith(ending)), key=str)
    return "\n".join(file.read_text("utf-8") for file in found)
