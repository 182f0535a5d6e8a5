"""The choices that a layout makes, all from one seeded stream."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from service.dice.source import Dice
from service.grunt.towngeon.layout.squares import Squares, joined, nth, one, rounded
from service.grunt.towngeon.plan import Square

T = TypeVar("T")

_FINE = 16  # parts of a square, so that curves need no fractions


class NoRoom(Exception):
    """Something that the town needs does not fit, so it is laid out afresh."""


def _numbers(dice: Dice, purpose: str) -> Iterator[int]:
    """Each is three d64, which is fair enough for a choice among the squares of a map."""
    while True:
        faces = dice.draw(purpose, 96, 64)
        yield from ((a * 64 + b) * 64 + c for a, b, c in zip(faces[::3], faces[1::3], faces[2::3], strict=True))


class Luck:
    def __init__(self, dice: Dice, purpose: str) -> None:
        self._numbers = _numbers(dice, purpose)

    def below(self, limit: int) -> int:
        return next(self._numbers) % limit

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def one_in(self, count: int) -> bool:
        return self.below(count) == 0

    def choice(self, entries: Sequence[T]) -> T:
        return entries[self.below(len(entries))]

    def shuffled(self, entries: Iterable[T]) -> list[T]:
        left = list(entries)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]

    def square(self, squares: Squares) -> Square:
        if not squares:
            raise NoRoom
        return nth(squares, self.below(squares.bit_count()))

    def near(self, square: Square, by: int) -> Square:
        return square[0] + self.between(-by, by), square[1] + self.between(-by, by)

    def blob(self, middle: Square, radius: int) -> Squares:
        lumps = one(middle) | one(self.near(middle, radius)) | one(self.near(middle, radius))
        return rounded(lumps, radius)

    def wander(self, start: Square, end: Square, sway: int) -> list[Square]:
        """A winding chain of squares, which strays up to `sway` to either side."""
        across, down = end[0] - start[0], end[1] - start[1]
        length = max(abs(across), abs(down), 1)
        bends = length // 9 + 1
        points = []
        for bend in range(bends + 1):
            aside = self.between(-sway, sway) if 0 < bend < bends else 0
            x = start[0] * _FINE + across * bend * _FINE // bends - down * aside * _FINE // length
            y = start[1] * _FINE + down * bend * _FINE // bends + across * aside * _FINE // length
            points.append((x, y))
        for _ in range(2):  # cut every corner, twice
            cuts = [
                ((ax * share + bx * (4 - share)) // 4, (ay * share + by * (4 - share)) // 4)
                for (ax, ay), (bx, by) in pairwise(points)
                for share in (3, 1)
            ]
            points = [points[0], *cuts, points[-1]]
        return joined(((x + _FINE // 2) // _FINE, (y + _FINE // 2) // _FINE) for x, y in points)
