"""The foes who wear no armor: the peasant, the priest and the wizard."""

from service.render.portrait.paths import both, moved, trimmed, whole
from service.render.portrait.pen import (
    BONE,
    GOLD,
    GULLET,
    LEATHER,
    OUTLINE,
    STEEL,
    brush,
    disc,
    dots,
    group,
    line,
    patch,
    shade,
    shape,
)
from service.render.tokens.parts import (
    FAIR,
    RED,
    RUDDY,
    TAN,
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
    star,
)

_KERCHIEF = "M0 -112 C56 -108 86 -60 82 0 Q80 70 0 104"
_TINES = (
    "M74 -136 L84 -52 Q86 -40 98 -38 L112 -130 L114 -36 Q128 -36 132 -48 L146 -96 "
    "L148 -44 Q142 -16 112 -16 L110 8 L94 6 L96 -18 Q66 -24 66 -54Z"
)
_FURROWS = "M-200 20 Q-80 -30 40 10 Q120 -20 200 0 L200 200 L-200 200Z"

PEASANT = (
    backdrop("#f8e7a8", _FURROWS, "#e6bf58")
    + shoulders("#8a6a44", 128)
    + shape(trimmed("M-84 112 L-58 124 L-50 200 L-100 200Z M22 124 L46 112 L62 200 L14 200Z"), BONE)
    + group(
        "translate(-30 -6)rotate(-7)scale(1.1)",
        shape(whole(_KERCHIEF), RED, OUTLINE),
        shape(both("M4 98 Q40 88 54 128 Q20 136 4 98Z"), RED, 5),
        head("Q72 30 48 62 Q34 94 0 94", RUDDY),
        shape(both("M0 -66 Q20 -40 64 -26 L62 -60 L20 -84 L0 -84Z"), "#d9d6d2"),
        shape(whole("M0 -112 C56 -108 86 -60 82 0 L66 6 Q66 -62 0 -66"), RED, 5),
        dots("-52 -70, -26 -90, 6 -84, 34 -88, 56 -64, 72 -32, -70 -36, -32 114, 34 116", 11, WHITE),
        disc(0, 102, 11, RED),
        eye(-28, -2, -16, 2) + eye(28, -2, -16, -2),
        brush(both("M6 -2 Q24 -18 54 -24"), 12),
        shape(whole("M0 42 Q30 36 36 70 Q20 80 0 76"), GULLET),
        patch("M-20 74 Q0 56 20 74 Q0 80 -20 74Z", "#e5566a"),
        shape("M-14 42 L-2 42 L-3 56 L-13 55Z M14 76 L15 64 L25 64 L26 74Z", BONE, 2),
        nose("M-6 0 Q-26 34 0 36 Q26 34 6 0", "#e5826c"),
        brush(both("M22 26 Q42 34 46 58 M20 16 Q36 20 48 12"), 4),
        disc(-44, 34, 4, "#8a4a3a", 2),
    )
    + pole("M104 -20 L88 200")
    + shape(_TINES, STEEL, 5)
    + fist(96, 92, RUDDY)
)

_MITRE = "M0 -160 Q62 -122 70 -84 L60 -34 Q30 -44 0 -44"
_CHAIN = "94 118, 104 109, 112 98, 116 86"
_SUN = "M0 -26 L6 -14 L18 -18 L14 -6 L26 0 L14 6 L18 18 L6 14 L0 26"
_RAYS = both("M0 -20 L30 -220 L90 -210Z M0 -20 L150 -170 L196 -120Z M0 -20 L220 -50 L220 10Z M0 -20 L210 80 L180 130Z")

