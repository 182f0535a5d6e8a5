"""The foes who are paid to be there: the guard, the archer, the soldier and the knight."""

from service.render.portrait.paths import both, moved, tapered, trimmed, whole
from service.render.portrait.pen import (
    BONE,
    GOLD,
    IRON,
    LEATHER,
    OUTLINE,
    STEEL,
    brush,
    cord,
    dots,
    group,
    light,
    line,
    patch,
    shade,
    shape,
)
from service.render.tokens.parts import (
    BLUE,
    DARK,
    FAIR,
    RED,
    RUDDY,
    WHITE,
    backdrop,
    ears,
    eye,
    fist,
    head,
    nose,
    pole,
    shoulders,
    solid,
)

_BATTLEMENTS = whole("M0 -60 L96 -60 L96 -10 L126 -10 L126 -60 L200 -60 L200 200 L0 200")

GUARD = (
    backdrop("#c4e2f4", _BATTLEMENTS, "#9db4c6")
    + shoulders(GOLD, 156)
    + shape(trimmed("M14 80 L70 78 Q126 84 156 130 L156 200 L14 200Z"), BLUE, 5)
    + pole("M-112 -120 L-104 200")
    + shape("M-112 -66 L-138 -92 Q-176 -50 -150 4 L-110 -30 L-78 -44Z", STEEL, 5)
    + shape("M-113 -146 L-100 -104 L-112 -88 L-124 -104Z", STEEL, 5)
    + group(
        "translate(18 10)rotate(7)scale(1.1)",
        ears(RUDDY),
        head("Q80 50 56 80 Q36 100 0 100", RUDDY),
        patch(whole("M0 44 L68 40 Q66 96 0 98"), "#334", 0.22),
        patch(both("M10 4 L48 2 Q46 24 28 22 Q14 20 10 4Z"), "#524", 0.3),
        eye(-28, -4, -2, -6) + eye(28, -4, -2, -6),
        line(both("M10 -5 L47 -2"), 6),
        brush("M-16 76 Q0 68 16 76", 6),
        shape(both("M0 32 Q40 22 56 56 Q64 74 78 74 Q50 92 28 68 Q12 62 0 52Z"), "#7a3a1a"),
        brush(both("M16 42 Q36 46 46 68"), 3),
        nose("M-8 4 C-38 46 38 46 8 4", "#e0705c"),
        solid("M0 -122 Q62 -118 66 -54 L0 -54", IRON),
        light(tapered("M-50 -70 Q-44 -104 -14 -110", 10)),
        solid("M0 -62 Q40 -62 68 -56 L110 -18 Q56 -28 0 -26", IRON),
        cord("M0 -122 L0 -64", 7, STEEL),
        dots("-54 -46, -28 -50, 0 -50, 28 -50, 54 -46", 7, STEEL),
    )
    + fist(-106, 100, RUDDY)
)

_GREEN = "#2f7a3a"
_PINES = both("M130 -120 L170 -40 L150 -40 L200 50 L200 200 L60 200 L60 50 L110 -40 L90 -40Z")

ARCHER = (
    backdrop("#e4f0c0", _PINES, "#b6d48c")
    + shoulders(_GREEN, 130)
    + line("M82 -146 L-20 116", 3)
    + group(
        "translate(-22 -4)rotate(-5)scale(1.06)",
        shape(whole("M0 -70 L66 -50 Q86 20 78 62 L64 52 L58 74 L0 60"), "#e8862a", 6),
        head("Q62 44 30 76 Q14 92 0 92", FAIR),
        shape("M-66 -6 L-62 -50 L62 -50 L66 -6 L48 -34 L30 -28 L18 -40 L-6 -28 L-20 -38 L-46 -30Z", "#e8862a"),
        brush("M-48 -2 Q-30 -10 -10 0 M-48 8 Q-32 -2 -12 0", 7),
        eye(28, -14, -18, 6, _GREEN),
        brush("M-52 -20 Q-28 -18 -8 -8 M8 -18 Q30 -32 52 -24", 8),
        dots("-42 22, -32 26, -40 32, 34 22, 44 24, 38 32", 4, "#b5602e"),
        line("M2 8 L12 28 L-2 31"),
        shape("M8 52 L26 46 Q38 64 24 68 Q12 68 8 52Z", "#e5566a", 3),
        brush("M-24 50 Q4 58 32 42", 6),
        shape("M-30 -84 Q-100 -92 -104 -118 L-84 -118 L-88 -132 Q-40 -134 -16 -92Z", RED, 5),
        shape("M-72 -44 Q-50 -104 10 -142 Q44 -104 70 -56Z", _GREEN, OUTLINE),
        shade("M10 -142 Q44 -104 70 -56 L30 -52 Q30 -100 10 -142Z"),
        shape("M-84 -28 L-78 -86 Q0 -60 108 -58 Q40 -36 -84 -28Z", "#58a444", OUTLINE),
    )
    + line("M-20 116 L70 160", 3)
    + cord("M80 -150 Q84 -120 118 -90 Q170 -20 144 70 Q128 130 70 160", 13, LEATHER)
    + cord("M-50 114 L130 66", 6, BONE)
    + shape("M-44 112 L-70 98 L-100 106 L-80 122 L-88 142 L-58 136Z", RED)
    + shape("M118 52 L170 54 L126 86Z", STEEL)
    + fist(-22, 116, FAIR)
)

