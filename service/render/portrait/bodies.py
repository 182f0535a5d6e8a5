"""The Body table, drawn in the frame's own space: 400 units square, with the origin at its centre."""

from typing import NamedTuple

from service.render.portrait.paths import both, tapered, whole
from service.render.portrait.pen import (
    BONE,
    FLESH,
    GULLET,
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


def _torso(right_half: str, shadow_edge: str) -> str:
    return shape(whole(right_half), outline=OUTLINE) + shade(right_half + shadow_edge)


_MOUNTAINOUS = Body(
    _torso(
        "M0 -110 L70 -104 Q122 -88 142 -38 Q196 -32 212 30 L212 210 L0 210",
        "L136 210 Q170 90 116 10 Q96 118 0 116 Q-80 110 -90 30",
    )
    + light(tapered("M-196 20 Q-180 -20 -146 -24 M-124 124 Q-90 108 -44 124", 12))
    + brush(
        both("M142 -38 Q152 20 126 80 M130 84 Q70 92 10 122 M134 82 Q160 140 128 200 M204 96 Q176 116 146 108")
        + "M0 112 Q3 160 0 210"
        + both("M4 176 Q76 204 140 156"),
        7,
    ),
    head="translate(0 -18)scale(1.02 .96)",
    shoulder="translate(150 24)scale(1.1)",
    chest="translate(0 116)scale(1.3 1)",
)

_CHISELED = Body(
    _torso(
        "M0 20 L70 24 L116 70 L154 72 L188 112 L182 150 L196 210 L0 210",
        "L140 210 L156 126 L112 74 L50 124 L-44 118 L-80 36",
    )
    + patch(whole("M0 24 L70 26 L116 72 L154 74 L186 112 L180 150 L194 210 L0 210"), "#a4a8b0", 0.7)
    + light("M-152 76 L-118 74 L-134 116 L-182 112Z M-112 110 L-8 132 L-66 150 L-124 140Z M8 132 L108 110 L64 150Z")
    + shade(both("M0 176 L80 184 L130 150 L126 176 L82 200 L0 190Z"))
    + line(
        both("M116 72 L114 104 L132 148 L80 184 L0 176 M114 104 L0 128 M132 148 L128 210 M182 150 L132 148")
        + "M0 128 L0 210",
        5,
    )
    + line(
        "M-78 112 L-68 132 L-82 142 L-72 164 M-68 132 L-50 138 "
        "M98 56 L90 76 L102 84 L96 104 M-154 74 L-146 96 L-160 108 M52 178 L60 160 L48 150",
        3,
    ),
    head="translate(0 -12)scale(1.08 1)",
    shoulder="translate(142 100)scale(.88)",
    chest="translate(0 132)scale(1.08 .9)",
    on_face=patch("M66 -62 L48 -68 L40 -50 L52 -36 L68 -34Z M-60 84 L-40 80 L-16 94 L-20 106 L-44 100Z", "#a4a8b0")
    + line(
        "M66 -62 L48 -68 L40 -50 L52 -36 M40 -50 L30 -54 "
        "M-60 84 L-40 80 L-16 94 L-20 106 M-40 80 L-38 92 M70 16 L58 22 L62 34",
        3,
    ),
)

_PUDGY = Body(
    shape(both("M70 96 C130 96 158 150 152 210 L70 210Z"), outline=OUTLINE)
    + shade("M100 104 Q158 130 152 210 L100 210Z")
    + _torso("M0 60 L80 90 Q112 118 104 150 Q132 178 120 210 L0 210", "L88 210 Q104 176 76 150 Q0 170 -80 120")
    + brush(both("M30 162 Q66 176 100 150") + "M-64 182 Q0 162 64 182 M-8 186 Q0 196 8 186", 5)
    + shape(whole("M0 30 L86 36 C132 88 88 146 0 144"), outline=5)
    + brush("M-70 110 Q0 144 70 110", 5),
    head="translate(0 16)scale(1.06 .88)",
    shoulder="translate(122 112)scale(.7)",
    chest="translate(0 144)scale(1 .7)",
    on_face=patch(both("M44 24 C44 4 76 4 76 24 C76 44 44 44 44 24"), "#f54", 0.3),
)

_WIDE = Body(
    _torso(
        "M0 40 L110 44 Q140 46 160 60 Q220 40 240 110 L240 210 L0 210",
        "L176 210 Q200 130 146 76 Q110 146 0 142 Q-100 140 -120 60",
    )
    + light(tapered("M-204 76 Q-186 62 -164 72 M-150 150 Q-120 138 -84 150", 10))
    + brush(
        both("M160 60 Q186 120 176 210 M164 122 Q90 124 10 150 M4 186 Q110 210 176 168") + "M0 144 Q3 180 0 210",
        6,
    ),
    head="translate(0 12)scale(1.28 .86)",
    shoulder="translate(154 72)scale(.9)",
    chest="translate(0 128)scale(1.55 .8)",
)

_FALLING_OFF = Body(
    _torso("M0 0 L68 0 Q74 70 122 86 Q172 102 174 210 L0 210", "L134 210 Q146 130 96 100 Q0 160 -70 50")
    + brush(
        "M-30 132 Q30 150 70 104 M-10 152 Q40 162 66 136 M20 184 Q70 206 116 170" + both("M122 150 Q128 180 124 210"),
        5,
    )
    # Bare ribs on one side and bare muscle on the other, each with its skin hanging below it.
    + shape("M-76 66 L-112 84 L-124 112 L-112 150 L-34 166 L-20 140 L-38 126 L-34 100Z", GULLET)
    + cord("M-100 98 Q-76 96 -48 110 M-108 118 Q-78 116 -46 130 M-104 138 Q-74 136 -38 150", 6, BONE)
    + shape("M-122 140 Q-70 166 -26 152 L-34 186 L-48 174 L-58 204 L-76 176 L-92 190 L-102 168 L-120 178Z")
    + shape("M74 54 Q92 80 122 86 L146 102 L130 126 L92 128 L76 108 L58 96Z", FLESH)
    + brush("M76 78 Q90 106 118 118 M96 90 Q112 104 132 108 M70 96 Q82 112 96 122", 3, GULLET)
    + shape("M84 124 Q120 124 148 100 L156 146 L140 138 L134 172 L116 146 L100 158Z")
    + light(
        "M-116 148 Q-70 170 -32 158 L-34 166 Q-76 174 -116 156Z M92 129 Q124 126 146 108 L147 118 Q124 134 95 136Z"
    ),
    head="translate(0 -12)scale(1.06 1)",
    shoulder="translate(142 112)scale(.72)",
    chest="translate(0 148)scale(1.05 .75)",
    on_face=shape("M36 -66 L50 -76 L64 -70 L70 -40 L54 -44 L44 -52Z", FLESH, 3)
    + shape("M62 -74 Q92 -72 94 -34 L84 -44 L78 -24 L69 -42Z", outline=3)
    + shape("M-62 80 L-46 84 L-34 80 L-22 94 L-28 108 L-56 100Z", FLESH, 3)
    + shape("M-60 96 Q-40 106 -22 102 L-26 128 L-36 118 L-46 136 L-52 116 L-60 120Z", outline=3)
    + patch(tapered(both("M20 0 Q38 18 58 -2"), 8), FLESH),
)

_TOO_TIGHT = Body(
    _torso(
        "M0 0 L42 0 L42 90 Q66 110 112 110 Q142 106 144 144 L140 210 L0 210",
        "L114 210 L120 126 L32 118 L-42 84",
    )
    + brush(
        both("M34 84 Q26 110 12 128 M14 132 Q60 118 116 122 M108 136 Q104 176 110 210")
        + both("M16 150 Q56 160 98 142 M16 168 Q56 178 98 160 M16 186 Q56 196 98 178"),
        6,
    )
    + brush("M-137 146 Q-138 118 -114 117 M-92 138 Q-56 148 -24 142", 5, "#fff")
    + shape(tapered("M0 92 Q2 150 0 210", 15), FLESH, 2)
    + cord("M-10 114 L10 116 M-12 132 L12 130 M-13 150 L13 152 M-12 172 L12 170", 2, STEEL),
    head="translate(0 -12)scale(.94 1)",
    shoulder="translate(118 120)scale(.7)",
    chest="translate(0 150)scale(.9 .7)",
    on_face=shade(both("M74 16 L44 30 L66 78Z"))
    + brush(both("M69 -46 Q60 -42 50 -46 M66 -58 Q58 -54 50 -57 M72 58 Q66 62 58 60"), 3),
)

BODIES = {
    "Mountainous": _MOUNTAINOUS,
    "Chiseled from Granite": _CHISELED,
    "Short and Pudgy": _PUDGY,
    "Wider than you are Tall": _WIDE,
    "Skin's falling off": _FALLING_OFF,
    "Skin's too tight": _TOO_TIGHT,
}
