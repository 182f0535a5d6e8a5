"""Squares of 5 ft, and the ways across them. A diagonal step is one step."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from service.grunt.model import limits

Square = tuple[int, int]  # column, row
Area = tuple[int, int, int, int]  # left, top, right, bottom: edges included

FEET = 5  # in a square
EVERYWHERE: Area = (-limits.SQUARE, -limits.SQUARE, limits.SQUARE, limits.SQUARE)

_STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_SIDESTEP = 2  # how far off its straight line a mover looks for a free square


def gap(one: Square, other: Square) -> int:
    """In squares. Written out, because a trial asks this hundreds of times and `max` and `abs` are calls."""
    across, down = one[0] - other[0], one[1] - other[1]
    if across < 0:
        across = -across
    if down < 0:
        down = -down
    return across if across > down else down


def inside(square: Square, area: Area) -> bool:
    return area[0] <= square[0] <= area[2] and area[1] <= square[1] <= area[3]


def clamped(square: Square, area: Area) -> Square:
    return min(max(square[0], area[0]), area[2]), min(max(square[1], area[1]), area[3])


@lru_cache(maxsize=4096)
def beside(square: Square) -> tuple[Square, ...]:
    """The eight squares that are Close to it."""
    return tuple([(square[0] + across, square[1] + down) for across, down in _STEPS])


def around(square: Square, radius: int) -> list[Square]:
    span = range(-radius, radius + 1)
    return [(square[0] + across, square[1] + down) for across in span for down in span]


def along(start: Square, toward: Square, steps: int) -> Square:
    """So many steps down the straight line from one square through another."""
    length = gap(start, toward)
    across, down = toward[0] - start[0], toward[1] - start[1]
    return start[0] + round(across * steps / length), start[1] + round(down * steps / length)


def outward(square: Square, area: Area) -> Iterator[Square]:
    """Every square of the area, nearest first."""
    queue = deque([clamped(square, area)])
    seen = set(queue)
    while queue:
        yield queue[0]
        for each in beside(queue.popleft()):
            if each not in seen and inside(each, area):
                seen.add(each)
                queue.append(each)


@lru_cache(maxsize=4096)
def stops(across: int, down: int, reach: int) -> list[tuple[int, int, int]]:
    """Where to stop to have a square this far off within reach, as (steps, across, down), the shortest way first."""
    here, goal = (0, 0), (across, down)
    straight = along(here, goal, gap(here, goal) - reach)
    squares = [each for each in around(straight, _SIDESTEP) if gap(each, goal) <= reach]
    squares.sort(key=lambda each: (gap(here, each), (each[0] - straight[0]) ** 2 + (each[1] - straight[1]) ** 2))
    return [(gap(here, each), *each) for each in squares]
