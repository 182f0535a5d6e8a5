"""The Hair table. Each style shows on the crown, which the helmet leaves open."""

from typing import NamedTuple

from service.render.portrait.paths import both, moved, tapered, whole
from service.render.portrait.pen import (
    BLOOD,
    BONE,
    GOLD,
    HAIR,
    brush,
    cord,
    light,
    line,
    patch,
    shade,
    shape,
)


class Hair(NamedTuple):
    on_scalp: str
    behind_head: str = ""


_CROP = whole("M0 -116 C40 -116 66 -96 70 -52 L71 -30 L62 -42 L56 -66 L40 -74 L0 -68")
_STUBBLE = (
    "M0 -80 L0 -85 M7 -96 L7 -101 M16 -82 L17 -87 M22 -98 L24 -103 M32 -83 L34 -88 M40 -94 L43 -98 M48 -78 L51 -82 "
    "M60 -64 L63 -68 M6 -114 L6 -121 M18 -112 L20 -119 M30 -109 L33 -116 M42 -103 L46 -109 M52 -95 L58 -100 M60 -84 L66 -88"
)
_ROWS = "M0 -74 L0 -116" + both("M23 -74 Q26 -98 19 -113 M45 -68 Q50 -88 38 -106 M64 -46 Q68 -74 55 -94")
_PLAIT = "".join(
    moved("M-13 0 Q-17 16 3 27 Q19 12 13 -2 Q0 -8 -13 0Z", x, y, side)
    for x, y, side in [(100, 88, 1), (100, 68, -1), (98, 48, 1), (94, 28, -1), (88, 8, 1)]
)

HAIRS = {
    "Bald": Hair(patch(tapered("M-42 -82 Q-32 -100 -8 -101", 10) + tapered("M0 -101 Q6 -102 13 -99", 6), "#fff", 0.8)),
    "Buzzed": Hair(patch(_CROP, HAIR, 0.65) + line(both(_STUBBLE), 3)),
    "Rows": Hair(
        cord(_ROWS, 11, HAIR)
        + line(
            "".join(
                moved("M-5 -3 L0 2 L5 -3", x * side, y)
                for x, y in [(24, -80), (24, -92), (22, -104), (46, -75), (46, -87), (42, -98), (65, -58), (63, -72)]
                for side in (1, -1)
            )
            + "M-5 -83 L0 -78 L5 -83 M-5 -96 L0 -91 L5 -96 M-5 -109 L0 -104 L5 -109",
            2,
        )
    ),
    "Braids": Hair(
        shape(both("M0 -118 C46 -124 76 -98 76 -30 Q64 -42 58 -60 Q18 -66 0 -90Z"), HAIR, 5)
        + brush(both("M10 -98 Q40 -90 62 -68 M16 -110 Q48 -106 64 -84"), 3)
        + light(tapered("M-14 -103 Q-44 -98 -60 -78", 7)),
        shape(both("M92 114 L82 150 L96 142 L102 156 L108 140 L118 146 L108 114Z") + both(_PLAIT), HAIR)
        + cord(both("M92 115 L108 115"), 7, GOLD),
    ),
    "Mohawk": Hair(
        shape(
            "M0 -68 L-17 -82 L-22 -108 L-42 -140 L-22 -132 L-28 -164 L-9 -146 L2 -178 L12 -146 L32 -164 L25 -130 "
            "L44 -138 L22 -106 L17 -82Z",
            HAIR,
            5,
        )
        + shade("M0 -70 L2 -174 L12 -146 L32 -164 L25 -130 L44 -138 L22 -106 L17 -82Z")
        + brush("M-6 -84 Q-10 -112 -17 -138 M8 -86 Q10 -112 18 -136", 3)
    ),
    "Top Knot": Hair(
        shape("M8 -146 C40 -178 84 -156 78 -104 Q68 -126 58 -128 L58 -110 Q44 -142 12 -130Z", HAIR, 5)
        + shape(whole("M0 -168 C32 -168 32 -134 11 -128 L12 -114 Q34 -108 38 -94 Q18 -90 0 -78"), HAIR, 5)
        + brush(both("M6 -112 Q12 -102 20 -97 M5 -136 Q16 -148 7 -162"), 3)
        + cord("M-40 -134 L36 -120", 5, BONE)
        + shape("M-14 -131 L14 -131 L14 -116 L-14 -116Z", BLOOD)
    ),
}
