"""What stands indoors and faces some way, drawn with its back to the north."""

from service.render.maps.marks import (
    BLUE,
    DARK_STONE,
    GLOW,
    HERB,
    LINEN,
    PALE_STONE,
    PURPLE,
    RED,
    SOOT,
    STONE,
    STRAW,
    TIMBER,
    around,
    box,
    flame,
    oval,
    polygon,
    rectangle,
)
from service.render.portrait.pen import GOLD, IRON, LEATHER, STEEL, WOOD, cord, disc, dots, light, line, shape


def _places(spots: str) -> str:
    """Plates, at "x y, x y"."""
    return dots(spots, 22) + dots(spots, 16, LINEN) + dots(spots, 7, RED)


def _stairs(*colours: str) -> str:
    treads = "".join(box(-70 + 28 * step, 4, 28, 130, colour, outline=3) for step, colour in enumerate(colours))
    return treads + box(0, 4, 168, 130, "none", outline=6)


_BOOKS = "".join(
    box(-57 + 16 * n, -14, 16, 34 - n % 3 * 4, (RED, BLUE, GOLD, HERB, PURPLE)[n % 5], outline=2) for n in range(8)
)

FURNITURE = {
    "bed": box(0, -2, 60, 136, WOOD, 5)
    + box(0, -48, 40, 24, LINEN, 9)
    + box(0, 16, 60, 86, "currentColor", 4)
    + box(0, -20, 60, 14, LINEN),
    "great_bed": box(0, 0, 124, 138, TIMBER, 5)
    + box(-27, -44, 46, 26, LINEN, 10)
    + box(27, -44, 46, 26, LINEN, 10)
    + box(0, 20, 124, 88, RED, 4)
    + box(0, -18, 124, 14, LINEN)
    + shape("M0 2L24 26 0 50 -24 26Z", GOLD, 3)
    + dots("-60 -64,60 -64,-60 64,60 64", 22)
    + dots("-60 -64,60 -64,-60 64,60 64", 14, GOLD),
    "table": dots("-34 -28,34 28,34 -28,-34 28", 28)
    + dots("-34 -28,34 28,34 -28,-34 28", 21, LEATHER)
    + box(0, 0, 136, 48, WOOD, 6)
    + _places("-34 0,30 2")
    + disc(0, -6, 6, STEEL, 3),
    "long_table": box(0, 0, 82, 190, LEATHER, 4)
    + box(0, 0, 54, 224, WOOD, 5)
    + box(0, 0, 20, 224, RED, outline=2)
    + _places("-8 -80,8 -44,-8 48,8 84")
    + oval(0, 2, 14, 20, "#d98a3c", 3),
    "hearth": box(0, -8, 136, 56, STONE, 4) + shape("M-44 20L-36 -22 36 -22 44 20Z", SOOT) + flame(0, 0, 25),
    "chest": box(0, -6, 62, 46, LEATHER, 6)
    + line("M-18 -27L-18 15M18 -27L18 15", 7, GOLD)
    + box(0, 16, 12, 12, GOLD, outline=3),
    "shelves": box(0, -14, 144, 42, WOOD, 2)
    + disc(-48, -14, 12, LINEN, 3)
    + disc(-18, -14, 9, HERB, 3)
    + box(14, -14, 24, 22, STRAW, 3, 3)
    + disc(48, -14, 12, RED, 3),
    "bookcase": box(0, -14, 146, 46, TIMBER, 2) + _BOOKS,
    "desk": disc(0, 22, 16, RED)
    + box(0, -10, 128, 52, LEATHER, 4)
    + box(-14, -10, 44, 30, LINEN, outline=2)
    + line("M-28 -16L0 -16M-28 -6L-8 -6", 2)
    + dots("34 -14", 13)
    + line("M34 -14Q42 -30 54 -32", 5, LINEN),
    "rug": box(0, 0, 204, 124, RED, 3, 3)
    + line(rectangle(0, 0, 178, 98), 6, GOLD)
    + shape("M0 -34L58 0 0 34 -58 0Z", BLUE, 5, LINEN),
    "altar": box(0, 0, 200, 58, PALE_STONE, 3)
    + box(0, 3, 70, 64, RED)
    + shape(polygon(around(16, [24, 13])), GOLD, 2)
    + flame(-68, 0, 14)
    + flame(68, 0, 14),
    "pew": box(0, 0, 146, 40, WOOD, 4) + box(0, 20, 146, 12, TIMBER, 3),
    "forge": box(-14, -8, 116, 124, DARK_STONE, 8)
    + box(-14, -6, 78, 84, SOOT, 14)
    + flame(-14, -6, 36)
    + shape("M44 0L58 -44Q80 -30 72 20Q62 34 44 8Z", LEATHER),
    "anvil": disc(0, 0, 28, WOOD)
    + shape("M-28 -14L12 -14Q30 -12 38 0Q30 12 12 14L-28 14Z", IRON)
    + light(rectangle(-6, -5, 36, 8)),
    "trough": box(0, -6, 136, 48, WOOD, 5) + box(0, -6, 114, 28, "#6fb4d4", 4, 3),
    "weapon_rack": box(0, -14, 70, 16, TIMBER)
    + line("M-22 -34L-22 10M0 -34L0 10M22 -34L22 10", 5)
    + shape("M-22 32L-30 10 -22 2 -14 10ZM0 32L-8 10 0 2 8 10ZM22 32L14 10 22 2 30 10Z", STEEL, 3),
    "bar": box(0, 8, 226, 44, LEATHER, 8)
    + dots("-70 8,-30 4,64 10", 22)
    + dots("-70 8,-30 4,64 10", 15, GOLD)
    + dots("-70 8,-30 4,64 10", 8, LINEN)
    + oval(18, 8, 18, 11, HERB, 3),
    "oven": shape("M-68 52L-68 -8Q-68 -72 0 -72Q68 -72 68 -8L68 52Z", "#c4714a")
    + line("M-44 8Q-44 -48 0 -48Q44 -48 44 8", 3)
    + shape("M-32 52Q-32 4 0 4Q32 4 32 52Z", SOOT)
    + flame(0, 34, 17)
    + disc(0, -24, 11, SOOT),
    "winch": box(0, -6, 120, 22, WOOD)
    + box(0, -6, 56, 42, IRON, 5)
    + line("M-14 -26L-14 14M0 -26L0 14M14 -26L14 14", 3)
    + cord("M-56 -32L-56 22M56 -32L56 22", 7, TIMBER),
    "throne": box(0, 0, 66, 64, GOLD, 6)
    + box(0, 6, 40, 46, RED, 6)
    + shape("M-33 -16L-33 -38 -16 -28 0 -42 16 -28 33 -38 33 -16Z", GOLD),
    "mirror": shape("M-32 -22L32 -22 40 26 -40 26Z", "#e4f7fb", 0)
    + box(0, -24, 68, 20, GOLD, 9)
    + box(0, -22, 52, 9, GLOW, 4, 2)
    + line("M-14 14L-4 -4M4 18L16 -4", 4, "#8cc"),
    "stocks": box(0, 0, 140, 30, WOOD, 3)
    + line("M-70 0L70 0", 2)
    + dots("0 0", 22)
    + dots("-38 0,38 0", 13)
    + box(-66, 0, 16, 48, TIMBER)
    + box(66, 0, 16, 48, TIMBER),
    "alembic": box(0, -8, 144, 54, DARK_STONE, 4)
    + line("M-44 -8Q-22 -40 0 -10Q22 20 44 -8", 5, LINEN)
    + disc(-44, -8, 18, GLOW)
    + disc(0, -10, 10, RED)
    + disc(44, -8, 15, "#c9e84a")
    + dots("-50 -14,40 -13", 6, LINEN),
    "telescope": cord("M0 10L-48 52M0 10L48 52M0 10L0 -20", 7, TIMBER)
    + shape("M-22 -68L22 -68 12 60 -12 60Z", GOLD)
    + box(0, -66, 54, 18, BLUE, 4)
    + line("M-18 -20L18 -20M-14 24L14 24"),
    "stairs_up": _stairs("#a9a8ae", "#b9b8bc", "#c9c8ca", "#dad9d8", "#eae9e4", "#faf8f0"),
    "stairs_down": _stairs("#a9a8ae", "#908e98", "#777480", "#5f5b69", "#484352", "#322c3a"),
}
