"""A still picture of a tree, as a file."""

from os import PathLike

from noisyviz.formats.disk import as_path, write_files
from noisyviz.formats.limits import drawable
from noisyviz.model.errors import InputError, quoted
from noisyviz.model.noise import Noise, exact_noise
from noisyviz.model.trees.dealing import checked_prize
from noisyviz.model.trees.tree import Path
from noisyviz.model.trees.view import AnyView, checked_view

PNG_SCALE = 2


def save_picture(
    view: AnyView, path: str | PathLike[str], p: Noise | None = None, prize: Path | None = None
) -> None:
    """Write an .svg or a .png. `p` adds the posteriors, and `prize` the true labels."""
    from noisyviz.stage.still import FONTS, still  # Here, so that `import noisyviz` stays quick.

    view, target = drawable(checked_view(view)), as_path(path)
    if (ending := target.suffix.lower()) not in {".svg", ".png"}:
        raise InputError(
            f"A picture's name must end in .svg or .png, unlike {quoted(target.name)}."
        )
    svg = still(
        view,
        None if p is None else exact_noise(p, "A picture's noise p", most=0.5),
        None if prize is None else checked_prize(view, prize),
    )
    write_files({target: svg.encode() if ending == ".svg" else _as_png(svg, FONTS)})


def _as_png(svg: str, fonts: str) -> bytes:
    from resvg_py import svg_to_bytes

    # Where it finds no font, resvg silently leaves the text out.
    text = f'<text y="9" font-family="{fonts}">1</text>'
    digit = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{text}</svg>'
    if svg_to_bytes(digit) == svg_to_bytes(digit, skip_system_fonts=True):
        raise InputError(f"A PNG needs one of these fonts: {fonts}. Install one, or save an .svg.")
    return svg_to_bytes(svg, zoom=PNG_SCALE)
