"""The Body table, drawn in the frame's own space: 400 units square, with the origin at its centre."""

from typing import NamedTuple

from service.render.portrait.paths import both, moved, tapered, whole
from service.render.portrait.pen import (
    BONE,
    FLESH,
    OUTLINE,
    STEEL,
    brush,
    cord,
    light,
    line,
    patch,
    shade,
    shape,
)


class Body(NamedTuple):
    """A torso, and the transforms that seat the head and the armor on it."""

    torso: str
    head: str
    shoulder: str
    chest: str
    on_face: str = ""


def _torso(half: str, shadow_edge: str) -> str:
    return shape(whole(half), outline=OUTLINE) + shade(half + shadow_edge)


_MOUNTAINOUS = Body(
    _torso(
        "M0 -100 L56 -92 Q104 -70 126 -26 Q184 -20 204 40 L210 210 L0 210",
        "L130 210 Q170 90 110 40 Q70 100 0 92 Q-60 86 -76 30",
    )
    + light(tapered("M-192 40 Q-176 -6 -130 -14 M-120 110 Q-80 92 -30 108", 13))
    + brush(both("M126 -26 Q146 20 128 70 M124 66 Q70 70 12 96 M134 70 Q156 130 130 200 M4 160 Q70 190 138 140 M200 96 Q172 110 144 98"), 7)
    + brush("M0 96 Q3 150 0 205", 7),
    head="translate(0 -34)scale(.84)",
    shoulder="translate(144 26)scale(1.1)",
    chest="translate(0 108)scale(1.25 1)",
)

_CHISELED = Body(
    _torso("M0 0 L62 0 L70 46 L112 64 L152 62 L182 104 L186 210 L0 210", "L124 210 L150 120 L112 66 L40 104 L-40 96 L-62 30")
    + patch(whole("M0 104 L62 70 L112 66 L150 66 L178 106 L182 205 L0 205"), "#9aa0a8", 0.55)
    + light("M-150 66 L-112 68 L-124 106 L-178 106Z M-108 96 L-8 112 L-60 134 L-118 124Z M8 112 L104 96 L60 134Z")
    + shade(both("M0 160 L76 170 L124 138 L120 162 L78 186 L0 174Z"))
    + line(both("M112 66 L108 94 L126 136 L76 170 L0 160 M108 94 L0 112 M126 136 L124 205 M180 108 L152 136 L126 136 M50 170 L50 205") + "M0 112 L0 205", 5)
    + line("M-70 102 L-62 120 L-74 130 L-66 148 M-62 120 L-46 126 M82 72 L76 84 L86 92 M-150 70 L-144 90 L-156 102", 3),
    head="translate(0 -26)scale(.9)",
    shoulder="translate(132 92)scale(.9)",
    chest="translate(0 124)",
    on_face=line("M64 -66 L50 -58 L54 -48 L44 -42 M-58 92 L-50 84 L-54 76", 3)
    + light("M-70 -2 L-34 8 L-66 30Z"),
)

_PUDGY = Body(
    shape(both("M70 90 C126 96 146 150 140 210 L70 210Z"), outline=OUTLINE)
    + _torso("M0 60 L70 80 Q104 110 98 146 Q124 176 112 210 L0 210", "L80 210 Q100 170 70 140 Q0 160 -70 110")
    + brush(both("M8 156 Q50 176 92 146") + "M-70 182 Q0 160 70 182 M-7 190 Q0 198 7 190", 5)
    + shape(whole("M0 40 L76 40 C108 90 70 140 0 138"), outline=5)
    + brush("M-54 112 Q0 138 54 112", 5),
    head="translate(0 22)scale(.88 .82)",
    shoulder="translate(104 126)scale(.62)",
    chest="translate(0 146)scale(.88 .7)",
    on_face=patch(both("M44 24 C44 4 80 4 80 24 C80 44 44 44 44 24"), "#f54", 0.3),
)

_WIDE = Body(
    _torso("M0 40 L110 44 L190 48 Q226 56 230 210 L0 210", "L170 210 Q200 120 150 70 Q90 136 0 128 Q-80 124 -104 60")
    + light(tapered("M-200 66 Q-160 54 -116 62", 11))
    + brush(both("M150 52 Q176 100 168 200 M150 110 Q80 116 10 136 M4 178 Q100 200 166 156") + "M0 134 Q3 170 0 205", 6),
    head="translate(0 12)scale(1.1 .8)",
    shoulder="translate(154 80)scale(.85)",
    chest="translate(0 136)scale(1.55 .85)",
)

_WOUND = "M-22 -12 L-8 -20 L6 -14 L22 -18 L26 6 L-24 10Z"
_FLAP = "M-25 8 Q0 0 27 4 Q26 26 14 32 Q8 50 0 32 Q-18 34 -25 8Z"


def _peeling(x: int, y: int, size: float) -> str:
    return (
        shape(moved(_WOUND, x, y, size, size), FLESH, 3)
        + line(moved("M-14 -7 Q0 -10 17 -6", x, y, size, size), 5 * size, BONE)
        + shape(moved(_FLAP, x, y, size, size), "#e6a98e", 3)
    )


_FALLING_OFF = Body(
    _torso("M0 0 L58 0 Q60 66 112 82 Q164 98 166 210 L0 210", "L120 210 Q140 130 90 96 Q0 140 -56 50")
    + brush("M-58 60 Q0 140 58 60 M-76 78 Q0 160 76 78" + both("M10 170 Q60 206 110 150 M112 124 Q122 160 116 205 M122 150 Q140 170 160 150"), 5)
    + _peeling(-66, 130, 1.3) + _peeling(100, 102, 0.9) + _peeling(14, 102, 1),
    head="translate(0 -24)scale(.9)",
    shoulder="translate(126 110)scale(.8)",
    chest="translate(0 140)scale(.95 .9)",
    on_face=_peeling(-66, 80, 0.85) + _peeling(58, -54, 0.6) + brush(both("M22 4 Q40 24 60 4"), 3),
)

_TOO_TIGHT = Body(
    _torso("M0 0 L38 0 L38 76 Q60 94 108 96 Q134 94 136 130 L134 210 L0 210", "L104 210 L112 112 L30 100 L-38 60")
    + shade(both("M24 108 L44 90 L92 102Z"))
    + brush(both("M30 60 Q22 90 6 114 M10 118 Q56 106 108 108 M102 124 Q98 170 104 205 M10 140 Q52 150 90 132 M10 160 Q52 170 92 152 M10 180 Q52 190 92 172"), 6)
    + brush("M-128 130 Q-128 104 -106 103 M-86 126 Q-52 138 -20 132", 6, "#fff")
    + shape(tapered("M0 72 Q2 130 0 200", 13), FLESH, 2)
    + cord("M-9 92 L9 94 M-11 110 L11 108 M-12 130 L12 132 M-11 152 L11 150", 2, STEEL),
    head="translate(0 -26)scale(.8 .92)",
    shoulder="translate(112 118)scale(.7)",
    chest="translate(0 142)scale(.82 .9)",
    on_face=shade(both("M76 18 L44 30 L66 74Z")) + brush(both("M70 -44 Q62 -42 54 -46 M74 56 Q68 60 62 60 M72 70 Q66 72 60 70"), 3),
)

BODIES = {
    "Mountainous": _MOUNTAINOUS,
    "Chiseled from Granite": _CHISELED,
    "Short and Pudgy": _PUDGY,
    "Wider than you are Tall": _WIDE,
    "Skin's falling off": _FALLING_OFF,
    "Skin's too tight": _TOO_TIGHT,
}
