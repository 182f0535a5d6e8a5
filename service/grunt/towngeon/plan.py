"""The plan of a Towngeon: all that its map shows, and so all that its key may say is there."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Kind = Literal["village", "settlement", "castle", "wizard_tower"]
Side = Literal["north", "east", "south", "west"]
Square = tuple[int, int]  # column and row, from the top left

KINDS: tuple[Kind, ...] = get_args(Kind)
SIDES: tuple[Side, ...] = get_args(Side)
LETTERS = "ABC"  # of the approaches, in the key and on the GM's map
STEPS: dict[Side, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def turned(side: Side, quarters: int) -> Side:
    """The side that is some quarter turns clockwise."""
    return SIDES[(SIDES.index(side) + quarters) % 4]


def step(square: Square, side: Side, count: int = 1) -> Square:
    across, down = STEPS[side]
    return square[0] + across * count, square[1] + down * count


class Area(NamedTuple):
    """A rectangle of squares, edges included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, corner: Square, width: int = 1, height: int = 1) -> "Area":
        return cls(corner[0], corner[1], corner[0] + width - 1, corner[1] + height - 1)

    @classmethod
    def about(cls, middle: Square, width: int, height: int) -> "Area":
        return cls.at((middle[0] - (width - 1) // 2, middle[1] - (height - 1) // 2), width, height)

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def middle(self) -> Square:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] <= self.right and self.top <= square[1] <= self.bottom

    def nearest(self, square: Square) -> Square:
        return min(max(square[0], self.left), self.right), min(max(square[1], self.top), self.bottom)

    def grown(self, by: int) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def edge(self, side: Side, depth: int = 1) -> "Area":
        """The strip just inside one side."""
        left, top, right, bottom = self
        if side in ("north", "south"):
            return Area.at((left, top if side == "north" else bottom - depth + 1), self.width, depth)
        return Area.at((left if side == "west" else right - depth + 1, top), depth, self.height)

    def moved(self, side: Side, count: int = 1) -> "Area":
        return Area.at(step((self.left, self.top), side, count), self.width, self.height)


class Thing(NamedTuple):
    """Something drawn: furniture, a beast, a tree. `layout.things.THINGS` has the types."""

    type: str
    area: Area
    back: Side = "north"


class Door(NamedTuple):
    """A way through the wall on one side of a strip of squares."""

    type: str  # door, gate, or secret: one that only the GM's map shows
    area: Area
    side: Side

    def touches(self, square: Square) -> bool:
        return self.area.holds(square) or self.area.moved(self.side).holds(square)


class Room(Struct, frozen=True):
    """A floor with a wall round it, on the grid's lines."""

    area: Area
    walls: str  # timber, stone or arcane
    floor: str
    corners: str = "square"  # or round, or cut
    storey: int = 0  # a wizard tower's upper floors and cellar are drawn beside its grounds


class Line(NamedTuple):
    """A road, path, bridge, fence, palisade or curtain wall, through the middles of squares."""

    type: str
    squares: tuple[Square, ...]


class Exit(Struct, frozen=True):
    """The way from a place to a neighbour, through no other place. The neighbour has one back."""

    to: str
    by: str  # door, gate, path, stairs_up or stairs_down: how it leaves this place
    side: Side  # of this place
    squares: tuple[Square, ...]  # all of this place's free squares, those nearest this exit first


class Place(Struct, frozen=True):
    """A keyed place."""

    id: str  # its type, from `layout.places.PLACES`: no town has two of a type
    number: int  # on the GM's map, from 1
    area: Area  # no wall runs through it
    indoors: bool
    storey: int  # 0 is the ground, and -1 a cellar
    exits: tuple[Exit, ...]
    free: tuple[Square, ...]  # the squares of `area` that nothing stands on, row by row
    things: tuple[Thing, ...]


class Approach(Struct, frozen=True):
    """A way in from outside."""

    type: str
    side: Side
    place: str
    at: Square  # where the GM's map marks it
    squares: tuple[Square, ...]  # all of that place's free squares, those nearest the way in first


class Hidden(Struct, frozen=True):
    """A trap or a secret, on a free square of a place. Only the GM's map shows it."""

    type: str
    place: str
    at: Square
    to: str | None = None  # the place where a tunnel comes out


class Setting(Struct, frozen=True):
    type: str  # river, coast, marsh, crag or woods
    side: Side  # where on the map that is
    season: str  # spring, summer, autumn or winter


class Plan(Struct, frozen=True):
    seed: str
    kind: Kind
    shape: str  # lane, green or crossroads; palisade; moat or crag; round or cut
    size: tuple[int, int]
    setting: Setting
    places: tuple[Place, ...]  # in the order of their numbers
    approaches: tuple[Approach, ...]  # the first leads to the start of `route`
    route: tuple[str, ...]  # three places or more, each an exit of the last, ending at the prize
    traps: tuple[Hidden, ...]
    secrets: tuple[Hidden, ...]
    # The rest is for the map.
    ground: dict[str, int]  # the squares of each type of ground, as `layout.squares` packs them
    lines: tuple[Line, ...]
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...]
    things: tuple[Thing, ...]  # the places' too

    @property
    def prize(self) -> str:
        """The place that holds what the orcs came for."""
        return self.route[-1]

    def place(self, id: str) -> Place:
        return next(place for place in self.places if place.id == id)
