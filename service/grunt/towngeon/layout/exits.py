"""Which places lead to which, found by walking the doors, paths and stairs."""

from collections.abc import Iterable
from typing import NamedTuple

from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import ROW, Squares, apart, listed, moved, nth, within
from service.grunt.towngeon.plan import SIDES, Exit, Side, Square, turned


class _Arrival(NamedTuple):
    steps: int
    at: Square


def nearest_first(free: Iterable[Square], to: Square) -> tuple[Square, ...]:
    return tuple(sorted(free, key=lambda square: apart(square, to)))


def free_squares(site: Site, lot: Lot) -> list[Square]:
    return listed(within(lot.area) & ~site.blocked)


def find_exits(site: Site) -> dict[str, list[Exit]]:
    """Each place's exits. A way is left out if a building or the commons is nearer to both of its ends."""
    places = site.places
    walls = _walls(site)
    arrivals = {id: _walk(site, lot, *walls) for id, lot in places.items()}
    stops = [id for id, lot in places.items() if lot.type.walls or lot.floor & site.commons]
    exits: dict[str, list[Exit]] = {}
    for id, lot in places.items():
        free, exits[id] = free_squares(site, lot), []
        for to, (steps, _) in arrivals[id].items():
            shared = (other for other in stops if other in arrivals[id] and other in arrivals[to])
            if any(max(arrivals[id][other].steps, arrivals[to][other].steps) < steps for other in shared):
                continue
            at = arrivals[to][id].at
            exits[id].append(Exit(to, *_way_out(site, lot, at), nearest_first(free, at)))
    for lower, upper in site.stairs:
        for lot, other, by in ((lower, upper, "stairs_up"), (upper, lower, "stairs_down")):
            stairs = next(thing for thing in lot.things if thing.type == by)
            squares = nearest_first(free_squares(site, lot), stairs.area.middle)
            exits[lot.id or ""].append(Exit(other.id or "", by, stairs.back, squares))
    return exits


def _way_out(site: Site, lot: Lot, at: Square) -> tuple[str, Side]:
    """How a place is left from this square, and on which side."""
    if not lot.type.walls:
        return "path", min(SIDES, key=lambda side: apart(lot.area.edge(side).nearest(at), at))
    door = next(door for door in site.doors if door.touches(at))
    return door.type, door.side if door.area.holds(at) else turned(door.side, 2)


def _walls(site: Site) -> tuple[Squares, Squares]:
    """The squares with no wall to their east, and those with none to their south."""
    east = south = 0
    for lot in site.lots:
        if lot.type.walls:
            east |= lot.floor ^ moved(lot.floor, "west")
            south |= lot.floor ^ moved(lot.floor, "north")
    for door in site.doors:
        gap = within(door.area if door.side in ("east", "south") else door.area.moved(door.side))
        if door.side in ("east", "west"):
            east &= ~gap
        else:
            south &= ~gap
    return ~east, ~south


def _walk(site: Site, start: Lot, east: Squares, south: Squares) -> dict[str, _Arrival]:
    """Where and how soon each other place is first reached, without going through any."""
    others = {id: lot.floor for id, lot in site.places.items() if lot is not start}
    unseen = (site.ways | site.floors) & ~site.blocked & ~start.floor
    ends, front = sum(others.values()), start.floor & ~site.blocked
    found: dict[str, _Arrival] = {}
    steps = 0
    while front:
        steps += 1
        front = ((front & east) << 1 | front >> 1 & east | (front & south) << ROW | front >> ROW & south) & unseen
        unseen &= ~front
        if front & ends:
            for id, floor in others.items():
                if id not in found and (reached := front & floor):
                    found[id] = _Arrival(steps, nth(reached, reached.bit_count() // 2))
            front &= ~ends
    return found
