"""The Markings table. Marks keep to the forehead and cheeks, where no helmet, hair or armor covers them."""

from service.render.portrait.paths import both, tapered, whole
from service.render.portrait.pen import brush, dots, line, patch, shape

_WOAD = "#14286e"
_SCAR = "#f3b9a6"
_RAW = "#6e1a1c"
_RUNE = "M0 -38 L0 -62 M-10 -58 L0 -47 L10 -58"
_PITS = (
    "-34 -52, -16 -58, -4 -44, 14 -56, 30 -50, 44 -58, -64 8, -50 14, -36 14, -62 26, -72 40, -42 28, "
    "34 16, 48 12, 62 8, 60 26, 44 28, 72 40, -20 98, 4 102, 20 96, -66 60, 68 82"
)
_CUTS = both("M30 8 Q48 12 72 2 M32 20 Q52 24 74 14 M56 34 Q66 34 78 28") + (
    "M0 -32 Q1 -50 0 -68" + both("M14 -38 Q18 -52 17 -66 M30 -44 Q34 -54 33 -64")
)

MARKINGS = {
    "None": "",
    "Tribe Tattoos": patch(
        whole("M0 -70 L9 -54 L30 -66 L52 -56 L30 -56 L12 -42 L0 -24")
        + both("M24 4 L72 -4 L76 10 L62 12 L80 46 L52 16 L50 36 L38 14Z M10 88 L24 86 L14 108Z M78 54 L70 84 L46 98 L64 78Z"),
        _WOAD,
    ),
    "Burns": patch(
        "M-66 -56 Q-52 -74 -38 -62 Q-22 -74 -12 -58 Q2 -46 -12 -34 L-14 0 Q-30 14 -24 30 Q-40 44 -56 44 "
        "Q-58 70 -74 62 L-74 22 L-71 -26Z",
        "#8e2420",
    )
    + patch("M-58 -52 Q-46 -62 -38 -52 Q-22 -62 -18 -46 L-26 4 Q-34 14 -34 26 Q-52 38 -66 34Z", "#e2694e")
    + brush("M-50 -50 Q-38 -42 -26 -50 M-64 8 Q-54 18 -38 12 M-64 24 Q-56 30 -44 26", 4, _RAW)
    + dots("-30 -55, -58 16, -34 20, -66 48", 6, "#fcd0a0"),
    "Tribe Scarring": shape(tapered(_CUTS, 8), _SCAR, 0).replace(' stroke-width="0"', f' stroke="{_RAW}" stroke-width="2"'),
    "Branded": dots("0 -50", 46, _RAW) + dots("0 -50", 38, "#ff8a3c") + dots("0 -50", 30, _RAW) + line(_RUNE, 5, "#ffc45c"),
    "Pockmarked": dots(_PITS, 9, "#3a1c1c") + f'<g transform="translate(1 3)">{dots(_PITS, 5, "#c9a57e")}</g>',
}
