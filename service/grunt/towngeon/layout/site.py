"""A plan in the making."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES, PlaceType
from service.grunt.towngeon.layout.squares import (
    Squares,
    apart,
    floor_of,
    grown,
    listed,
    one,
    packed,
    ripples,
    spread,
    within,
)
from service.grunt.towngeon.layout.things import THINGS
from service.grunt.towngeon.plan import SIDES, Approach, Area, Door, Line, Room, Setting, Side, Square, Thing, step

_LONGEST_BRIDGE = 9


@dataclass
class Lot:
    """The ground given to a place, or to a cottage, which has no id."""

    id: str | None
    type: PlaceType
    area: Area
    floor: Squares  # a round room's is more than its area
    front: Side
    storey: int = 0
    things: list[Thing] = field(default_factory=list)


class Site:
    def __init__(self, luck: Luck, size: tuple[int, int], setting: Setting, land: Area | None = None) -> None:
        self.luck, self.size, self.setting = luck, size, setting
        self.land = land or Area.at((0, 0), *size)
        self.ground: dict[str, Squares] = dict.fromkeys(("water", "cliff", "marsh", "woods"), 0)
        self.vacant = within(self.land)  # nothing is there yet
        self.blocked: Squares = 0  # nobody can walk there
        self.ways: Squares = 0  # the middles of roads and paths
        self.floors: Squares = 0  # of every lot
        self.commons: Squares = 0  # the green, market or bailey, where a path may end as at a road
        self.lots: list[Lot] = []
        self.lines: list[Line] = []
        self.rooms: list[Room] = []
        self.doors: list[Door] = []
        self.things: list[Thing] = []
        self.stairs: list[tuple[Lot, Lot]] = []  # the lower floor, and the upper
        self.approaches: list[Approach] = []

    @property
    def places(self) -> dict[str, Lot]:
        return {lot.id: lot for lot in self.lots if lot.id}

    def cover(self, ground: str, squares: Squares) -> None:
        self.ground[ground] = self.ground.get(ground, 0) | squares

    def block(self, squares: Squares) -> None:
        self.blocked |= squares
        self.vacant &= ~squares

    def claim(self, id: str | None, area: Area, front: Side, type: PlaceType | None = None) -> Lot:
        """Gives a place its area, and a building its walls."""
        type = type or PLACES[id or ""]
        if type.walls:
            return self.build(id, Room(area, type.walls, type.floor), front, type)
        self.cover(type.floor, within(area))
        return self._add(Lot(id, type, area, within(area), front))

    def build(self, id: str | None, room: Room, front: Side, type: PlaceType) -> Lot:
        self.rooms.append(room)
        self.vacant &= ~within(room.area)
        area = room.area if room.corners == "square" else room.area.grown(-2)
        return self._add(Lot(id, type, area, floor_of(room), front, room.storey))

    def _add(self, lot: Lot) -> Lot:
        self.lots.append(lot)
        self.floors |= lot.floor
        self.vacant &= ~lot.floor
        self.blocked &= ~lot.floor
        return lot

    def put(self, name: str, area: Area, back: Side = "north", lot: Lot | None = None) -> None:
        thing, squares = Thing(name, area, back), within(area)
        self.things.append(thing)
        self.vacant &= ~squares
        if THINGS[name].solid:
            self.blocked |= squares
        if lot:
            lot.things.append(thing)

    def door(self, area: Area, side: Side, type: str = "door") -> Square:
        """Puts a door in the middle of one side of an area, and gives the square outside it."""
        edge = area.edge(side)
        strip = Area.at(edge.middle)
        if type == "gate":
            strip = Area.about(edge.middle, min(edge.width, 3), min(edge.height, 3))
        self.doors.append(Door(type, strip, side))
        return step(edge.middle, side)

    def road(self, type: str, chain: list[Square]) -> None:
        """Lays a road or a track, with a bridge wherever it needs one."""
        self.lines.append(Line(type, tuple(chain)))
        gap = self.ground["water"] | self.ground["cliff"]
        middle = packed(chain) & within(self.land)
        if middle & gap & ~self.floors:
            banks = spread(gap) & ~self.floors
            for over, run in groupby(chain, lambda square: bool(one(square) & banks) or not self.land.holds(square)):
                span = tuple(run)
                if over and packed(span) & gap:
                    if type == "road" and (packed(span) & gap).bit_count() > _LONGEST_BRIDGE:
                        raise NoRoom
                    self.lines.append(Line("bridge" if type == "road" else "footbridge", span))
        self.ways |= middle
        self.blocked &= ~middle
        self.vacant &= ~(spread(middle) if type == "road" else middle)

    def trail(self, start: Square, past: Squares = 0) -> list[Square]:
        """The shortest way from a square to a road or path, through no place. It is empty if there is none."""
        open_ground = within(self.land) & ~(self.blocked | self.floors | past)
        goal = self.ways & open_ground | self.commons
        rings = []
        for ring in ripples(one(start) & open_ground, open_ground | goal):
            rings.append(ring)
            if ring & goal:
                break
        else:
            return []
        from_start = partial(apart, start)
        chain = [min(listed(rings.pop() & goal), key=from_start)]
        for ring in reversed(rings):
            beside = (step(chain[-1], side) for side in SIDES)
            chain.append(min((square for square in beside if one(square) & ring), key=from_start))
        return chain[::-1]

    def link(self, inside: Square, outside: Square) -> None:
        """Treads a path from a doorway to the nearest road."""
        chain = self.trail(outside)
        if not chain:
            raise NoRoom
        self.road("path", [inside, *chain])

    def clear(self, margin: int) -> Squares:
        """The vacant squares that are at least this far from anything."""
        land = within(self.land)
        return land & ~grown(land & ~self.vacant, margin)

    def approach(self, type: str, side: Side, id: str, at: Square | None = None) -> None:
        """Notes a way in, which is marked just outside its place unless it starts further off."""
        at = at or step(self.places[id].area.edge(side).middle, side, 2)
        self.approaches.append(Approach(type, side, id, self.land.grown(-1).nearest(at), ()))

    def nearest(self, square: Square, ids: Iterable[str]) -> str:
        places = self.places
        return min(ids, key=lambda id: apart(places[id].area.middle, square))
