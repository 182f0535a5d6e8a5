"""Sets of squares, each packed into one whole number with a bit for each square.

`|`, `&` and `& ~` are then union, intersection and difference, and a shift moves a whole set at once. That makes
"where does a barn fit?" a dozen operations, and no answer depends on the order of a set.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from service.grunt.towngeon.plan import Area, Room, Side, Square

Squares = int

MAX_SIZE = 64
ROW = MAX_SIZE + 1  # the spare bit stops one row from running into the next
_COLUMNS = [sum(1 << row * ROW for row in range(height)) for height in range(MAX_SIZE + 1)]
_ALL = _COLUMNS[MAX_SIZE] * ((1 << MAX_SIZE) - 1)
_SHIFTS = {"north": -ROW, "east": 1, "south": ROW, "west": -1}


def apart(first: Square, second: Square) -> int:
    """The square of the distance as the crow flies, which is enough to tell the nearer."""
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def one(square: Square) -> Squares:
    column, row = square
    return 1 << row * ROW + column if 0 <= column < MAX_SIZE and 0 <= row < MAX_SIZE else 0


def packed(squares: Iterable[Square]) -> Squares:
    return sum(map(one, set(squares)))


def within(area: Area) -> Squares:
    left, top = max(area.left, 0), max(area.top, 0)
    width, height = min(area.right + 1, MAX_SIZE) - left, min(area.bottom + 1, MAX_SIZE) - top
    return _COLUMNS[height] * ((1 << width) - 1) << top * ROW + left if width > 0 and height > 0 else 0


def listed(squares: Squares) -> list[Square]:
    """Row by row."""
    bits, found = f"{squares:b}"[::-1], []
    index = bits.find("1")
    while index >= 0:
        found.append((index % ROW, index // ROW))
        index = bits.find("1", index + 1)
    return found


def nth(squares: Squares, index: int) -> Square:
    """`listed(squares)[index]`, by halving."""
    low, high = 0, squares.bit_length()
    after = squares.bit_count() - index
    while high - low > 1:
        middle = (low + high) // 2
        if (squares >> middle).bit_count() >= after:
            low = middle
        else:
            high = middle
    return low % ROW, low // ROW


def bounds(rectangle: Squares) -> Area:
    """The area that `within` made these from."""
    return Area(*nth(rectangle, 0), *nth(rectangle, rectangle.bit_count() - 1))


def moved(squares: Squares, side: Side, count: int = 1) -> Squares:
    shift = _SHIFTS[side]
    for _ in range(count):
        squares = (squares << shift if shift > 0 else squares >> -shift) & _ALL
    return squares


def spread(squares: Squares, by: int = 1) -> Squares:
    """With all that are within some steps, none of them diagonal."""
    for _ in range(by):
        squares = (squares | squares << 1 | squares >> 1 | squares << ROW | squares >> ROW) & _ALL
    return squares


def grown(squares: Squares, by: int = 1) -> Squares:
    """With all that are within some steps, diagonals too."""
    for _ in range(by):
        squares = (squares | squares << 1 | squares >> 1) & _ALL
        squares = (squares | squares << ROW | squares >> ROW) & _ALL
    return squares


def rounded(squares: Squares, by: int) -> Squares:
    """With all that are within some distance, more or less as the crow flies."""
    return spread(grown(squares, by // 2), by - by // 2)


def filled(squares: Squares) -> Squares:
    """With the slivers between them."""
    return _ALL & ~grown(_ALL & ~grown(squares))


def fitting(squares: Squares, width: int, height: int) -> Squares:
    """The top left corner of every rectangle of this size that lies in the set."""
    for _ in range(width - 1):
        squares &= squares >> 1
    for _ in range(height - 1):
        squares &= squares >> ROW
    return squares


def having(squares: Squares, offset: Square) -> Squares:
    """The corners that have one of the set at this offset from them."""
    across, down = offset
    squares = moved(squares, "west" if across > 0 else "east", abs(across))
    return squares >> down * ROW if down > 0 else squares << -down * ROW


def ripples(start: Squares, through: Squares) -> Iterator[Squares]:
    """The squares that are 0, 1, 2… steps from the start."""
    while start:
        yield start
        through &= ~start
        start = (start << 1 | start >> 1 | start << ROW | start >> ROW) & through


def flooded(start: Squares, through: Squares) -> Squares:
    return sum(ripples(start, through))


def joined(corners: Iterable[Square]) -> list[Square]:
    """The squares along straight lines between corners, each beside the last."""
    corners = list(corners)
    chain = corners[:1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        wide, high, across, down = abs(to_x - x), abs(to_y - y), 0, 0
        for _ in range(wide + high):
            if (2 * across + 1) * high < (2 * down + 1) * wide:
                across, x = across + 1, x + (1 if to_x > x else -1)
            else:
                down, y = down + 1, y + (1 if to_y > y else -1)
            chain.append((x, y))
    return chain


def corner_size(room: Room) -> int:
    """How many squares of each side a round or cut corner takes."""
    return {"square": 0, "cut": 3, "round": room.area.width // 2}[room.corners]


def floor_of(room: Room) -> Squares:
    """The squares that the walls leave whole, or very nearly."""
    size, floor = corner_size(room), 0
    left, top, right, bottom = room.area
    for row in range(size + 1):
        inset = size - row
        if room.corners == "round":
            inset = next(x for x in range(size + 1) if (size - x) ** 2 + (size - row) ** 2 <= size * size + 1)
        floor |= within(Area(left + inset, top + row, right - inset, bottom - row))
    return floor
