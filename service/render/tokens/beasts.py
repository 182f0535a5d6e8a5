"""The hound, and the shape in the dark that stands in for a foe of your own."""

from service.render.portrait.paths import both, moved, tapered, whole
from service.render.portrait.pen import (
    BONE,
    GOLD,
    GULLET,
    INK,
    OUTLINE,
    STEEL,
    brush,
    disc,
    dots,
    group,
    light,
    line,
    patch,
    shade,
    shape,
)
from service.render.tokens.parts import RED, backdrop, eye, shoulders

_COAT, _MUZZLE = "#a8642e", "#f0d2a0"
_SKULL = "M0 -92 Q56 -94 72 -50 L90 6 L78 8 L86 40 Q60 96 0 100"
_GRASS = whole("M0 40 L90 40 L112 -10 L122 30 L150 -30 L154 24 L190 -10 L200 200 L0 200")

HOUND = (
    backdrop("#cdebd6", _GRASS, "#7cbc8c")
    + shoulders(_COAT, 118)
    + shape(both("M84 84 L128 84 L96 112Z M58 120 L90 152 L44 140Z") + "M-14 146 L0 176 L14 146Z", STEEL)
    + shape(whole("M0 90 L86 62 L98 98 Q60 146 0 148"), RED, 6)
    + group(
        "translate(0 -8)rotate(-6)scale(1.06)",
        shape(both("M26 -88 Q52 -128 88 -140 Q104 -90 76 -36Z"), "#4a3026", OUTLINE),
        patch(both("M50 -88 Q62 -108 80 -118 Q88 -90 74 -62Z"), "#d98a7a"),
        shape(whole(_SKULL), _COAT, OUTLINE),
        shade(_SKULL + "Q66 40 56 -20 Q50 -80 0 -92"),
        light(tapered("M-58 -52 Q-48 -80 -18 -82", 8)),
        patch(both("M16 -54 Q30 -72 46 -60 Q34 -46 16 -54Z"), _MUZZLE),
        group("translate(0 -28)scale(1.2)", eye(-30, 2, -14, 2, GOLD), eye(30, 2, -14, -2, GOLD)),
        brush(both("M10 -20 Q30 -40 66 -48"), 10),
        shape(whole("M0 40 L52 40 Q56 116 0 122"), _MUZZLE, 5),
        shape(whole("M0 40 L44 40 Q44 106 0 108"), GULLET),
        shape(both("M20 102 L30 74 L38 88Z"), BONE, 2),
        shape("M-16 78 Q0 68 18 78 Q26 130 4 134 Q-18 128 -16 78Z", "#e5566a"),
        brush("M1 80 Q4 96 3 114", 3),
        shape(whole("M0 40 L46 44 L36 80 L26 56 L19 64 L12 54 L6 63 L0 55"), BONE, 2),
        shape(whole("M0 -26 Q16 -26 24 -8 Q66 12 62 62 Q44 40 22 46 Q8 48 0 38"), _MUZZLE, 5),
        brush("M-14 -12 Q0 -20 14 -12", 4) + dots("-34 24, -44 32, -28 34, 34 24, 44 32, 28 34", 4),
        shape(whole("M0 -2 Q32 -4 24 14 Q14 28 0 28"), INK),
        line("M0 28 L0 38") + line("M-14 5 L-4 4", 5, "#fff"),
    )
)

_COWL = "M0 -156 Q40 -136 72 -90 Q112 -20 96 50 Q70 104 0 124"
_MIST = "".join(
    moved("M-60 0 Q-30 -24 0 -10 Q30 -24 60 0 Q0 14 -60 0Z", x, y)
    for x, y in [(-120, -70), (130, -30), (-140, 20), (100, -110)]
)

STRANGER = (
    backdrop("#c9c4d4", _MIST, "#eeeaf4")
    + shoulders("#4a4458", 160)
    + brush("M-84 120 Q-76 140 -78 160 M-30 136 Q-22 156 -26 176 M40 134 Q40 154 46 170", 5)
    + shape(whole(_COWL), "#4a4458", OUTLINE)
    + shade(_COWL + "Q90 40 60 -60Z")
    + light(tapered("M-82 -20 Q-70 -90 -16 -134", 10))
    + shape(whole("M0 -92 Q60 -60 72 10 Q60 76 0 102"), INK)
    + patch(both("M10 6 L56 -18 Q54 22 28 18 Q14 16 10 6Z"), "#ffd83a")
    + patch(tapered(both("M32 -6 Q33 6 32 18"), 7))
    + disc(0, 126, 15, STEEL, 5)
)
