"""The Markings table. Marks keep to the forehead and cheeks, where no helmet, hair or armor covers them."""

from service.render.portrait.paths import both, tapered, whole
from service.render.portrait.pen import brush, dots, group, patch, shape

_WOAD = "#14286e"
_RAW = "#6e1a1c"
_PITS = (
    "-34 -52, -16 -58, -4 -44, 14 -56, 30 -50, 44 -58, -64 8, -50 14, -36 14, -62 26, -72 40, -42 28, "
    "34 16, 48 12, 62 8, 60 26, 44 28, 72 40, -20 98, 4 102, 20 96, -66 60, 60 82"
)
_CUTS = both("M30 8 Q48 12 72 2 M32 20 Q52 24 74 14 M56 34 Q66 34 78 28") + (
    "M0 -32 Q1 -50 0 -68" + both("M14 -38 Q18 -52 17 -66 M30 -44 Q34 -54 33 -64")
)

MARKINGS = {
    "None": "",
    "Tribe Tattoos": patch(
        whole("M0 -70 L9 -54 L30 -66 L52 -56 L30 -56 L12 -42 L0 -24")
        + both(
            "M24 4 L72 -4 L76 10 L62 12 L80 46 L52 16 L50 36 L38 14Z "
            "M10 88 L24 86 L14 108Z M76 54 L66 82 L44 96 L60 76Z"
        ),
        _WOAD,
    ),
    "Burns": shape(
        "M-64 -58 L-52 -72 L-44 -62 L-28 -72 L-22 -58 L-4 -60 "
        "L-10 -44 L-2 -34 L-14 -22 L-14 2 L-28 14 L-22 32 "
        "L-40 34 L-46 54 L-58 46 L-70 66 L-72 22 L-68 -26Z"
        "M22 92 L38 82 L52 88 L64 78 L60 94 L34 104Z M44 14 L58 4 L72 8 L68 28 L56 22 L50 30Z",
        "#b5402e",
        edge="#46191a",
    )
    + brush(
        "M-58 -52 Q-42 -62 -18 -48 M-66 8 Q-54 18 -28 8 M-66 36 Q-54 24 -34 26 M50 14 Q60 10 67 18",
        7,
        "#f08c68",
    )
    + dots("-32 -60, -20 -40, -56 20, -36 17, -66 48", 6, "#fcd0a0"),
    "Tribe Scarring": shape(tapered(_CUTS, 8), "#f3b9a6", 2, _RAW),
    "Branded": dots("0 -47", 46, _RAW)
    + dots("0 -47", 39, "#ff8a3c")
    + dots("0 -47", 32, _RAW)
    + patch(whole("M0 -59 C13 -59 14 -44 6 -42 L6 -35 L0 -35"), "#ffc45c")
    + dots("-4 -49, 4 -49", 6, _RAW),
    "Pockmarked": group("translate(1 2)", dots(_PITS, 10, "#e0c49a")) + dots(_PITS, 8, "#47201e"),
}
