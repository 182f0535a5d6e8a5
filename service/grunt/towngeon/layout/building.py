"""Finds room for a place beside the roads, and builds it there."""

from itertools import pairwise

from service.grunt.towngeon.layout.luck import NoRoom
from service.grunt.towngeon.layout.places import COTTAGES, PLACES, PlaceType
from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import Squares, fitting, grown, having, joined, moved, packed, within
from service.grunt.towngeon.plan import SIDES, Area, Line, Side, Square, step, turned

ANYWHERE: Squares = -1
_BY_WATER = {"mill": 0, "wharf": 2}  # how many squares each stands out over it


def sized(type: PlaceType, front: Side) -> tuple[int, int]:
    return (type.width, type.depth) if front in ("north", "south") else (type.depth, type.width)


def need(site: Site, id: str, zone: Squares = ANYWHERE, gap: int = 1) -> Lot:
    lot = add(site, id, zone, gap)
    if not lot:
        raise NoRoom
    return lot


def add(site: Site, id: str, zone: Squares = ANYWHERE, gap: int = 1) -> Lot | None:
    """Builds a place in a zone, if it fits with a gap all round."""
    if id in _BY_WATER and site.ground["water"]:
        return _by_water(site, id, zone)
    return _by_road(site, id, PLACES[id], zone, gap, (3, 6, 14))


def add_some(site: Site, ids: list[str], count: int, zone: Squares = ANYWHERE, gap: int = 1) -> None:
    """Builds as many as `count` of these, chosen by lot."""
    wanted = len(site.places) + count
    for id in site.luck.shuffled(ids):
        if len(site.places) < wanted:
            add(site, id, zone, gap)


def add_cottages(site: Site, count: int, zone: Squares = ANYWHERE, gap: int = 1) -> None:
    for _ in range(count):
        _by_road(site, None, site.luck.choice(COTTAGES), zone, gap, (4, 9))


def _by_road(
    site: Site, id: str | None, type: PlaceType, zone: Squares, gap: int, reaches: tuple[int, ...]
) -> Lot | None:
    """Its front faces a road or a square, from the first of these distances that leaves it room."""
    fence = 1 if type.fence else 0
    room = site.clear(max(gap, 1 + fence)) & zone & within(site.land.grown(-1 - fence))
    narrowest = min(type.width, type.depth)
    if not fitting(room, narrowest, narrowest):
        return None
    fronts = site.luck.shuffled(SIDES)
    facing = dict.fromkeys(fronts, site.ways | site.commons)
    for last, reach in pairwise((0, *reaches)):
        for front in fronts:
            for _ in range(reach - last):
                facing[front] |= moved(facing[front], turned(front, 2))
            size = sized(type, front)
            corners = fitting(room, *size)
            corners = corners and corners & having(facing[front], Area.at((0, 0), *size).edge(front).middle)
            if corners and (lot := _settle(site, id, type, Area.at(site.luck.square(corners), *size), front)):
                return lot
    return None


def _by_water(site: Site, id: str, zone: Squares) -> Lot | None:
    """Its back is to the water, where a wheel turns or a boat is tied."""
    type, water = PLACES[id], site.ground["water"]
    built = within(site.land) & ~site.vacant & ~water
    room = zone & within(site.land.grown(-1)) & ~grown(built, 2)
    for front in site.luck.shuffled(SIDES):
        back, size = turned(front, 2), sized(type, front)
        shape = Area.at((0, 0), *size)
        overhang = _BY_WATER[id]
        behind, dry = shape.edge(back).moved(back), shape.edge(front, type.depth - overhang).moved(front)
        wet = behind.moved(front, overhang)
        mooring = Area.about(behind.middle, min(behind.width, 3), min(behind.height, 3))
        corners = (
            fitting(room, *size)
            & having(fitting(water & room, mooring.width, mooring.height), mooring[:2])
            & having(water, wet.middle)
            & having(water, behind.moved(back, 2).middle)
            & having(fitting(room & ~water, dry.width, dry.height), dry[:2])
        )
        if corners:
            x, y = site.luck.square(corners)
            if lot := _settle(site, id, type, Area.at((x, y), *size), front):
                afloat = Area.at((x + mooring.left, y + mooring.top), mooring.width, mooring.height)
                site.put("waterwheel" if id == "mill" else "boat", afloat, front, lot)
                return lot
    return None


def _settle(site: Site, id: str | None, type: PlaceType, area: Area, front: Side) -> Lot | None:
    inside = area.edge(front).middle
    fence = _fence(type.fence, area, front) if type.fence else None
    fenced = packed(joined(fence.squares)) if fence else 0
    path = site.trail(step(inside, front), past=within(area) | fenced)
    if not path:
        return None
    lot = site.claim(id, area, front, type)
    site.road("path", [inside, *path])
    if type.walls:
        site.door(area, front, type.door)
    if type.annex and site.luck.below(4):
        _annex(site, lot)
    if fence:
        site.lines.append(fence)
        site.block(fenced)
    return lot


def _annex(site: Site, lot: Lot) -> None:
    """Builds a little room on to one end of a side, so that not every building is a box."""
    room = site.vacant & within(site.land.grown(-1)) & ~grown(site.floors & ~lot.floor | site.blocked | site.ways)
    for turn in site.luck.shuffled((1, 2, 3)):
        side = turned(lot.front, turn)
        area = lot.area.edge(side, 3).moved(side, 3).edge(turned(side, site.luck.choice((1, -1))), 4)
        if not within(area) & ~room:
            site.claim(None, area, turned(side, 2), PlaceType(4, 3, lot.type.walls, lot.type.floor, lot.type.annex))
            site.door(area, turned(side, 2))
            return


def corners_of(area: Area, first: Side) -> list[Square]:
    """Clockwise, from the one that ends a side."""
    return [area.edge(turned(first, turn)).edge(turned(first, turn + 1)).middle for turn in range(4)]


def _fence(type: str, area: Area, front: Side) -> Line:
    ring = area.grown(1)
    gap = ring.edge(front).middle
    return Line(type, (step(gap, turned(front, 1)), *corners_of(ring, front), step(gap, turned(front, -1))))
