"""Turns squares into the curves that an inker would draw round and through them."""

from collections.abc import Sequence
from itertools import pairwise
from math import sin

from service.grunt.towngeon.layout.squares import MAX_SIZE, Squares, listed, moved, packed
from service.grunt.towngeon.plan import Area, Side, Square, turned
from service.render.maps.marks import UNIT, Point

Spot = tuple[int, int]  # in the picture's units

# Where each side of a square starts and ends, going clockwise.
_EDGES: dict[Side, tuple[int, int, int, int]] = {
    "north": (0, 0, 1, 0),
    "east": (1, 0, 1, 1),
    "south": (1, 1, 0, 1),
    "west": (0, 1, 0, 0),
}
_SCATTER = packed(
    (x + (x * y + y) % 3, y + x * x % 5 % 3) for y in range(0, MAX_SIZE, 3) for x in range(y % 2 * 2, MAX_SIZE, 4)
)


def middle(square: Square) -> Spot:
    return square[0] * UNIT + UNIT // 2, square[1] * UNIT + UNIT // 2


def centre(area: Area) -> Spot:
    return (area.left + area.right + 1) * UNIT // 2, (area.top + area.bottom + 1) * UNIT // 2


def block(area: Area, by: int = 0) -> str:
    """Path data for an area, with `by` units more all round."""
    width, height = area.width * UNIT + 2 * by, area.height * UNIT + 2 * by
    return f"M{area.left * UNIT - by} {area.top * UNIT - by}h{width}v{height}h-{width}z"


def shores(squares: Squares, land: Area) -> list[list[Spot]]:
    """The clockwise outlines of some squares, with the steps worn off. They run out past the land's edge."""
    onward: dict[Square, list[Square]] = {}
    for side, (x0, y0, x1, y1) in _EDGES.items():
        for x, y in listed(squares & ~moved(squares, turned(side, 2))):
            onward.setdefault((x + x0, y + y0), []).append((x + x1, y + y1))
    xs = {land.left: land.left - 3, land.right + 1: land.right + 4}
    ys = {land.top: land.top - 3, land.bottom + 1: land.bottom + 4}
    loops = []
    for corner, ends in onward.items():
        loop = []
        while ends:
            loop.append((xs.get(corner[0], corner[0]), ys.get(corner[1], corner[1])))
            corner = ends.pop()
            ends = onward[corner]
        if len(loop) > 6:
            loop += loop[:3]
            fours = zip(loop[::2], loop[1::2], loop[2::2], loop[3::2], strict=False)
            loops.append([_mean(*four) for four in fours])
    return loops


def _mean(a: Square, b: Square, c: Square, d: Square) -> Spot:
    return (a[0] + b[0] + c[0] + d[0]) * UNIT // 4, (a[1] + b[1] + c[1] + d[1]) * UNIT // 4


def _bends(spots: Sequence[Spot]) -> str:
    return "".join(f"Q{x} {y} {(x + to_x) // 2} {(y + to_y) // 2}" for (x, y), (to_x, to_y) in pairwise(spots))


def blobs(loops: list[list[Spot]]) -> str:
    """Path data for smooth closed curves."""
    return "".join(
        f"M{(loop[-1][0] + loop[0][0]) // 2} {(loop[-1][1] + loop[0][1]) // 2}{_bends([*loop, loop[0]])}Z"
        for loop in loops
    )


def winding(chain: Sequence[Square]) -> str:
    """Path data for a broad curve from the first square of a chain to the last."""
    means = (_mean(*chain[start : start + 4]) for start in range(1, len(chain) - 3, 2))
    return _through(middle(chain[0]), [(x + UNIT // 2, y + UNIT // 2) for x, y in means], middle(chain[-1]))


def trodden(chain: Sequence[Square]) -> str:
    """Path data for a line that wobbles, but never out of the squares of its chain."""
    halves = (((x + to_x + 1) * UNIT // 2, (y + to_y + 1) * UNIT // 2) for (x, y), (to_x, to_y) in pairwise(chain))
    spots = [(x + round(11 * sin(y / 70)), y + round(11 * sin(x / 70))) for x, y in halves]
    return _through(middle(chain[0]), spots[1:], middle(chain[-1]))


def _through(start: Spot, spots: list[Spot], end: Spot) -> str:
    return f"M{start[0]} {start[1]}{_bends([*spots, end])}L{end[0]} {end[1]}"


def dotted(squares: Squares, mark: str) -> str:
    """Path data for a mark, in relative steps, on a loose scatter of these squares."""
    return "".join(
        f"M{x * UNIT + y * 29 % 40} {y * UNIT + 20 + x * 17 % 40}{mark}" for x, y in listed(squares & _SCATTER)
    )


def straight(spots: Sequence[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in spots)


def ruled(points: Sequence[Point]) -> str:
    """Path data for straight lines between points that are measured in squares."""
    return straight([(x * UNIT, y * UNIT) for x, y in points])
