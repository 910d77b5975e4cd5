"""How a notebook shows a tree: live where it is trusted, and still where it is not."""

from base64 import b64encode
from html import escape

from noisyviz.formats.limits import drawable
from noisyviz.model.errors import InputError
from noisyviz.model.noise import exact_noise
from noisyviz.model.trees.dealing import Deal
from noisyviz.model.trees.shared_subtrees import SharedView
from noisyviz.model.trees.view import AnyView
from noisyviz.stage.scene import Visibility, build_scene
from noisyviz.stage.standalone import standalone_html
from noisyviz.stage.still import still

NOISE = 0.25


def notebook_html(shown: AnyView | Deal) -> str:
    view, prize = (shown.view, shown.prize) if isinstance(shown, Deal) else (shown, None)
    try:
        drawable(view)
        # A constructed tree's flips crowd together.
        visible, may_stretch = Visibility(prize=prize), isinstance(view, SharedView)
        scenes = [build_scene(view, NOISE, visible, (), n, may_stretch) for n in (False, True)]
    except InputError as error:
        return f"<pre>{escape(repr(shown))}</pre><p>{escape(str(error))}</p>"
    svg = b64encode(still(view, exact_noise(NOISE), prize).encode()).decode()
    # An untrusted notebook strips the frame, which uncovers the image. It would strip an <svg> too.
    return (
        "<style>iframe + .noisyviz-still { display: none }</style>"
        '<iframe title="A noisy tree" sandbox="allow-scripts" '
        'style="width:100%; height:540px; border:0" '
        f'srcdoc="{escape(standalone_html(scenes))}"></iframe>'
        f'<img class="noisyviz-still" alt="A noisy tree" src="data:image/svg+xml;base64,{svg}">'
    )