PRIEST = (
    backdrop("#a8508a", _RAYS, "#cf86a8")
    + shoulders(WHITE, 160)
    + shape(trimmed(both("M30 100 L66 84 L70 200 L30 200Z")), GOLD)
    + group(
        "translate(-8 6)rotate(-4)scale(1.08)",
        ears(TAN),
        head("Q92 40 70 74 Q56 112 0 112", TAN),
        brush("M-40 86 Q0 108 40 86", 5),
        patch(both("M36 30 C36 12 68 12 68 30 C68 48 36 48 36 30"), "#e43", 0.35),
        shape(whole(_MITRE), WHITE, OUTLINE),
        shape(whole("M0 -156 L11 -150 L11 -62 Q40 -62 64 -54 L60 -34 Q30 -44 0 -44"), GOLD),
        shade("M0 -160 Q62 -122 70 -84 L60 -34 L44 -38 Q56 -100 0 -160Z"),
        shape(moved(whole(_SUN), y=-100), RED, 3),
        brush("M-12 -2 Q-28 12 -48 -2", 8) + eye(30, -6, -14, 6),
        brush("M-8 -12 Q-34 -18 -54 -22 M8 -10 Q30 -30 54 -26", 10),
        shape(whole("M0 48 Q30 44 28 72 Q20 86 0 85"), GULLET) + patch(whole("M0 50 L18 52 L17 59 L0 58"), BONE),
        patch("M-12 78 Q0 64 12 78 Q0 86 -12 78Z", "#e5566a"),
        nose("M-8 8 C-28 36 28 46 14 16 L8 8", "#d47c54"),
    )
    + shape(
        "M120 -16 C92 -24 96 -52 114 -54 C100 -84 136 -100 144 -76 C166 -70 160 -44 146 -42 Q146 -22 120 -16Z", WHITE
    )
    + dots(_CHAIN, 15)
    + dots(_CHAIN, 8, STEEL)
    + group(
        "translate(126 30)rotate(192)",
        solid("M0 -44 L8 -30 Q36 -24 36 4 Q34 32 8 36 L12 46 L0 46", GOLD),
        line("M-35 0 L35 0") + dots("-18 14, 0 19, 18 14", 8),
    )
    + fist(80, 144, TAN)
)

_ROBE = "#3c2c86"
_HAT = "M-62 -44 Q-44 -120 -4 -152 Q40 -172 84 -122 Q50 -134 38 -120 Q50 -80 62 -44Z"
_BEARD = "M0 30 L40 24 L62 -4 Q82 40 66 76 L72 90 L52 104 L52 124 L30 134 L24 152 L0 166"

WIZARD = (
    backdrop("#9adcd8", star(128, -40, 1.4) + star(140, 30) + star(-70, -132) + star(104, -84, 0.6), "#fff")
    + shoulders(_ROBE, 140)
    + group(
        "translate(16 2)rotate(4)scale(1.04)",
        head("Q62 60 0 88", FAIR),
        shape(whole(_BEARD), WHITE, 6),
        shade("M62 -4 Q82 40 66 76 L72 90 L52 104 L52 124 L30 134 L24 152 L0 166 Q56 90 52 14Z"),
        brush("M-40 84 Q-34 104 -26 116 M-6 96 Q0 120 -4 142 M26 88 Q26 104 20 118", 4),
        shape("M-22 54 L26 50 Q18 78 0 78 Q-16 76 -22 54Z", GULLET),
        shape(both("M0 32 Q30 24 44 44 Q54 54 66 48 Q52 72 26 60 Q8 54 0 44Z"), WHITE),
        eye(-28, -2, -8, 0, "#19b5c8") + eye(28, -18, -20, -2, "#19b5c8"),
        nose("M-6 -4 L-16 30 Q0 50 16 30 L6 -4", RUDDY),
        shape(_HAT, _ROBE, OUTLINE),
        shade("M38 -120 Q50 -80 62 -44 L30 -50 Q30 -100 20 -130 Q50 -146 84 -122 Q50 -134 38 -120Z"),
        shape("M-112 -26 Q-70 -66 0 -66 Q74 -68 116 -34 Q60 -30 0 -38 Q-60 -34 -112 -26Z", _ROBE, OUTLINE),
        patch(star(-12, -96, 0.95) + star(14, -134, 0.5) + star(26, -80, 0.45), GOLD),
        shape("M-6 -2 L-30 -22 L-70 -26 L-56 -14 L-66 -8Z M8 -18 L28 -38 L72 -34 L58 -26 L66 -18 L32 -24Z", WHITE, 3),
    )
    + pole("M-122 20 L-100 200", 11, LEATHER)
    + shape(star(-126, -2, 2.5), GOLD)
    + disc(-126, -2, 24, "#ff6a2a", 5)
    + dots("-130 -6", 22, "#ffe9a0")
    + fist(-112, 96, FAIR)
)
