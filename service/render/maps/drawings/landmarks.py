"""What stands out of doors and is never turned, so that its shadow falls to the lower right."""

from service.render.maps.marks import (
    BLUE,
    DARK_STONE,
    DARK_STRAW,
    GLOW,
    HERB,
    LINEN,
    PALE_STONE,
    PALE_WOOD,
    PURPLE,
    RED,
    STONE,
    STRAW,
    TIMBER,
    around,
    box,
    cast,
    cloud,
    crescent,
    dashes,
    flame,
    polygon,
    rectangle,
    spokes,
    stroke,
)
from service.render.portrait.paths import moved
from service.render.portrait.pen import GOLD, INK, LEATHER, WOOD, cord, disc, dots, line, shade, shape

_WATER = "#5aa8d0"


def _rock(size: float) -> str:
    body = moved("M-30 -8L-16 -28 14 -30 32 -6 26 22 -2 32 -26 20Z", wide=size, tall=size)
    dark = moved("M32 -6L26 22 -2 32 -26 20 -4 12 14 0 14 -30Z", wide=size, tall=size)
    return shade(moved(body, 8, 8)) + shape(body, "#c2c1bc", 5) + shade(dark)


def _ring(radius: int) -> str:
    return f"M0 {-radius}a{radius} {radius} 0 1 0 .1 0"


def _cone(radius: int, colour: str) -> str:
    """A pointed roof."""
    dark = polygon([(0, 0), *around(12, [radius])[2:9]])
    roof = shape(polygon(around(12, [radius])), colour, 5) + shade(dark) + line(spokes(12, 0, radius), 2)
    return roof + shape("M-4 -10Q20 -34 44 -28L76 -42Q64 -8 40 -4L8 12Z", GOLD) + disc(0, 0, 9, LINEN)


def _tower(radius: int, top: str) -> str:
    merlons = stroke(_ring(radius - 16), 28, INK, dashes(5, 44))
    return cast(radius, 26) + disc(0, 0, radius, PALE_STONE, 9) + merlons + disc(0, 0, radius - 32, DARK_STONE, 5) + top


LANDMARKS = {
    "well": cast(60)
    + disc(0, 0, 60, PALE_STONE, 5)
    + line(spokes(10, 40, 60), 3)
    + disc(0, 0, 39, _WATER)
    + cord("M-68 0L68 0", 9, WOOD)
    + disc(0, 12, 13, LEATHER),
    "fountain": cast(104)
    + shape(polygon(around(8, [112], 0.5)), PALE_STONE, 5)
    + shape(polygon(around(8, [90], 0.5)), "#5fd0c8")
    + line(spokes(8, 44, 68), 6, LINEN)
    + disc(0, 0, 32, PALE_STONE)
    + disc(0, 0, 15, GLOW),
    "maypole": "".join(cord(spokes(2, 0, 62, turn / 3), 6, colour) for turn, colour in enumerate((RED, GOLD, BLUE)))
    + disc(0, 0, 17, HERB)
    + disc(0, 0, 7, LINEN, 3),
    "hayrick": cast(62, 12)
    + shape(cloud(14, 68), STRAW, 5)
    + crescent(62)
    + line(spokes(14, 32, 54) + spokes(7, 10, 26, 0.5), 3, DARK_STRAW)
    + disc(0, 0, 6, TIMBER),
    "beacon": cast(60, 14)
    + disc(0, 0, 62, STONE, 5)
    + cord(spokes(7, 6, 54), 10, WOOD)
    + disc(0, 0, 22, STRAW)
    + line(spokes(9, 4, 18), 2),
    "campfire": "".join(disc(x, y, 9, STONE, 3) for x, y in around(9, [29])) + flame(0, 0, 25),
    "scarecrow": cord("M-36 0L36 0", 6, STRAW)
    + box(0, 6, 44, 34, BLUE, 6)
    + disc(0, -6, 19, DARK_STRAW)
    + disc(0, -6, 9, LEATHER, 3),
    "beehive": cast(24, 6)
    + disc(0, 0, 25, STRAW)
    + crescent(25)
    + disc(0, 0, 16, STRAW, 2)
    + disc(0, 0, 7, STRAW, 2)
    + dots("28 -26,-30 -22,16 -34", 6),
    "stump": cast(24, 5)
    + shape(polygon(around(10, [32, 23])), TIMBER)
    + disc(0, 0, 19, PALE_WOOD, 3)
    + disc(0, 0, 9, PALE_WOOD, 2),
    "pumpkin": cast(24, 5) + shape(cloud(7, 28), "#ee8a26") + line(spokes(7, 6, 21), 2) + dots("0 0", 11, "#356b2c"),
    "toadstool": cast(32) + disc(0, 0, 33, "#d2458c") + crescent(33) + dots("-14 -12,12 -16,-12 14,14 8", 12, LINEN),
    "giant_toadstool": cast(84, 20)
    + disc(0, 0, 88, "currentColor", 6)
    + dots("-40 -30,22 -48,44 14,-22 40", 30, LINEN)
    + dots("0 -4,-62 14,18 60,60 -32,-14 -64", 16, LINEN)
    + crescent(88),
    "standing_stone": shade("M-16 26L26 -18 52 22 22 50Z")
    + shape("M-24 -20L4 -30 26 -18 24 20 -16 26Z", STONE, 5)
    + line("M-6 -12L-6 14M-6 -12L10 -4 -6 4", 4, PURPLE),
    "boulder": _rock(0.9),
    "crag": _rock(2.2),
    "shed": shade(rectangle(12, 12, 136, 124))
    + box(0, 0, 136, 124, WOOD, 3, 5)
    + shade(rectangle(0, 31, 136, 62))
    + line("M-40 -62L-40 62M-14 -62L-14 62M14 -62L14 62M40 -62L40 62", 2)
    + line("M-68 0L68 0", 6),
    "reeds": line("M-4 26L-22 -10M2 26L2 -22M8 26L24 -6M-12 26L-32 12", 4, "#3d5c34")
    + line("M-22 -10L-27 -22M2 -22L2 -34M24 -6L30 -17", 9, TIMBER),
    "lilies": shape("M-8 -6L10 -16Q0 -34 -20 -26Q-36 -10 -22 8Q0 20 12 0Z", "#7cc06a", 3)
    + disc(20, 20, 11, "#7cc06a", 3)
    + dots("-14 -10", 11, "#fbd0e0"),
    "turret": _tower(118, _cone(78, "currentColor")),
    "tower": _tower(188, _cone(132, "currentColor")),
    "watchtower": shade(rectangle(22, 22, 190, 190))
    + box(0, 0, 190, 190, WOOD, 4, 7)
    + box(0, 0, 144, 144, "currentColor", 2, 5)
    + shade("M72 -72L72 72 -72 72Z")
    + line("M-72 -72L72 72M72 -72L-72 72"),
}
