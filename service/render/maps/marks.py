"""The marks that a map adds to the portraits' pen. A square is 80 units, so that their lines suit both."""

from collections.abc import Iterable
from math import cos, pi, sin

from service.render.portrait.pen import INK, LINE, shape

Point = tuple[float, float]

UNIT = 80
ID = "@"  # stands for the map's own prefix in every id, so that two maps can share a page

STONE, PALE_STONE, DARK_STONE = "#a9adb3", "#d3d4d2", "#757a86"
TIMBER, PALE_WOOD, STRAW, DARK_STRAW = "#6d4126", "#d9ab6c", "#efc95a", "#bd8d2e"
LINEN, RED, BLUE, PURPLE, FIRE, GLOW, SOOT = "#f7f0dc", "#c23a2e", "#3f6fae", "#7a48a8", "#f07c22", "#7ff0dc", "#3b3138"
HERB = "#5f9e45"
BUTT = ' stroke-linecap="butt"'
SHADOW = 'fill="#102" fill-opacity=".26" stroke="none"'


def rectangle(x: float, y: float, width: float, height: float) -> str:
    """Path data for a rectangle about a middle."""
    left, top, right, bottom = x - width / 2, y - height / 2, x + width / 2, y + height / 2
    return f"M{left} {top}L{right} {top} {right} {bottom} {left} {bottom}Z"


def box(x: float, y: float, width: float, height: float, colour: str, rounding: int = 0, outline: float = LINE) -> str:
    extras = (f' rx="{rounding}"' if rounding else "") + ("" if outline == LINE else f' stroke-width="{outline}"')
    corner = f'x="{x - width / 2:g}" y="{y - height / 2:g}"'
    return f'<rect {corner} width="{width}" height="{height}" fill="{colour}"{extras}/>'


def oval(x: float, y: float, across: float, down: float, colour: str, outline: float = LINE) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{colour}" stroke-width="{outline}"/>'


def cast(radius: float, by: float = 8) -> str:
    """The shadow of something round."""
    return f'<circle cx="{by}" cy="{by}" r="{radius}" {SHADOW}/>'


def crescent(radius: float) -> str:
    """The shaded side of something round."""
    tip = radius * 0.707
    arcs = f"A{radius} {radius} 0 0 1 {-tip:.0f} {tip:.0f}A{radius * 1.25} {radius * 1.25} 0 0 0 {tip:.0f} {-tip:.0f}"
    return f'<path d="M{tip:.0f} {-tip:.0f}{arcs}" {SHADOW}/>'


def around(count: int, radii: Iterable[float], turn: float = 0, x: float = 0, y: float = 0) -> list[Point]:
    """Points evenly spaced about a middle, at each of the radii in turn."""
    radii = list(radii)
    angles = [2 * pi * (index + turn) / count for index in range(count)]
    return [
        (round(x + radii[index % len(radii)] * sin(angle)), round(y - radii[index % len(radii)] * cos(angle)))
        for index, angle in enumerate(angles)
    ]


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points) + "Z"


def spokes(count: int, inner: float, outer: float, turn: float = 0) -> str:
    ends = zip(around(count, [inner], turn), around(count, [outer], turn), strict=True)
    return "".join(f"M{x} {y}L{to_x} {to_y}" for (x, y), (to_x, to_y) in ends)


def cloud(lobes: int, radius: float, x: float = 0, y: float = 0, turn: float = 0) -> str:
    """Path data for a scalloped outline: leaves, wool or vapour."""
    dips = around(lobes, [radius * 0.84, radius * 0.78, radius * 0.86], turn, x, y)
    peaks = around(lobes, [radius * 1.2, radius * 1.1], turn + 0.5, x, y)
    curves = (f"Q{px} {py} {dx} {dy}" for (px, py), (dx, dy) in zip(peaks, [*dips[1:], dips[0]], strict=True))
    return f"M{dips[0][0]} {dips[0][1]}{''.join(curves)}Z"


def flame(x: float, y: float, size: float) -> str:
    outer, inner = (polygon(around(12, [radius, radius * 0.55], 0, x, y)) for radius in (size, size * 0.55))
    return shape(outer, FIRE, 2) + shape(inner, "#ffe45c", 0)


def stroke(path: str, width: float, colour: str = INK, extras: str = "") -> str:
    """A line whose path data is ready to use."""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{extras}/>' if path else ""


def fill(path: str, colour: str, outline: float = 0, extras: str = "") -> str:
    """A shape whose path data is ready to use."""
    edge = f'stroke-width="{outline}"' if outline else 'stroke="none"'
    return f'<path d="{path}" fill="{colour}" {edge}{extras}/>' if path else ""


def dashes(on: float, off: float, cap: str = "butt") -> str:
    return f' stroke-dasharray="{on} {off}" stroke-linecap="{cap}"'
