"""The Tusks table. Every pair is rooted in the lower lip at about x = ±44, y = 72."""

from service.render.portrait.paths import both
from service.render.portrait.pen import BONE, GOLD, brush, line, patch, shape


def _pair(tusk: str, shadow: str) -> str:
    return shape(both(tusk), BONE) + patch(both(shadow), "#c4a671")


_LIP = brush(both("M26 72 Q46 86 64 68"), 6)

TUSKS = {
    "Like two daggers": shape(both("M36 74 L34 46 L52 0 L58 48 L53 74Z"), "#fffdf0")
    + patch(both("M45 73 L51 10 L56 48 L51 72Z"), "#a9adb0")
    + _LIP,
    "Juts forward then up": _pair(
        "M34 64 Q42 54 54 62 L88 70 L106 18 Q118 56 106 88 Q100 96 86 93 L42 82 Q30 76 34 64Z",
        "M38 75 L96 84 Q108 62 107 32 Q114 60 104 87 Q99 93 87 91 L43 80Z",
    )
    + brush(both("M42 52 Q18 68 38 88") + both("M62 65 Q58 70 60 76"), 5),
    "Oversized": _pair(
        "M26 76 C30 44 84 36 82 -36 C120 16 100 66 64 82 Q44 88 26 76Z",
        "M50 82 C88 58 102 20 86 -26 C116 20 96 66 63 80Z",
    )
    + brush(both("M42 56 Q52 58 58 68 M56 44 Q66 46 72 54"), 3)
    + brush(both("M20 74 Q46 98 74 78"), 6),
    "Undersized": shape(both("M34 72 L41 55 L48 71Z"), BONE, 3) + brush(both("M28 72 Q41 78 54 70"), 5),
    "Tattoo'd": _pair("M30 75 Q36 44 68 6 Q78 48 60 76 Q46 82 30 75Z", "M54 76 Q72 48 68 14 Q75 48 59 75Z")
    + line(both("M36 66 L44 59 L50 69 L60 62 M43 50 L51 45 L56 54 L66 48"), 5, "#1456b0")
    + patch(both("M54 32 L65 22 L66 39Z"), "#1456b0")
    + _LIP,
    "Capped": _pair("M32 75 Q35 56 44 40 L68 46 Q66 64 58 76 Q46 82 32 75Z", "M52 76 L61 46 L66 47 Q64 64 57 75Z")
    + shape(both("M38 46 L42 37 Q50 20 64 12 Q72 26 70 44 L69 53Z"), GOLD)
    + line(both("M43 37 L69 44"), 3)
    + brush(both("M51 34 Q54 26 61 21"), 4, "#fff")
    + _LIP,
}
