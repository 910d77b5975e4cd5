"""The opponents' faces. Pale heads with dark lines show on a light page and on a dark one."""

from noisyviz.play.levels import Level

BOX = '<rect x="10" y="17" width="44" height="42" rx="9"/>'
BALL = '<circle cx="32" cy="37" r="23"/>'
AERIAL = '<path d="M32 17V9" stroke="#7d8799"/><circle cx="32" cy="7" r="4"/>'
SMILE = '<path d="M24 48q8 7 16 0" fill="none"/>'
GRILLE = '<path d="M22 47h20v6H22zM29 47v6M35 47v6" fill="#fff"/>'


def _eye(x: int, y: int, size: int = 6) -> str:
    white = f'<circle cx="{x}" cy="{y}" r="{size}" fill="#fff"/>'
    return f'{white}<circle cx="{x}" cy="{y}" r="{size / 4}" fill="#1c2330"/>'


EYES = _eye(23, 34) + _eye(41, 34)
# By name: a colour, and the shapes.
FACES = {
    "Flipbot": (
        "#f2cf5b",
        f'<ellipse cx="46" cy="7" rx="8" ry="4"/>{BALL}{_eye(23, 33, 7)}{_eye(42, 35, 4)}{SMILE}',
    ),
    "Peekaboid": (
        "#9fdcc8",
        f'{AERIAL}{BOX}{EYES}<path d="M4 37h56v24H4zM4 49h56M22 37v12M42 37v12M32 49v12" '
        'fill="#d9a68c"/>',
    ),
    "Tallytron": (
        "#b9c6f2",
        f'{AERIAL}{BOX}{EYES}<path d="M24 45v10m5-10v10m6-10v10m5-10v10M20 53l24-6"/>',
    ),
    "Hoptoad": (
        "#a8d672",
        f'<ellipse cx="32" cy="40" rx="28" ry="19"/>{_eye(19, 21, 9)}{_eye(45, 21, 9)}'
        '<path d="M15 41q17 15 34 0" fill="none"/>',
    ),
    "Blankbot": (
        "#d5dae3",
        f'<path d="M4 31h56v14H4z"/>{BOX}{EYES}<path d="M17 34a6 6 0 0 1 12 0z'
        'M35 34a6 6 0 0 1 12 0zM25 50h14"/>',
    ),
    "Fogmoth": (
        "#d8c4ee",
        '<path d="M32 36Q0 2 3 36q-2 34 29 6q31 28 29-6Q64 2 32 36z"/>'
        '<path d="M29 21Q26 8 19 6M35 21Q38 8 45 6" fill="none" stroke="#7d8799"/>'
        f'<ellipse cx="32" cy="38" rx="15" ry="19"/>{_eye(25, 34)}{_eye(39, 34)}'
        '<circle cx="32" cy="48" r="2"/>',
    ),
    "Beelinebird": (
        "#f5a08c",
        f'<path d="M22 18 20 4l10 7 6-9 6 16z"/>{BALL}{EYES}'
        '<path d="M15 24l13 5M49 24l-13 5"/><path d="M24 43h16l-8 17z" fill="#f2cf5b"/>',
    ),
    "Trustopus": (
        "#f3b3d6",
        '<path d="M11 32a21 24 0 0 1 42 0q0 14 8 22-9 7-14-3-2 16-11 3-4 12-8 0-9 13-11-3'
        f'-5 10-14 3 8-8 8-22z"/>{_eye(23, 28, 7)}{_eye(41, 28, 7)}'
        '<path d="M26 41q6 6 12 0" fill="none"/>',
    ),
    "Sniffdroid": (
        "#e3bd8f",
        f'{BOX}<path d="M14 16Q-1 18 4 44q12-2 10-28zM50 16q15 2 10 28-12-2-10-28z" '
        f'fill="#a87c4f"/>{EYES}<ellipse cx="32" cy="45" rx="5" ry="3" fill="#1c2330"/>'
        '<path d="M24 52q5 4 8-3 3 7 8 3" fill="none"/>',
    ),
    "Bayes-o-Matic": (
        "#9fd0f0",
        f'{BOX}<path d="M16 17 13 4l11 6 8-8 8 8 11-6-3 13z" fill="#f2cf5b"/>{EYES}{GRILLE}',
    ),
    "Pouncecat": (
        "#f7b877",
        f'<path d="M11 30 9 5l19 11zM53 30l2-25-19 11z"/>{BALL}{EYES}'
        '<path d="M29 43h6l-3 4z" fill="#1c2330"/><path d="M25 51q5 3 7-4 2 7 7 4" fill="none"/>'
        '<path d="M2 42l16 3M3 52l15-3M62 42l-16 3M61 52l-15-3" stroke="#7d8799"/>',
    ),
    "Rookbot": (
        "#c9d6c0",
        '<path d="M9 5h10v7h8V5h10v7h8V5h10v15l-5 4 2 31h5v6H7v-6h5l2-31-5-4z"/>'
        f"{_eye(24, 32)}{_eye(40, 32)}{GRILLE}",
    ),
}


def face(level: Level) -> str:
    colour, shapes = FACES[level.name]
    lines = 'stroke="#1c2330" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"'
    return f'<svg {frame} fill="{colour}" {lines}>{shapes}</svg>'
