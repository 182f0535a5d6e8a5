"""The Face table. A face owns the jaw, ears, nose and eyeballs; the attitude sets the brows and mouth.

On every head the crown is at y = -112, the eyes at -14, the mouth at 60 and the chin at 110.
"""

from typing import NamedTuple

from service.render.portrait.paths import both, flipped, moved, tapered, whole
from service.render.portrait.pen import (
    BONE,
    GOLD,
    INK,
    OUTLINE,
    brush,
    cord,
    disc,
    dots,
    light,
    line,
    patch,
    shade,
    shape,
)


class Eye(NamedTuple):
    depth: float
    white: str = "#ffe9a0"
    iris: str = "#e07b12"
    radius: float = 7
    drop: float = 0
    glint: bool = False


class Face(NamedTuple):
    head: str
    features: str
    eyes: tuple[Eye, Eye]


_SKULL = "M0 -112 C38 -112 64 -94 68 -52 L71 -28"
_SHADOW_EDGE = "Q52 100 58 62 L46 30 L62 6 L52 -40 Q56 -92 0 -112"
_EAR = "M66 -32 Q100 -38 132 -66 Q126 -8 74 22Z"
_EAR_HOLLOW = "M74 -18 Q98 -24 117 -42 Q106 -12 76 6Z"


def _ears(outline: str, hollow: str) -> str:
    return shape(outline, outline=OUTLINE) + patch(hollow, "#301", 0.45)


def _head(jaw: str, left_jaw: str | None = None) -> str:
    return (
        shape(whole(_SKULL + jaw, _SKULL + (left_jaw or jaw)), outline=OUTLINE)
        + shade(_SKULL + jaw + _SHADOW_EDGE)
        + shade(both("M8 -16 L64 -28 Q62 6 36 6 Q18 4 8 -16Z"))
        + light(tapered("M-56 -58 Q-52 -96 -14 -102 M-68 2 Q-58 14 -36 10 M-34 96 Q-16 104 4 99", 8))
    )


_INTIMIDATING = Face(
    _ears(
        both("M66 -32 L100 -44 L130 -76 L122 -34 L110 -30 L116 -20 Q102 8 74 22Z"),
        both("M74 -18 L114 -48 Q104 -12 76 6Z"),
    )
    + _head("L82 2 L78 22 L94 62 L82 94 L40 113 L0 113")
    + patch(whole("M0 -22 L66 -42 L70 -8 L44 8 L16 -2 L0 -8"), "#102", 0.4),
    line(whole("M0 0 L12 2 L27 20 L20 30 L10 28 L0 34"))
    + light("M-10 4 L8 4 L0 20 L-16 13Z")
    + patch(both("M5 25 L18 16 L21 23Z"))
    + brush("M-13 -4 Q0 -10 13 -4" + both("M80 4 Q66 20 50 22") + "M0 94 Q2 102 0 112", 5)
    + cord("M-8 29 C-17 48 17 48 8 29", 3, GOLD),
    eyes=(Eye(15, "#ffd83a", "#ffd83a", 6),) * 2,
)

_HORRIFYING = Face(
    _ears(
        both("M66 -32 L98 -48 L120 -88 L122 -46 L106 -36 L120 -26 L98 -14 L104 0 L74 22Z"),
        both("M74 -18 L110 -52 L94 -20 L76 6Z"),
    )
    + _head("L84 4 L72 28 L82 64 L60 98 L22 118 L0 120")
    + patch(whole("M0 -34 L30 -48 L66 -40 L80 4 L58 26 L36 26 L28 46 L14 36 L0 44"), BONE, 0.65)
    + line("M-34 102 Q0 96 30 108 M-24 94 L-22 106 M-9 94 L-9 107 M6 96 L4 109 M20 99 L17 111", 3)
    + patch(both("M12 -22 L62 -32 Q68 -4 56 6 L54 30 L48 10 L40 12 L37 24 L32 10 Q14 6 12 -22Z")),
    patch(whole("M0 -4 L8 6 L17 28 L8 33 L0 25")),
    eyes=(Eye(24, INK, "#ff4a2a", 8),) * 2,
)

