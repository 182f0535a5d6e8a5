"""What stands indoors and is never turned, so that its shadow falls to the lower right."""

from service.render.maps.marks import (
    DARK_STRAW,
    FIRE,
    GLOW,
    LINEN,
    PALE_STONE,
    PALE_WOOD,
    PURPLE,
    RED,
    SOOT,
    STONE,
    STRAW,
    TIMBER,
    around,
    box,
    cast,
    crescent,
    flame,
    oval,
    polygon,
    rectangle,
    spokes,
)
from service.render.portrait.pen import BONE, GOLD, IRON, LEATHER, STEEL, WOOD, cord, disc, dots, line, shade, shape

ORNAMENTS = {
    "up": shape("M0 -44L42 6 16 6 16 42 -16 42 -16 6 -42 6Z", GOLD, 6),
    "down": shape("M0 44L42 -6 16 -6 16 -42 -16 -42 -16 -6 -42 -6Z", LINEN, 6),
    "barrel": cast(28, 6)
    + disc(0, 0, 29, LEATHER)
    + disc(0, 0, 21, PALE_WOOD, 3)
    + line("M-7 -19L-7 19M7 -19L7 19", 2),
    "crate": shade(rectangle(6, 6, 58, 58))
    + box(0, 0, 58, 58, WOOD)
    + box(0, 0, 40, 40, PALE_WOOD, outline=2)
    + cord("M-18 18L18 -18", 4, WOOD),
    "sacks": cast(28, 5)
    + oval(-12, -10, 20, 22, "#e6d5a8")
    + oval(12, 12, 22, 20, LINEN)
    + line("M6 8L18 16M18 6L8 18M-18 -16L-10 -10", 3),
    "hay": shade(rectangle(6, 6, 62, 48))
    + box(0, 0, 62, 48, STRAW, 10)
    + line("M-24 -10L24 -10M-20 2L26 2M-24 13L18 13", 2, DARK_STRAW)
    + line("M-12 -24L-12 24M12 -24L12 24", 3),
    "bell": box(0, 0, 76, 14, TIMBER)
    + disc(0, 0, 31, GOLD)
    + crescent(31)
    + disc(0, 0, 18, GOLD, 3)
    + disc(0, 0, 6, IRON, 3),
    "brazier": line(spokes(3, 10, 33), 7) + disc(0, 0, 24, IRON) + flame(0, 0, 20),
    "cauldron": flame(0, 0, 38) + disc(0, 0, 27, SOOT) + disc(0, 0, 19, "#9bd84a", 3) + dots("-6 -5,7 4", 8, LINEN),
    "millstone": cast(68)
    + disc(0, 0, 70, WOOD)
    + disc(0, 0, 56, PALE_STONE)
    + line(spokes(12, 18, 54), 2)
    + crescent(56)
    + cord("M0 0L66 -50", 9, TIMBER)
    + disc(0, 0, 14, IRON),
    "cage": box(0, 0, 134, 134, "#8d7f6c")
    + oval(0, 8, 36, 28, SOOT, 0)
    + dots("-11 0,11 0", 10, "#ffe45c")
    + line("M-44 -66L-44 66M-22 -66L-22 66M0 -66L0 66M22 -66L22 66M44 -66L44 66", 4)
    + cord(rectangle(0, 0, 134, 134), 6, STEEL),
    "statue": shade(rectangle(7, 7, 62, 62))
    + box(0, 0, 62, 62, STONE, 4)
    + cord("M20 26L20 -30M11 -14L29 -14", 4, LINEN)
    + shape("M-26 26L-22 0Q-8 -10 8 0L12 26Z", PALE_STONE)
    + disc(-7, -14, 11, PALE_STONE),
    "gold": "".join(disc(x, y, 10, GOLD, 3) for x, y in [*around(7, [22, 18]), (26, 26), (-4, 4), (4, -6)])
    + shape("M-22 14L-12 24 -22 34 -32 24Z", RED, 3),
    "bones": cord("M-24 22L20 6M-12 2L10 30", 5, BONE) + disc(4, -14, 15, BONE, 3) + dots("-2 -14,10 -14", 7),
    "orb": oval(0, 0, 56, 56, "#7ff0dc66", 0)
    + shape(polygon(around(8, [40, 26])), GOLD)
    + disc(0, 0, 24, GLOW)
    + crescent(24)
    + dots("-8 -8", 10, LINEN),
    "crystal": cast(24)
    + shape("M-4 26L-32 -2 -30 -20 -12 -12Z", PURPLE)
    + shape("M4 26L32 6 34 -12 14 -8Z", "#d58ae8")
    + shape("M-10 28L-14 -18 2 -38 16 -16 10 28Z", GLOW)
    + shade("M2 -38L16 -16 10 28 2 28Z"),
    "circle": disc(0, 0, 176, "#4a2c6c")
    + line(polygon(around(5, [146])[index] for index in (0, 2, 4, 1, 3)), 7, GLOW)
    + f'<g stroke="{GLOW}">{disc(0, 0, 146, "none", 6)}</g>'
    + line(spokes(30, 157, 166), 6, FIRE)
    + "".join(flame(x, y, 17) for x, y in around(5, [146])),
    "orrery": disc(0, 0, 108, "#2f3566")
    + f'<g stroke="{GOLD}">{disc(0, 0, 88, "none", 5)}{disc(0, 0, 56, "none", 5)}</g>'
    + cord("M0 0L62 -62M0 0L-54 14M0 0L22 85", 3, GOLD)
    + flame(0, 0, 32)
    + disc(62, -62, 17, RED)
    + disc(-54, 14, 13, GLOW)
    + disc(22, 85, 12, LINEN),
}
