"""What stands or grazes out of doors and faces some way, drawn with its back to the north."""

from service.render.maps.marks import (
    BLUE,
    DARK_STONE,
    HERB,
    LINEN,
    PALE_STONE,
    PALE_WOOD,
    PURPLE,
    RED,
    SOOT,
    STONE,
    STRAW,
    TIMBER,
    box,
    cloud,
    oval,
    rectangle,
)
from service.render.portrait.pen import GOLD, IRON, LEATHER, WOOD, cord, disc, dots, line, patch, shape

YARD = {
    "cart": box(-20, -56, 76, 16, TIMBER, 5)
    + box(-20, 56, 76, 16, TIMBER, 5)
    + cord("M40 -28L112 -22M40 28L112 22", 6, WOOD)
    + box(-26, 0, 156, 92, WOOD, 4)
    + box(-26, 0, 134, 70, PALE_WOOD, outline=3)
    + oval(-56, -4, 28, 24, LINEN)
    + disc(2, 4, 23, LEATHER)
    + disc(2, 4, 14, WOOD, 2),
    "stall": box(0, 40, 132, 56, WOOD, 3)
    + dots("-44 46,-28 50,-4 46,40 46,22 50", 19)
    + dots("-44 46,-28 50", 13, RED)
    + dots("-4 46", 13, GOLD)
    + dots("40 46,22 50", 13, HERB)
    + box(0, -22, 144, 96, LINEN, 6)
    + line("M-54 -60L-54 16M0 -60L0 16M54 -60L54 16", 22, "currentColor")
    + box(0, -22, 144, 96, "none", 6, 5),
    "tent": line("M-76 -74L76 74M76 -74L-76 74", 3)
    + box(0, 0, 120, 128, LINEN, 3, 5)
    + patch(rectangle(30, 0, 56, 124), "currentColor")
    + line("M0 -64L0 64")
    + shape("M-22 64L0 34 22 64Z", SOOT),
    "horse": line("M0 56Q10 66 2 76", 10)
    + oval(0, 16, 25, 46, "#9a5f34")
    + shape("M-12 -18L-14 -50 -8 -74 8 -74 14 -50 12 -18Z", "#9a5f34")
    + line("M0 -50L0 -14", 8)
    + line("M-12 -48L-19 -42M12 -48L19 -42", 6)
    + box(0, 12, 50, 28, RED, 6),
    "grave": box(0, 14, 46, 96, "#a98a62", 22, 3) + box(0, -46, 56, 26, PALE_STONE, 9) + line("M-12 -46L12 -46", 3),
    "tomb": box(0, 0, 112, 140, DARK_STONE, 4)
    + box(0, 0, 84, 114, PALE_STONE, 4)
    + disc(0, -30, 13, STONE, 3)
    + shape("M-20 -14L20 -14 12 44 -12 44Z", STONE, 3)
    + line("M0 -6L0 36M-9 4L9 4", 3),
    "logs": "".join(
        box(x, y, 128, 20, WOOD, 9) + oval(x + 56, y, 8, 10, PALE_WOOD, 3) for x, y in ((-4, -22), (6, -2), (-2, 18))
    ),
    "nets": shape("M-66 -24L66 -24Q60 30 20 22Q-40 40 -66 -24Z", "#d8e0cf", 3)
    + line("M-50 -24L-14 26M-20 -24L14 22M10 -24L42 20M-20 -24L-46 10M10 -24L-24 24M40 -24L4 24", 2)
    + cord("M-72 -24L72 -24", 5, WOOD)
    + oval(40, 2, 18, 8, BLUE, 3),
    "target": line("M-22 0L-30 30M22 0L30 30", 6)
    + disc(0, 0, 27, STRAW)
    + disc(0, 0, 17, LINEN, 2)
    + disc(0, 0, 8, RED, 2),
    "slab": box(0, 0, 190, 66, STONE, 12, 5)
    + line("M-60 -14L-46 14 -32 -14M-8 -14L-8 14 10 0 -8 -14M36 14L50 -14 64 14", 5, PURPLE),
    "boat": shape("M-108 -24Q30 -58 116 0Q30 58 -108 24Z", WOOD, 5)
    + shape("M-96 -15Q26 -42 92 0Q26 42 -96 15Z", TIMBER, 2)
    + box(-40, 0, 20, 56, PALE_WOOD, outline=3)
    + box(28, 0, 20, 54, PALE_WOOD, outline=3)
    + cord("M-80 -6L50 10", 3, PALE_WOOD),
    "waterwheel": line("M-136 -10Q-122 10 -138 26M134 -14Q148 6 132 28", 7, LINEN)
    + box(0, 0, 20, 84, IRON)
    + box(0, 6, 220, 56, WOOD, 4, 5)
    + line("M-98 -22L-98 34M-74 -22L-74 34M-40 -22L-40 34M0 -22L0 34M40 -22L40 34M74 -22L74 34M98 -22L98 34")
    + cord("M-110 -20L110 -20M-110 32L110 32", 4, TIMBER),
    "sheep": oval(0, 26, 11, 14, SOOT) + line("M-17 24L17 24", 7) + shape(cloud(8, 27, 0, -7), LINEN),
    "pig": line("M0 -28Q12 -40 2 -38", 3)
    + oval(0, -4, 20, 27, "#f0a9a0")
    + shape("M-20 14L-8 10 0 14 8 10 20 14 8 34 -8 34Z", "#f0a9a0", 3)
    + dots("-5 22,5 22", 4),
    "goose": oval(0, -8, 14, 21, LINEN, 3) + shape("M-5 24L0 37 5 24Z", "#f07c22", 2) + cord("M0 6L0 21", 8, LINEN),
}
