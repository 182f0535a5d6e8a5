"""A palisade or a curtain wall, with a gatehouse and a postern."""

from typing import NamedTuple

from service.grunt.towngeon.layout.building import corners_of, sized
from service.grunt.towngeon.layout.land import edge_of
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import Squares, flooded, joined, one, packed, within
from service.grunt.towngeon.plan import SIDES, Area, Line, Side, Square, step, turned


class Ring(NamedTuple):
    box: Area
    bends: list[Square]
    inside: Squares  # with the wall itself
    gatehouse: Area
    postern: Area
    front: Side
    back: Side  # the postern's


def enclose(site: Site, type: str, size: tuple[int, int], margin: int, cuts: tuple[int, ...]) -> Ring:
    """Walls in a box with its corners cut, leaving most of the spare land before the gate and on the setting's side."""
    luck, wild = site.luck, site.setting.side
    front = luck.choice([side for side in SIDES if side != wild])
    back = luck.choice([side for side in SIDES if side not in (wild, front)])
    box, limit = Area.about(site.land.middle, *size), site.land.grown(-margin)
    for side in (turned(wild, 2), *([turned(front, 2)] if front != turned(wild, 2) else [])):
        while limit.holds(step(box.edge(side).middle, side)):
            box = box.moved(side)
    if front == turned(wild, 2):
        box = Area.about(site.land.middle, *size)
    gates = {}
    for id, side in (("gatehouse", front), ("postern", back)):
        middle = step(box.edge(side).middle, turned(side, 1), luck.between(-2, 2))
        gates[side] = Area.about(middle, *sized(PLACES[id], side))
        site.claim(id, gates[side], side)

    stretches: list[list[Square]] = []
    bends: list[Square] = []
    for turn, corner in enumerate(corners_of(box, front)):
        side, onward = turned(front, turn), turned(front, turn + 1)
        if side in gates:
            ends = [_on_wall(box, gates[side], side, along) for along in (turned(side, -1), onward)]
            if stretches:
                stretches[-1].append(ends[0])
            stretches.append([ends[1]])
        cut = luck.choice(cuts)
        bend = [step(corner, onward, -cut), step(corner, side, -max(cut + luck.between(-2, 0), 4))] if cut else [corner]
        stretches[-1] += bend
        bends += bend
    stretches[-1].append(_on_wall(box, gates[front], front, turned(front, -1)))
    site.lines += [Line(type, tuple(stretch)) for stretch in stretches]
    wall = packed(joined([*bends, bends[0]]))
    site.block(wall & ~site.floors)
    inside = flooded(one(box.middle), within(box) & ~wall) | wall
    return Ring(box, bends, inside, gates[front], gates[back], front, back)


def _on_wall(box: Area, gate: Area, side: Side, along: Side) -> Square:
    """The square of the wall that meets a gate."""
    wall, beside = box.edge(side), gate.edge(along).moved(along)
    return max(wall.left, beside.left), max(wall.top, beside.top)


def open_gates(site: Site, ring: Ring) -> tuple[Square, Square]:
    """Hangs the gates and lays the ways to them. Gives the squares just inside the gatehouse and the postern."""
    inner = []
    for area, side, door, way in (
        (ring.gatehouse, ring.front, "gate", "road"),
        (ring.postern, ring.back, "door", "track"),
    ):
        outside = site.door(area, side, door)
        clear = step(outside, side, 5)
        onward = site.luck.wander(clear, edge_of(site, side, 4, clear), 3) if site.land.holds(clear) else [clear]
        site.road(way, joined([step(outside, side, -1), *onward]))
        inner.append(site.door(area, turned(side, 2), door))
    site.approaches += [("road", ring.front, "gatehouse"), ("postern", ring.back, "postern")]
    return inner[0], inner[1]


def scale(site: Site, ring: Ring, type: str) -> None:
    """Adds a way over the wall, on a side with no gate, to the building nearest to it."""
    side = site.luck.choice([side for side in SIDES if side not in (ring.front, ring.back)])
    within_walls = [id for id, lot in site.places.items() if not lot.floor & ~ring.inside]
    site.approaches.append((type, side, site.nearest(ring.box.edge(side).middle, within_walls)))
