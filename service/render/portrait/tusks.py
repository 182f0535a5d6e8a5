"""The Tusks table. Every pair is rooted in the lower lip at about x = ±44, y = 72."""

from service.render.portrait.paths import both
from service.render.portrait.pen import BONE, GOLD, IVORY_SHADE, brush, cord, line, patch, shape


def _pair(tusk: str, shadow: str) -> str:
    return shape(both(tusk), BONE) + patch(both(shadow), IVORY_SHADE)


_LIP = brush(both("M26 72 Q46 86 64 68"), 6)

TUSKS = {
    "Like two daggers": shape(both("M35 74 L33 48 L56 -2 L59 50 L53 75 Q44 79 35 74Z"), "#fffdf0")
    + patch(both("M44 75 L46 48 L55 6 L57 50 L51 73Z"), "#a9adb0")
    + _LIP,
    "Juts forward then up": _pair(
        "M30 64 Q38 54 50 60 L74 80 Q86 60 90 24 Q112 68 96 100 Q86 112 68 103 L34 78 Q27 72 30 64Z",
        "M33 74 L76 96 Q98 92 93 38 Q108 70 94 99 Q85 109 69 101Z",
    )
    + brush(both("M26 60 Q18 76 36 88 M56 66 Q46 70 46 80 M74 80 Q70 88 76 95"), 4),
    "Oversized": _pair(
        "M26 76 C34 46 94 44 90 -36 C128 20 104 70 64 82 Q44 88 26 76Z",
        "M50 82 C94 62 110 24 94 -26 C124 24 100 68 63 80Z",
    )
    + brush(both("M45 57 Q54 60 58 70 M62 46 Q71 49 76 58"), 3)
    + brush(both("M20 74 Q46 98 74 78"), 6),
    "Undersized": shape(both("M35 73 Q37 60 46 53 Q51 62 50 72Z"), "#fffdf0") + brush(both("M28 72 Q41 78 54 70"), 5),
    "Tattoo'd": _pair("M30 75 Q36 44 68 6 Q78 48 60 76 Q46 82 30 75Z", "M54 76 Q72 48 68 14 Q75 48 59 75Z")
    + line(both("M36 66 L44 59 L50 69 L60 62 M43 50 L51 45 L56 54 L66 48"), 5, "#1456b0")
    + patch(both("M54 32 L65 22 L66 39Z"), "#1456b0")
    + _LIP,
    "Capped": _pair("M30 75 Q38 58 50 42 L74 50 Q70 66 58 77 Q44 82 30 75Z", "M50 77 Q62 66 66 49 L72 51 Q68 66 57 75Z")
    + shape(both("M46 42 Q62 28 64 4 Q82 24 76 52Z"), GOLD)
    + cord(both("M47 43 Q60 52 75 52"), 4, "#ffe27a")
    + brush(both("M59 37 Q66 30 67 18"), 4, "#fff")
    + _LIP,
}
