"""The Hair table. Each style shows on the crown, which the helmet leaves open."""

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

_CROP = whole("M0 -116 C40 -116 66 -96 70 -52 L71 -30 L62 -42 L56 -66 L40 -74 L0 -68")
_STUBBLE = (
    "M0 -80 L0 -85 M7 -96 L7 -101 M16 -82 L17 -87 M22 -98 L24 -103 "
    "M32 -83 L34 -88 M40 -94 L43 -98 M48 -78 L51 -82 "
    "M60 -64 L63 -68 M6 -114 L6 -121 M18 -112 L20 -119 "
    "M30 -109 L33 -116 M42 -103 L46 -109 M52 -95 L58 -100 M60 -84 L66 -88"
)
_CREST = "M0 -170 L10 -142 L25 -162 L23 -132 L39 -142 L27 -112 L34 -114 L18 -90 L14 -74 L0 -66"
_ROWS = "M0 -76 L0 -112" + both("M23 -76 Q26 -98 20 -109 M45 -70 Q50 -88 40 -102 M65 -50 Q67 -74 57 -90")
_PLAIT = "".join(
    moved("M-13 0 Q-17 16 3 27 Q19 12 13 -2 Q0 -8 -13 0Z", x, y, side)
    for x, y, side in [
        (88, 96, 1),
        (91, 74, -1),
        (92, 52, 1),
        (91, 30, -1),
        (87, 8, 1),
        (82, -14, -1),
        (76, -36, 1),
    ]
)

_WEAVE = "".join(
    moved("M-5 -3 L0 2 L5 -3", x, y)
    for x, y in [(24, -80), (24, -92), (22, -104), (46, -75), (46, -87), (42, -98), (65, -58), (63, -72)]
)

HAIRS = {
    "Bald": patch(tapered("M-42 -82 Q-32 -100 -8 -101", 10) + tapered("M0 -101 Q6 -102 13 -99", 6), "#fff", 0.8),
    "Buzzed": patch(_CROP, HAIR, 0.8) + line(both(_STUBBLE), 2),
    "Rows": cord(_ROWS, 11, HAIR)
    + line(both(_WEAVE) + "M-5 -83 L0 -78 L5 -83 M-5 -96 L0 -91 L5 -96 M-5 -109 L0 -104 L5 -109", 2),
    "Braids": shape(both("M80 122 L70 152 L82 146 L88 158 L94 144 L104 150 L96 122Z") + both(_PLAIT), HAIR)
    + cord(both("M81 123 L95 123"), 7, GOLD)
    + shape(both("M0 -118 C46 -124 82 -98 84 -34 Q66 -32 58 -60 Q18 -66 0 -90Z"), HAIR, 5)
    + brush(both("M10 -98 Q40 -90 66 -60 M16 -110 Q52 -106 72 -66"), 3)
    + light(tapered("M-14 -103 Q-44 -98 -60 -78", 7)),
    "Mohawk": shape(whole(_CREST), HAIR, 5) + shade(_CREST) + brush(both("M5 -80 Q10 -108 16 -134"), 3),
    "Top Knot": shape("M8 -146 C36 -168 76 -150 72 -108 Q64 -124 56 -126 L54 -114 Q42 -140 12 -130Z", HAIR, 5)
    + shape(whole("M0 -164 C32 -164 32 -134 11 -128 L12 -114 Q34 -108 38 -94 Q18 -90 0 -78"), HAIR, 5)
    + brush(both("M6 -112 Q12 -102 20 -97 M5 -136 Q16 -146 7 -158"), 3)
    + cord("M-40 -134 L36 -120", 5, BONE)
    + shape("M-14 -131 L14 -131 L14 -116 L-14 -116Z", BLOOD),
}
