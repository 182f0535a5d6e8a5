"""Geometry on SVG path data. Paths are written with absolute M, L, Q, C and Z, and x = 0 is the midline."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import hypot

Point = tuple[float, float]
Step = tuple[str, list[Point]]

_POINTS_PER_STEP = {"M": 1, "L": 1, "Q": 2, "C": 3}
_PIECES = 10


def _read(path: str) -> Iterator[Step]:
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", path):
        if command == "Z":
            yield command, []
            continue
        values = [float(number) for number in numbers.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        count = _POINTS_PER_STEP[command]
        for start in range(0, len(points), count):
            yield "L" if command == "M" and start else command, points[start : start + count]


def _write(steps: list[Step]) -> str:
    return "".join(command + " ".join(f"{x} {y}" for x, y in points) for command, points in steps)


def moved(path: str, x: float = 0, y: float = 0, wide: float = 1, tall: float = 1) -> str:
    """The path stretched about the origin, then shifted."""
    return _write([(c, [(px * wide + x, py * tall + y) for px, py in points]) for c, points in _read(path)])


def flipped(path: str) -> str:
    return moved(path, wide=-1)


def both(path: str) -> str:
    """The path and its mirror image."""
    return path + flipped(path)


def whole(right: str, left: str | None = None) -> str:
    """A closed outline from halves that run down from the midline and back to it, both drawn at x > 0."""
    steps = list(_read(flipped(left or right)))
    back = [(command, [*points[-2::-1], before[-1]]) for (_, before), (command, points) in pairwise(steps)]
    return right + _write(back[::-1]) + "Z"


def tapered(path: str, width: float) -> str:
    """Each Q curve of the path as a brush stroke: `width` across the middle and pointed at both ends."""
    strokes: list[Step] = []
    start: Point = (0, 0)
    for command, points in _read(path):
        if command == "Q":
            (x, y), end = points
            run, rise = end[0] - start[0], end[1] - start[1]
            dx, dy = (side * width / hypot(run, rise) for side in (-rise, run))
            strokes += [("M", [start]), ("Q", [(x + dx, y + dy), end]), ("Q", [(x - dx, y - dy), start])]
        start = points[-1]
    return _write(strokes)


def compact(path: str) -> str:
    """The path in whole units and relative steps, which is about a third shorter."""
    text, last = "", ""
    x = y = home_x = home_y = 0
    for command, points in _read(path):
        text += " " if command == last != "M" else command.lower()
        text += " ".join(f"{round(px) - x} {round(py) - y}" for px, py in points)
        x, y = (round(points[-1][0]), round(points[-1][1])) if points else (home_x, home_y)
        if command == "M":
            home_x, home_y = x, y
        last = "L" if command == "M" else command
    return text.replace(" -", "-")


def _along(points: list[Point], share: float) -> Point:
    """The point that far along a line or a curve, by de Casteljau's steps."""
    while len(points) > 1:
        points = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairwise(points)]
    return points[0]


def _pulled_in(point: Point, radius: float) -> Point:
    scale = radius / max(radius, hypot(*point))
    return point[0] * scale, point[1] * scale


def trimmed(path: str, radius: float = 191) -> str:
    """The path with all that strays past the radius pulled in to it, where a token's rim hides it."""
    steps: list[Step] = []
    home = at = (0.0, 0.0)
    for command, points in _read(path):
        curve = [at, *(points or [home])]
        at = curve[-1]
        if command == "M":
            home = at
            steps.append(("M", [_pulled_in(at, radius)]))
        elif all(hypot(*point) <= radius for point in curve):
            steps.append((command, points))
        else:
            steps += [("L", [_pulled_in(_along(curve, n / _PIECES), radius)]) for n in range(1, _PIECES + 1)]
    return _write(steps)
