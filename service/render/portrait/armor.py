"""Armor, shield and helmet. Chest and shoulder pieces are drawn about the origin, and each body seats them."""

from service.render.portrait.bodies import Body
from service.render.portrait.paths import both, tapered, whole
from service.render.portrait.pen import (
    BLOOD,
    BONE,
    GOLD,
    IRON,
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
    cord(both("M52 30 L78 -40"), 5, _ROPE)
    + shape("M-84 14 L80 4 L74 16 L84 36 L-80 46Z M-76 48 L86 42 L84 100 L-82 100Z", WOOD, 5)
    + brush("M-44 26 Q0 18 40 24 M-40 60 Q6 64 50 54", 3)
    + cord("M-64 16 L-50 42 M-50 14 L-64 44 M52 8 L64 34 M64 8 L52 36", 3, _ROPE)
)
_POT = (
    cord("M40 -4 L72 -34", 9, "#4a4a52")
    + shape("M-40 14 L-36 -26 Q0 -44 36 -26 L40 14Z", "#b8642e", 6)
    + light("M12 -32 L26 -28 L28 10 L14 10Z")
    + cord("M-46 16 Q0 26 46 16", 6, "#d98c4c")
    + line("M-20 -20 L-10 -10 L-18 0", 3)
)
_JERKIN = (
    shape(whole("M0 44 L62 -34 L92 -32 Q90 20 108 40 L108 110 L0 110"), LEATHER, 5)
    + shade("M0 44 L62 -34 L92 -32 Q90 20 108 40 L108 110 L0 110Z")
    + dots("-70 -18, -52 4, -34 26, -16 48, 70 -18, 52 4, 34 26, 16 48", 7, GOLD)
)
_FUR = shape(
    "M-46 -30 L-28 -32 L-24 -46 L-6 -36 L8 -46 L18 -32 L38 -34 L38 -18 L56 -8 L46 2 L56 24 L36 18 L30 36 "
    "L16 20 L0 32 L-8 14 L-28 20 L-28 2 L-48 -4 L-38 -16Z",
    "#cdb48c",
    5,
) + brush("M-20 -22 Q-8 -14 -6 0 M6 -24 Q18 -12 18 4 M28 -14 Q36 -4 36 6")
_BREASTPLATE = (
    shape(whole("M0 26 Q60 20 80 -24 L104 -16 L112 110 L0 110"), IRON, 6)
    + shade("M0 26 Q60 20 80 -24 L104 -16 L112 110 L0 110Z")
    + line("M-84 -12 Q-62 30 0 35 Q62 30 84 -12", 8, STEEL)
    + line("M0 42 L0 110 M-92 -6 Q-66 38 0 42 Q66 38 92 -6", 3)
    + dots("-72 42, -38 54, 38 54, 72 42", 7)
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
    "improvised": (_PLANKS, _POT, ""),
    "light": (_JERKIN, _FUR, _FUR),
    "heavy": (_BREASTPLATE, _PAULDRON, _PAULDRON),
}
ARMORS = tuple(_PIECES)


def worn(armor: str, body: Body) -> str:
    chest, left, right = _PIECES[armor]
    seats = [(body.chest, chest), (f"scale(-1 1){body.shoulder}", left), (body.shoulder, right)]
    return "".join(group(seat, piece) for seat, piece in seats if piece)


SHIELD = group(
    "translate(112 146)rotate(15)",
    disc(0, 0, 64, IRON, 6),
    disc(0, 0, 52, WOOD, 3),
    patch(both("M0 0 L20 -47 Q40 -38 47 -20Z M0 0 L20 47 Q40 38 47 20Z"), BLOOD),
    disc(0, 0, 17, STEEL),
    dots("0 -58, -41 -41, -58 0, 41 -41, -41 41, 58 0", 5),
)

# Open at the crown and arched over the forehead, so that hair and markings show.
HELMET = (
    shape(both("M68 -84 Q106 -90 102 -148 Q142 -84 78 -52Z"), BONE, 6)
    + patch(both("M80 -57 Q120 -84 106 -134 Q133 -86 80 -57Z"), "#c4a671")
    + shape(both("M42 -76 L46 -114 Q80 -98 82 -48 L88 4 L76 30 L68 -4 L66 -46Z"), IRON, 5)
    + shape(whole("M0 -86 Q48 -86 82 -56 L82 -36 Q46 -68 0 -68"), STEEL)
    + shade("M20 -85 L44 -80 L46 -114 Q80 -98 82 -48 L88 4 L76 30 L68 -4 L66 -48 Q46 -64 20 -67Z")
    + dots("0 -77, -26 -74, 26 -74, -50 -66, 50 -66, -72 -53, 72 -53, -77 -20, 77 -20, -78 2, 78 2", 6)
)