_MAIL = "#8e98a6"
_RINGS_BY_ROW = {-6: [72], 14: [73], 34: [72], 54: [66], 78: [56, 76], 100: [24, 44, 64], 118: [10, 34, 56]}
_RINGS = "".join(moved("M-6 0 Q0 9 6 0", x, y) for y, row in _RINGS_BY_ROW.items() for x in row)

SOLDIER = (
    backdrop("#f2a860", "M-200 -90 L-90 -200 L200 90 L90 200Z M200 -90 L90 -200 L-200 90 L-90 200Z", "#f9cf90")
    + shoulders(BLUE, 160)
    + group(
        "translate(0 -4)scale(1.06)",
        shape(whole("M0 -60 L76 -50 Q94 20 80 66 L104 112 Q60 146 0 148"), _MAIL, OUTLINE),
        line(both(_RINGS), 3),
        head("L60 40 L40 80 L0 86", DARK),
        eye(-29, -4, -10) + eye(29, -4, -10),
        brush(both("M6 -4 Q28 -14 56 -16"), 11),
        shape(whole("M0 10 L10 12 L20 32 L0 38"), DARK),
        brush("M-28 60 Q0 46 28 60 M-12 70 Q0 66 12 70", 7),
        brush("M46 8 Q44 34 30 52", 6, "#f0b8a0"),
        solid("M0 -158 Q66 -110 76 -40 L0 -40", STEEL),
        light(tapered("M-58 -60 Q-46 -106 -14 -134", 10)),
        shape(whole("M0 -50 Q40 -50 78 -44 L78 -22 Q44 -30 9 -28 L9 18 L0 24"), IRON, 5),
        dots("0 -39, -30 -39, 30 -39, -60 -36, 60 -36", 6, STEEL),
    )
    + group(
        "translate(-124 40)rotate(-3)",
        solid("M0 -150 L14 -124 L14 20 L0 20", WHITE),
        cord("M-30 24 L30 24", 9, GOLD),
    )
    + fist(-120, 96, DARK)
    + shape(trimmed("M50 76 Q110 44 170 60 Q176 150 120 210 Q56 160 50 76Z"), WHITE, OUTLINE)
    + patch(trimmed("M58 116 L112 72 L168 104 L160 136 L114 106 L70 144Z"), RED)
)

_HELM = "M0 -104 L58 -96 Q76 -60 76 -20 L72 72 L0 104"
_PLUME = (
    "M-8 -96 C-40 -150 10 -186 62 -160 C104 -156 134 -112 128 -62 "
    "L112 -84 L104 -52 Q92 -96 70 -104 L70 -88 Q40 -126 14 -96Z"
)

KNIGHT = (
    backdrop("#24448e", "M0 -200 L200 -200 L200 0 L-200 0 L-200 200 L0 200Z", "#3c68bc")
    + shape("M-108 -132 L-138 40 L-158 76 L-90 82 L-104 42Z", WHITE, 5)
    + patch("M-118 -66 L-108 -80 L-108 -56 L-123 -36Z M-128 -6 L-107 -30 L-106 -4 L-134 28Z", RED)
    + shoulders(STEEL)
    + shape(trimmed(whole("M0 100 L64 96 L56 200 L0 200")), RED, 5)
    + shape(trimmed(both("M64 96 Q100 48 150 70 Q190 100 190 150 L84 150Z")), STEEL, OUTLINE)
    + cord(trimmed(both("M76 122 Q120 96 176 118"), 186), 6, GOLD)
    + shape(_PLUME, RED, 6)
    + brush("M6 -118 Q20 -156 60 -144 M52 -130 Q96 -134 110 -100", 4)
    + group(
        "translate(6 12)scale(1.12)",
        solid(_HELM, "#e2e9ee"),
        patch(tapered("M-60 -50 Q-58 -76 -46 -88", 8), "#fff"),
        shape(whole("M0 -100 L11 -100 L11 -44 L75 -50 L76 4 L11 10 L11 98 L0 104"), GOLD),
        patch(both("M6 -24 L66 -36 L66 -10 L6 -6Z")),
        patch(both("M18 -17 L46 -24 Q42 -10 30 -11 Q22 -11 18 -17Z"), "#fff"),
        dots("-30 -16, 30 -16", 7),
        line(both("M28 30 L28 66 M43 28 L43 60 M58 26 L57 54"), 6),
    )
)
