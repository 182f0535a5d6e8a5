"""What the foes share. On every head the crown is at y = -84, the eyes at -6, the mouth at 48 and the chin near 88."""

from service.render.portrait.paths import both, moved, tapered, trimmed, whole
from service.render.portrait.pen import (
    OUTLINE,
    WOOD,
    brush,
    cord,
    disc,
    dots,
    light,
    patch,
    shade,
    shape,
)

FAIR, RUDDY, TAN, DARK = "#f6cba4", "#eeac88", "#cf9460", "#9a6240"
WHITE = "#fbf7ec"
BLUE = "#2a5cb8"
RED = "#cf2e28"

_SKULL = "M0 -84 C38 -84 62 -64 62 -20"
_EAR = "M60 -12 C84 -26 86 22 60 26Z"


def backdrop(colour: str, pattern: str, pattern_colour: str) -> str:
    return disc(0, 0, 190, colour) + patch(trimmed(pattern), pattern_colour)


def solid(right_half: str, colour: str) -> str:
    """A symmetrical thing with its right half in shadow."""
    return shape(trimmed(whole(right_half)), colour, OUTLINE) + shade(trimmed(right_half + "Z"))


def shoulders(colour: str, width: int = 150) -> str:
    half = f"M0 70 L56 76 Q{width - 30} 84 {width} 130 L{width} 200 L0 200"
    return shape(trimmed(whole(half)), colour, OUTLINE) + shade(trimmed(half + "L84 200 Q90 130 50 120 L-50 100Z"))


def ears(skin: str) -> str:
    return shape(both(_EAR), skin, 6) + brush(both("M66 -4 Q76 0 68 14"), 4)


def head(jaw: str, skin: str) -> str:
    return (
        shape(whole(_SKULL + jaw), skin, OUTLINE)
        + patch(_SKULL + jaw + "Q48 70 46 20 Q50 -60 0 -84", "#612", 0.22)
        + light(tapered("M-52 12 Q-44 22 -28 20", 7))
    )


def eye(x: int, inner: int, outer: int, gaze: int = 0, iris: str = "#1a1216") -> str:
    """An eye under a lid that runs from one height at the nose to another at the temple."""
    side = 1 if x > 0 else -1
    white = moved(f"M-16 {inner} L17 {outer} C20 14 -17 14 -16 {inner}Z", x, wide=side)
    y = (inner + outer) // 4 + 1
    return shape(white, "#fff", 3) + disc(x + gaze, y, 6, iris, 2) + dots(f"{x + gaze} {y}", 6)


def nose(path: str, colour: str) -> str:
    return shape(path, colour) + light(tapered("M-10 20 Q-9 12 -2 10", 5))


def pole(path: str, width: int = 11, colour: str = WOOD) -> str:
    return cord(trimmed(path, 186), width, colour)


def fist(x: int, y: int, skin: str) -> str:
    knuckles = "M-20 -20 Q0 -30 20 -22 Q28 -14 22 -8 Q29 0 22 6 Q27 16 16 22 Q-4 28 -20 18 Q-28 0 -20 -20Z"
    return shape(moved(knuckles, x, y), skin, 5) + brush(moved("M-4 -9 Q10 -11 22 -8 M-4 7 Q10 4 22 6", x, y), 4)


def star(x: int, y: int, size: float = 1) -> str:
    return moved(whole("M0 -20 Q3 -3 18 0 Q3 3 0 20"), x, y, size, size)
