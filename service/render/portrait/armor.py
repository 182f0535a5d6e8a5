"""Armor, shield and helmet. Chest and shoulder pieces are drawn at the origin, for a body to seat."""

from service.render.portrait.bodies import Body
from service.render.portrait.paths import both, tapered, whole
from service.render.portrait.pen import (
    BLOOD,
    BONE,
    GOLD,
    IRON,
    IVORY_SHADE,
    LEATHER,
    STEEL,
    WOOD,
    brush,
    cord,
    disc,
    dots,
    group,
    light,
    line,
    patch,
    shade,
    shape,
)

_ROPE = "#e0c48a"
_PLANKS = (
    cord(both("M58 24 Q66 -30 42 -84"), 5, _ROPE)
    + shape("M-84 14 L80 4 L74 16 L84 36 L-80 46Z M-76 48 L86 42 L84 130 L-82 130Z", WOOD, 5)
    + brush("M-44 26 Q0 18 40 24 M-40 60 Q6 64 50 54", 3)
    + cord("M-64 16 L-50 42 M-50 14 L-64 44 M52 8 L64 34 M64 8 L52 36", 3, _ROPE)
)
_NAILED_BOARDS = (
    cord("M-14 -24 L-10 -54 M14 -18 L26 -44 L36 -42", 3, STEEL)
    + shape("M-40 -6 L54 12 L46 20 L52 38 L-42 20Z M-42 -36 L50 -16 L60 14 L-46 -6 L-36 -20Z", WOOD, 5)
    + brush("M-28 -20 Q-4 -18 14 -8 M-28 8 Q-8 10 10 20", 3)
    + cord("M24 -22 L18 32 M34 -20 L28 34", 3, _ROPE)
)
_VEST = "M0 40 L44 16 L84 -56 L114 -48 Q100 10 116 40 L114 130 L0 130"
_JERKIN = (
    shape(whole(_VEST), LEATHER, 5)
    + shade(_VEST)
    + dots("-88 -26, -72 0, -56 26, -28 42, 88 -26, 72 0, 56 26, 28 42", 7, GOLD)
)
_SHOULDER_PAD = (
    shape(
        "M-48 0 L-44 26 L-30 18 L-22 38 L-8 26 L4 44 L16 28 L32 42 L38 24 L58 34 L56 16 L68 14 L50 -8Z",
        "#e2d2b0",
    )
    + shape("M-46 -16 Q-14 -42 22 -30 Q50 -18 54 10 Q8 28 -42 8Z", LEATHER, 6)
    + light(tapered("M-30 -16 Q6 -34 38 -10", 8))
    + dots("-28 2, -4 8, 20 8, 40 3", 7, GOLD)
)
_PLATE = "M0 18 Q66 12 86 -56 L116 -48 Q104 10 118 40 L114 130 L0 130"
_BREASTPLATE = (
    shape(whole(_PLATE), IRON, 6)
    + cord(both("M90 -52 Q68 14 0 22"), 7, STEEL)
    + shade(_PLATE)
    + line("M0 30 L0 130", 3)
    + dots("-88 6, -64 30, -32 42, 32 42, 64 30, 88 6", 6)
)
_PAULDRON = (
    shape("M-26 20 L56 14 L58 46 Q16 58 -20 42Z", IRON, 5)
    + shape("M-22 -30 L-12 -68 L4 -34Z M16 -32 L48 -58 L40 -16Z", STEEL)
    + shape("M-44 -14 Q-20 -44 18 -34 Q54 -22 60 20 Q10 36 -36 20Z", IRON, 6)
    + light(tapered("M-30 -14 Q8 -40 42 -8", 11))
    + dots("-24 12, 0 17, 24 17, 46 12", 6)
)

# Chest, the shoulder on the viewer's left, and the other shoulder.
_PIECES = {
    "none": ("", "", ""),
    "improvised": (_PLANKS, _NAILED_BOARDS, ""),
    "light": (_JERKIN, _SHOULDER_PAD, _SHOULDER_PAD),
    "heavy": (_BREASTPLATE, _PAULDRON, _PAULDRON),
}
ARMORS = tuple(_PIECES)


def worn(armor: str, body: Body) -> str:
    chest, left, right = _PIECES[armor]
    seats = [(body.chest, chest), (f"scale(-1 1){body.shoulder}", left), (body.shoulder, right)]
    return "".join(group(seat, piece) for seat, piece in seats if piece)


SHIELD = group(
    "translate(118 156)rotate(15)",
    disc(0, 0, 64, IRON, 6),
    disc(0, 0, 52, WOOD, 3),
    patch(both("M0 0 L20 -47 Q40 -38 47 -20Z M0 0 L20 47 Q40 38 47 20Z"), BLOOD),
    disc(0, 0, 17, STEEL),
    dots("0 -58, -41 -41, -58 0, 41 -41, -41 41, 58 0", 5),
)

# Open at the crown and arched over the forehead, so that hair and markings show.
_CHEEK_GUARD = "M42 -78 L45 -116 Q84 -104 85 -48 L90 8 L80 36 L69 2 L67 -46Z"
HELMET = (
    shape(both("M72 -90 Q100 -92 88 -134 Q134 -88 80 -56Z"), BONE, 6)
    + patch(both("M82 -61 Q112 -86 95 -122 Q124 -88 82 -61Z"), IVORY_SHADE)
    + shape(both(_CHEEK_GUARD), IRON, 6)
    + light(tapered("M-51 -106 Q-70 -98 -74 -78", 8))
    + shape(whole("M0 -87 Q50 -87 86 -60 L86 -38 Q46 -69 0 -69"), STEEL, 5)
    + shade(_CHEEK_GUARD)
    + dots("0 -78, -26 -76, 26 -76, -52 -68, 52 -68, -75 -55, 75 -55, -78 -20, 78 -20, -80 6, 80 6", 6)
)