_SNOT = "#cfe23a"
_FLY = "M-2 -2 C-22 -20 -2 -22 0 -3 C8 -24 24 -14 2 -2"
_DISGUSTING = Face(
    _ears(both("M66 -32 Q116 -44 130 16 Q112 0 100 10 L74 22Z"), both("M74 -18 Q104 -24 116 0 Q98 -8 76 8Z"))
    + _head("Q86 -6 82 16 Q102 48 90 78 Q84 100 56 102 Q36 120 0 114"),
    shape("M-17 22 L-19 46 Q-22 62 -13 62 Q-5 61 -8 46 L-5 22Z M7 22 L8 40 Q13 49 17 40 L17 22Z", _SNOT, 3)
    + shape(whole("M0 -4 Q20 -4 28 16 Q30 32 0 29"), "#c98d78")
    + line(both("M10 12 L12 20"), 10)
    + brush("M-16 -9 Q0 -16 16 -9" + both("M22 2 Q40 14 60 0"))
    + "".join(
        disc(x, y, size, "#d9705a", 3) + dots(f"{x - 1} {y - 1}", size, "#fbf0a0")
        for x, y, size in [(-70, 70, 10), (-54, 90, 7), (30, 99, 8), (72, 16, 8), (-50, -52, 7)]
    )
    + shape(moved(_FLY, -124, -34) + moved(_FLY, 128, -40), "#e8f4f4", 2)
    + dots("-124 -33, 128 -39", 12),
    eyes=(Eye(13, "#e6dc78", "#7c8a24", 6), Eye(21, "#f0b8a0", "#7c8a24", 6)),
)

_FORGETTABLE = Face(
    _ears(both("M66 -28 Q88 -32 104 -44 Q104 0 74 16Z"), both("M74 -16 L95 -28 Q92 -6 76 4Z"))
    + _head("Q78 10 80 50 Q80 108 0 108"),
    shade("M6 -10 L20 22 L0 32 L-14 26 L8 22Z") + line("M-16 16 Q-22 27 -9 26 Q0 31 9 26 Q22 27 16 16"),
    eyes=(Eye(15, "#eee6c8", INK, 5),) * 2,
)

_LOPSIDED = Face(
    _ears(
        flipped(moved(_EAR, y=-14)) + "M66 -22 Q110 -18 126 40 Q96 26 74 32Z",
        flipped(moved(_EAR_HOLLOW, y=-14)) + "M76 -8 Q100 -2 112 24 L76 18Z",
    )
    + _head("Q74 0 84 24 Q116 70 94 108 Q64 138 0 110", "L86 -6 L76 26 L80 66 Q72 106 0 110"),
    line("M-4 -12 L-14 2 L-4 10 Q-20 22 -8 28 L14 36 Q40 36 30 20 L12 8 L6 -2")
    + brush("M-6 20 Q0 20 4 28 M14 29 Q20 24 28 29", 7)
    + brush("M40 100 Q48 106 46 116 M26 14 Q44 22 62 12"),
    eyes=(Eye(32, radius=9, drop=-8), Eye(12, radius=5, drop=12)),
)

_CARTOONISH = Face(
    _ears(both("M66 -34 Q96 -70 146 -70 Q152 14 74 26Z"), both("M76 -20 Q100 -52 132 -55 Q130 2 78 10Z"))
    + _head("Q70 -4 80 12 C112 30 102 78 62 88 C60 126 14 128 0 114"),
    shape(whole("M0 2 C34 0 36 40 0 40"), "#e0705c")
    + shade("M24 14 Q30 38 0 39 Q-14 39 -21 30 Q14 38 24 14")
    + line("M-14 15 L-7 11", 6, "#fff")
    + brush("M0 96 Q3 106 0 116", 5),
    eyes=(Eye(46, "#fff", INK, 9, -6, glint=True),) * 2,
)

FACES = {
    "Intimidating": _INTIMIDATING,
    "Horrifying": _HORRIFYING,
    "Disgusting": _DISGUSTING,
    "Forgettable": _FORGETTABLE,
    "Lopsided": _LOPSIDED,
    "Cartoonish": _CARTOONISH,
}
