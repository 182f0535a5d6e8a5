"""Where the walls and doors are, in squares. The picture and the VTT file are both made from these."""

from math import cos, pi, sin

from service.grunt.towngeon.layout.squares import corner_size
from service.grunt.towngeon.plan import Area, Door, Line, Plan, Room, Side, Square
from service.render.maps.marks import Point

RAMPARTS = ("palisade", "curtain")
_ARC_STEPS = 8


def span(area: Area, side: Side) -> tuple[Square, Square]:
    """The ends of one side of an area, from the left or the top."""
    left, top, right, bottom = area.left, area.top, area.right + 1, area.bottom + 1
    if side in ("north", "south"):
        y = top if side == "north" else bottom
        return (left, y), (right, y)
    x = left if side == "west" else right
    return (x, top), (x, bottom)


def open_doors(plan: Plan) -> list[Door]:
    """The doors that anyone can see. A secret one is wall to all but the GM."""
    return [door for door in plan.doors if door.type != "secret"]


def _corners(room: Room) -> list[list[Point]]:
    """The line of each corner, clockwise from the north-east."""
    size, (left, top, right, bottom) = corner_size(room), room.area
    xs, ys = (right + 1 - size, left + size), (top + size, bottom + 1 - size)
    pivots = ((xs[0], ys[0]), (xs[0], ys[1]), (xs[1], ys[1]), (xs[1], ys[0]))
    steps = _ARC_STEPS if room.corners == "round" else 1
    corners: list[list[Point]] = []
    for quarter, (x, y) in enumerate(pivots):
        angles = [(quarter + step / steps) * pi / 2 for step in range(steps + 1 if size else 1)]
        corners.append([(round(x + size * sin(angle), 2), round(y - size * cos(angle), 2)) for angle in angles])
    return corners


def outline(room: Room) -> list[Point]:
    return [point for corner in _corners(room) for point in corner]


def room_walls(plan: Plan) -> list[list[Point]]:
    """Every room's walls, less their doorways. A wall between two rooms is there once."""
    lines: list[list[Point]] = []
    lengths: set[tuple[bool, int, int]] = set()  # each a square long: upright or not, its line, and how far along
    for room in plan.rooms:
        size = corner_size(room)
        if size:
            lines += _corners(room)
        left, top, right, bottom = room.area
        lengths.update((False, y, x) for y in (top, bottom + 1) for x in range(left + size, right + 1 - size))
        lengths.update((True, x, y) for x in (left, right + 1) for y in range(top + size, bottom + 1 - size))
    for door in open_doors(plan):
        (x, y), (to_x, to_y) = span(door.area, door.side)
        lengths -= {(False, y, along) for along in range(x, to_x)} | {(True, x, along) for along in range(y, to_y)}
    for upright, line, start in sorted(lengths):
        if (upright, line, start - 1) not in lengths:
            end = start + 1
            while (upright, line, end) in lengths:
                end += 1
            lines.append([(line, start), (line, end)] if upright else [(start, line), (end, line)])
    return lines


def rampart(line: Line) -> list[Point]:
    """The middle of a palisade or curtain wall, carried on at both ends to meet the gates' walls."""
    points: list[Point] = [(x + 0.5, y + 0.5) for x, y in line.squares]
    for end, inner in ((0, 1), (-1, -2)):
        (x, y), (from_x, from_y) = points[end], points[inner]
        length = max(abs(x - from_x), abs(y - from_y))
        points[end] = x + (x - from_x) / length / 2, y + (y - from_y) / length / 2
    return points
