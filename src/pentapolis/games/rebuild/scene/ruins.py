"""The pictures of the zones. Each is 224 wide, and stands on the ground at a height of 140."""

from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from pentapolis.drawing.svg import group, path

OUTLINE = "#2a2026"
GROUND_LEVEL = 140

# A layer is a fill and a path. With a width as well, it is a stroke; with a width of 0, a fill
# that has no outline.
Layer = tuple[str, str] | tuple[str, str, float]


@dataclass(frozen=True)
class Ruin:
    sky: tuple[str, str]
    ground: str
    layers: tuple[Layer, ...]


def _disc(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def _panes(xs: range | tuple[int, ...], ys: tuple[int, ...], width: int, height: int) -> str:
    return "".join(f"M{x} {y}h{width}v{height}h-{width}z" for x in xs for y in ys)


def _weeds(*xs: int) -> Layer:
    return "#7da04a", "".join(f"M{x} 143l-4-8m4 8v-11m0 11l5-8" for x in xs), 1.8


def _stall(x: int, stripe: str) -> tuple[Layer, ...]:
    return (
        ("#5b3d2a", f"M{x + 5} 140V102M{x + 55} 140V102", 3),
        ("#9a6a3e", f"M{x + 1} 124h58v16h-58z"),
        ("#6d472a", f"M{x + 1} 132h58M{x + 20} 124v16M{x + 40} 124v16", 1),
        ("#f6e7c6", f"M{x + 6} 88h48l8 17l-6 5-6-4-5 9-6-9-7 4-6-4-7 4-5-5-4 8-6-7-6-1z"),
        (stripe, f"M{x + 7} 89h9l-4 16h-12zM{x + 25} 89h10l1 17h-12zM{x + 44} 89h9l7 16h-12z", 0),
    )


_MARKET = Ruin(
    ("#d9803f", "#fbdc94"),
    "#b08a5a",
    (
        (
            "#d8b07a",
            "M44 140V76l10-3 4 7 12-2V66h38l14-14 14 14h22l5 10 9-3 6 14 12 2 4 15 10 6v30z",
        ),
        ("#bd9160", "M158 67l5 10 9-3 6 14 12 2 4 15 9 6v28h-45z", 0),
        ("#4d3630", "M108 140v-34a14 14 0 0 1 28 0v34zM54 112V96a7 7 0 0 1 14 0v16z"),
        ("#f6ecd2", _disc(122, 73, 9)),
        (OUTLINE, "M122 67v6l4 3M84 66l3 8-4 5 3 6M150 66l-3 9 4 6", 1.2),
        *_stall(42, "#c2453a"),
        *_stall(142, "#2f7f7a"),
        ("#d9483b", _disc(156, 121, 3.5) + _disc(164, 121, 3.5) + _disc(160, 116, 3.5)),
        ("#c99a55", "M203 126h15v14h-15zM178 114h13v10h-13z"),
        ("#6d472a", "M203 126l15 14m0-14l-15 14", 1),
        _weeds(30, 106, 138),
    ),
)

_HOSPITAL = Ruin(
    ("#4f8f94", "#e3ecd0"),
    "#8b9388",
    (
        ("#cfd5cb", "M46 140V84h44v56zM150 140V78h18l4 9 10-2 3 12 11 3 2 12h6v28z"),
        ("#eef0e4", "M88 140V58h66v82z"),
        ("#c3cabf", "M144 59h9v80h-9z", 0),
        ("#9aa59d", "M84 54h74v6H84zM43 80h45v5H43z"),
        ("#2f9a6c", "M116 65h10v9h9v10h-9v9h-10v-9h-9V74h9z"),
        ("#36505a", _panes((53, 70), (92, 110), 11, 11) + _panes((96, 115, 134), (99,), 12, 10)),
        ("#36505a", _panes((159,), (90, 106), 10, 10) + "M108 140v-19h26v19z"),
        ("#c2453a", "M102 115h38l3 6H99z"),
        ("#b98d55", "M68 94l15 6M68 101l15-6M108 126l26 9M108 136l26-9", 2.5),
        ("#5d8f45", "M46 140v-38q5 4 4 12 8 2 6 10 9 3 8 16zM88 60q10 2 8 12-5 2-3 12-5-3-5-8z"),
        ("#f6f1df", "M160 137v-21h34l6 8 11 3v12z"),
        ("#d9703b", "M161 128h49v3h-49z", 0),
        ("#36505a", "M186 119h7l4 6h-11z"),
        ("#3a3236", _disc(171, 138, 5) + _disc(201, 140, 5, 3)),
        _weeds(34, 146, 216),
    ),
)

_PARK = Ruin(
    ("#6aa58a", "#f3edb0"),
    "#6f9a4c",
    (
        ("#86ad62", "M2 140v-16q40-20 86-6t134-8v30z", 0),
        (
            "#4a3a33",
            "M60 138V92m0 18L46 94l-2-12m2 12l-10-3m24 9l12-16 9-4m-9 4l-1-12M60 92l-5-16",
            3.5,
        ),
        ("#6b4630", "M148 140q6-18 3-42h14q-3 24 6 42z"),
        (
            "#3f7d42",
            "M124 104q-18-8-8-24 0-18 20-18 8-16 26-10 18-4 24 12 "
            "20 4 16 22 4 18-18 20-28 10-60-2z",
        ),
        ("#5fa04e", "M122 82q0-15 17-15 8-14 22-10 14-3 19 8-14 2-20 12-20-4-38 5z", 0),
        ("#d9483b", _disc(134, 92, 4) + _disc(160, 84, 4) + _disc(184, 92, 4) + _disc(150, 68, 4)),
        ("#a5533a", "M84 140l10-38 8 38M94 102h36M122 140l8-38 9 38", 2.5),
        (OUTLINE, "M106 103v22M118 103v12", 1),
        ("#c99a55", "M104 124l13 8-2 3-13-8z"),
        ("#6fb3c9", _disc(194, 140, 22, 5)),
        ("#f3edb0", "M184 139h10m4 3h7", 1.2),
        ("#4d8a45", "M8 141q-2-14 12-14 8-9 17 0 11 2 9 14z"),
        _weeds(72, 110, 142, 172),
    ),
)

_HOUSES = Ruin(
    ("#7d5f94", "#f7c9a0"),
    "#85726c",
    (
        ("#6d4a44", "M74 80V64h8v24z"),
        ("#c98f6b", "M38 140V98l27-24 27 24v42z"),
        ("#7a3b36", "M32 100l33-31 33 31-5 4-28-25-28 25z"),
        ("#a85a48", "M94 140V58h24l4 9 9-3 3 13 10 2 4 12v49z"),
        ("#8a4638", "M137 78l7 2 3 11v48h-10z", 0),
        ("#e0c497", "M152 140v-38l26-20 10 8-3 8 10 2-2 9 11 3v28z"),
        ("#4a3a33", "M147 105l31-26 32 26M190 89l-3 12M200 97l-5 10", 3),
        ("#372b3a", _panes((101,), (67,), 11, 13) + _panes((101, 122), (88, 108), 11, 13)),
        ("#372b3a", _panes((46, 73), (104,), 11, 12) + "M186 140v-22h12v22zM111 140v-13h13v13z"),
        ("#ffd96a", "M161 108h14v14h-14zM122 88h11v13h-11z"),
        (OUTLINE, "M168 108v14m-7-7h14M65 80l-2 10 4 6", 1.2),
        ("#b98d55", "M71 106l15 8M99 118l15-7", 2.5),
        ("#9c8478", "M134 141l8-12 7 4 6-5 9 13z"),
        ("#d9cbb0", "M208 141v-15m6 15l3-14M204 132l16 2", 2.5),
        _weeds(28, 92, 176),
    ),
)

_FACTORY = Ruin(
    ("#a2553d", "#f2c27c"),
    "#776c66",
    (
        ("#8a4a3a", "M150 110l3-58h14l3 58zM180 110l2-36 5 5 4-8 5 7 2 32z"),
        ("#ecdcc0", "M153 60h14v6h-14zM152 74h16v6h-16z", 0),
        ("#7d8a92", "M44 140V98l30-22v22l30-22v22l30-22v26h72v38z"),
        ("#bcd2d4", "M68 82l5-4v19h-5zM98 82l5-4v19h-5zM128 82l5-4v19h-5z", 0),
        ("#626e78", "M135 103h70v36h-70z", 0),
        ("#a5623a", "M45 99h18l-3 14-5-5-4 12-6-5zM176 103h29v18l-7-7-5 8-6-11z", 0),
        ("#2f333d", _panes(range(68, 126, 15), (106,), 10, 11) + "M144 140v-26h32v26z"),
        ("#a3adb0", "M144 114h32v12l-32-5z"),
        ("#c9803f", "M30 140v-22q0-6 6-6h9", 5),
        ("#b8653c", _panes((92, 106), (134,), 14, 7) + _panes((99,), (127,), 14, 7)),
        ("#d9a62e", "M190 122h13v19h-13zM205 126h13v15h-13z"),
        (OUTLINE, "M190 128h13m-13 7h13m2-2h13", 1),
        _weeds(80, 132, 182),
    ),
)

_TOWER = Ruin(
    ("#3f78ad", "#d5ecec"),
    "#8c9a78",
    (
        ("#b9a98c", "M58 140v-26h38v26z"),
        ("#8a4a3a", "M53 115l24-14 24 14z"),
        ("#3d3a40", "M70 140v-17h13v17z"),
        ("#4c4f59", "M126 98l-10 42M168 98l10 42M147 98v42", 4),
        ("#4c4f59", "M125 102l48 18-56 18M169 102l-48 18 56 18M121 120h52", 1.5),
        ("#7fa9b8", "M118 64h58v30q-29 12-58 0z"),
        ("#5d8797", "M162 65h13v28l-13 4z", 0),
        ("#b4d3d8", "M124 66h6v29l-6-1z", 0),
        ("#a5623a", "M140 65h16l-2 14-4-6-4 11-3-12z", 0),
        ("#a5533a", "M112 66l35-20 35 20q-35 5-70 0z"),
        (OUTLINE, "M118 76q29 8 58 0M118 87q29 8 58 0", 1),
        ("#4c4f59", "M176 88h14q5 0 5 6v4", 4.5),
        ("#55aee8", _disc(194, 141, 22, 4.5)),
        ("#55aee8", "M195 103v7m0 6v8m0 6v6", 3),
        ("#4c4f59", "M96 130h20", 4),
        _weeds(40, 108, 160),
    ),
)

RUINS = {
    "market": _MARKET,
    "hospital": _HOSPITAL,
    "park": _PARK,
    "houses": _HOUSES,
    "factory": _FACTORY,
    "tower": _TOWER,
}

SKYLINE = (
    "M2 140V96h10V80l8 4 6-6v26h8V88h14v20h10V70l7 5 5-9 6 8v30h14V90h16v14h18V84l8-5 8 9v18h20"
    "V92h12v10h10V72l8 6 7-4v24h9V84l8 4h8v52z"
)

_CAMP: tuple[Layer, ...] = (
    (
        "#8a6238",
        "".join(f"M{x} 96V{64 + abs(x - 108) // 5}l4-7 4 7V96z" for x in range(36, 184, 8)),
    ),
    ("#4a3a33", "M112 62V26", 2.5),
    ("#f0b93a", "M113 27q10-4 16 1t14 0l-5 8 5 8q-8 4-14 0t-16-1z"),
    ("#d9c391", "M22 112l30-44 40 4 12 36z"),
    ("#efe0b8", "M22 112l30-44 26 46z"),
    ("#4d3630", "M42 113l10-26 9 26z"),
    ("#4f7f6a", "M202 112l-30-44-40 4-12 36z"),
    ("#6fa088", "M202 112l-30-44-26 46z"),
    ("#2c3a36", "M182 113l-10-26-9 26z"),
    ("#5b3d2a", "M99 124l26-8M99 116l26 8", 5),
    ("#ef7a2e", "M112 119q-16-3-10-18 2 4 5 4-2-10 7-17 0 9 7 14 6 14-9 17z"),
    ("#ffd96a", "M112 118q-7-3-3-9 3-1 4-7 8 12-1 16z", 0),
)


def _drawn(layers: tuple[Layer, ...]) -> Markup:
    return group(map(_layer, layers), stroke=OUTLINE, stroke_width=1.2)


def _layer(layer: Layer) -> Markup:
    if len(layer) == 2:
        return path(layer[1], fill=layer[0])
    colour, d, width = layer
    if width:
        return path(d, fill="none", stroke=colour, stroke_width=width)
    return path(d, fill=colour, stroke="none")


@cache
def buildings(picture: str) -> Markup:
    return _drawn(_CAMP if picture == "camp" else RUINS[picture].layers)
