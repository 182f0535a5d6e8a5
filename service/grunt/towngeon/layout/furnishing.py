"""Stands each place's things in it, so that every square left free can still be walked to."""

from collections.abc import Iterator

from service.grunt.towngeon.layout.land import scatter
from service.grunt.towngeon.layout.luck import NoRoom
from service.grunt.towngeon.layout.places import counted
from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import Squares, fitting, flooded, grown, moved, one, packed, spread, within
from service.grunt.towngeon.layout.things import THINGS, ThingType
from service.grunt.towngeon.plan import SIDES, Area, Side, turned

FIGHTING_ROOM = 26  # free squares in every place: eight orcs, a garrison, and somewhere to step
_RING = ((1, 0), (3, 0), (5, 0), (7, 0), (8, 3), (8, 5), (7, 8), (5, 8), (3, 8), (1, 8), (0, 5), (0, 3))


def furnish(site: Site) -> None:
    doorways = 0
    for door in site.doors:
        doorways |= within(door.area) | within(door.area.moved(door.side))
    verges = spread(packed(square for line in site.lines if line.type in ("road", "track") for square in line.squares))
    yards = ~grown(site.floors) & ~spread(site.ways)
    for lot in site.lots:
        _Furnisher(site, lot, doorways | (site.ways if lot.type.walls else site.ways | verges)).furnish()
        for name, count in counted(lot.type.outside).items():
            scatter(site, name, count, grown(lot.floor, 3) & yards)


class _Furnisher:
    def __init__(self, site: Site, lot: Lot, reserved: Squares) -> None:
        self.site, self.lot, self.far = site, lot, turned(lot.front, 2)
        self.used = sum(within(thing.area) for thing in lot.things)
        self.bare = lot.floor & ~reserved & ~self.used & ~(grown(self.used) & within(lot.area))
        self.walkable = lot.floor

    def furnish(self) -> None:
        counts = counted(self.lot.type.things)
        for name in counts:
            if not any(self._stand(name, tidy) for tidy in (True, False, False)) and self.lot.id:
                raise NoRoom
            if THINGS[name].spot == "rows":  # before smaller things take their places
                self._repeat(name, counts[name] - 1)
        for name, count in counts.items():
            if THINGS[name].spot != "rows":
                self._repeat(name, count - 1)

    def _repeat(self, name: str, count: int) -> None:
        while count and self._stand(name, tidy=True):
            count -= 1

    def _stand(self, name: str, tidy: bool) -> bool:
        """Puts a thing in its proper spot, or if it need not be tidy, anywhere."""
        type = THINGS[name]
        anywhere = ((back, fitting(self.bare, *type.size(back))) for back in SIDES)
        for back, corners in self._spots(type) if tidy else anywhere:
            if not corners:
                continue
            area = Area.at(self.site.luck.square(corners), *type.size(back))
            left = self.walkable & ~within(area) if type.solid else self.walkable
            roomy = not self.lot.id or (left & within(self.lot.area)).bit_count() >= FIGHTING_ROOM
            if roomy and flooded(left & -left, left) == left:
                self.site.put(name, area, back, self.lot)
                self.walkable = left
                self.used |= within(area)
                self.bare &= ~within(area)
                return True
        return False

    def _spots(self, type: ThingType) -> Iterator[tuple[Side, Squares]]:
        """Which way it might stand, and the corners that it might stand at: the best first."""
        floor, area, far, spot = self.lot.floor, self.lot.area, self.far, type.spot
        size = type.size(far)
        apart = self.bare & ~grown(self.used)
        if spot == "far":
            box = area if floor == within(area) else area.grown(2)
            yield far, fitting(self.bare, *size) & one(Area.about(box.edge(far, type.depth).middle, *size)[:2])
        if spot == "middle":
            for reach in range(4):
                yield far, fitting(self.bare, *size) & grown(one(Area.about(area.middle, *size)[:2]), reach)
        if spot == "ring":
            yield far, self.bare & packed((area.left + x, area.top + y) for x, y in _RING)
            return
        if spot == "rows":
            corners = fitting(self.bare, *size)
            yield from ((far, corners & one(row[:2])) for row in self._rows(type))
            return
        first = self.site.luck.below(4)
        backs = SIDES[first:] + SIDES[:first]
        if spot == "loose":
            back = far if type.depth > 2 else backs[0]
            yield back, fitting(apart & ~grown(spread(floor) & ~floor), *type.size(back))
            yield back, fitting(apart, *type.size(back))
            yield back, fitting(self.bare & ~spread(self.used), *type.size(back))
            return
        for nook in self._nooks(spot, apart):
            for back in backs:
                by_wall = floor & ~moved(floor, turned(back, 2), type.depth)
                corners = fitting(self.bare & by_wall & (nook if spot == "wall" else floor), *type.size(back))
                yield back, corners if spot == "wall" else corners & self._touching(nook, *type.size(back))

    def _nooks(self, spot: str, apart: Squares) -> list[Squares]:
        floor = self.lot.floor
        if spot == "wall":
            return [apart, floor]
        between = moved(floor, "north") & moved(floor, "south") | moved(floor, "east") & moved(floor, "west")
        corners = floor & ~between
        return [corners | spread(self.used), floor] if spot == "heap" else [corners, floor]

    @staticmethod
    def _touching(squares: Squares, width: int, height: int) -> Squares:
        """The corners of the rectangles that hold any of these squares."""
        squares |= moved(squares, "west", width - 1)
        return squares | moved(squares, "north", height - 1)

    def _rows(self, type: ThingType) -> Iterator[Area]:
        """Ranks on both sides of an aisle, from the far end."""
        area, front = self.lot.area, self.lot.front
        first = 2 if self.lot.type.walls else 0
        insets = (0, 2) if type.width == 1 else (1,)
        for start in range(first, self.lot.type.depth - type.depth + 1, type.depth + 1):
            rank = area.edge(self.far, type.depth).moved(front, start)
            for inset in insets:
                for side in (turned(front, 1), turned(front, -1)):
                    yield rank.edge(side, type.width).moved(side, -inset)
