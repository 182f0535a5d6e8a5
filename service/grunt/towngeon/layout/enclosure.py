"""A palisade or a curtain wall, with a gatehouse and a postern."""

from typing import NamedTuple

from service.grunt.towngeon.layout.building import corners_of, sized
from service.grunt.towngeon.layout.land import edge_of
from service.grunt.towngeon.layout.luck import Luck
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import Squares, flooded, joined, one, packed, within
from service.grunt.towngeon.plan import SIDES, Area, Line, Side, Square, step, turned


class Ring(NamedTuple):
    box: Area
    bends: list[Square]
    wall: Squares
    inside: Squares  # with the wall itself
    gatehouse: Area
    postern: Area
    front: Side
    back: Side  # the postern's


def enclose(site: Site, type: str, size: tuple[int, int], margin: int, corners: tuple[str, ...]) -> Ring:
    """Walls in a box, with each corner of one of these shapes. The spare land is before the gate or in the setting."""
    luck, wild = site.luck, site.setting.side
    front = luck.choice([side for side in (*SIDES, "east", "west") if side != wild])
    behind = turned(front, 2) if type == "curtain" else front  # a castle's keep stands there
    back = luck.choice([side for side in SIDES if side not in (wild, front, behind)])
    box, limit = Area.about(site.land.middle, *size), site.land.grown(-margin)
    for side in (turned(front, 2), turned(wild, 2)):
        while limit.holds(step(box.edge(side).middle, side)):
            box = box.moved(side)
    gates = {}
    for id, side in (("gatehouse", front), ("postern", back)):
        middle = step(box.edge(side).middle, turned(side, 1), luck.between(-2, 2))
        gates[side] = Area.about(middle, *sized(PLACES[id], side))
        site.claim(id, gates[side], side)

    # Clockwise from the gatehouse to the postern, and from there round again.
    stretches: list[list[Square]] = [[]]
    bends: list[Square] = []
    for turn in range(4):
        side = turned(front, turn)
        if side in gates:
            stretches[-1].append(_on_wall(box, gates[side], side, turned(side, -1)))
            stretches.append([_on_wall(box, gates[side], side, turned(side, 1))])
        bulge = [] if side in gates or side == wild else [step(box.edge(side).middle, side, luck.between(1, 3))]
        bend = [*(bulge if luck.one_in(2) else ()), *_corner(luck, box, side, luck.choice(corners))]
        stretches[-1] += bend
        bends += bend
    last, *stretches = stretches
    stretches[-1] += last
    site.lines += [Line(type, tuple(stretch)) for stretch in stretches]
    wall = packed(joined([*bends, bends[0]]))
    site.block(wall & ~site.floors)
    inside = flooded(one(box.middle), within(site.land) & ~wall) | wall
    return Ring(box, bends, wall, inside, gates[front], gates[back], front, back)


def _corner(luck: Luck, box: Area, side: Side, shape: str) -> list[Square]:
    """The bends at the end of a side. Each side keeps a straight stretch in its middle, for a gate."""
    corner, onward = corners_of(box, side)[0], turned(side, 1)
    lengths = (box.width, box.height) if side in ("north", "south") else (box.height, box.width)
    before, after = (luck.between(6, length // 2 - 8) for length in lengths)
    start, end = step(corner, onward, -before), step(corner, side, -after)
    return {
        "square": [corner],
        "cut": [start, end],
        "round": [start, step(step(corner, onward, -(before // 3)), side, -(after // 3)), end],
        "notched": [start, step(start, side, -after), end],
    }[shape]


def _on_wall(box: Area, gate: Area, side: Side, along: Side) -> Square:
    """The square of the wall that meets a gate."""
    wall, beside = box.edge(side), gate.edge(along).moved(along)
    return max(wall.left, beside.left), max(wall.top, beside.top)


def open_gates(site: Site, ring: Ring) -> tuple[Square, Square]:
    """Hangs the gates and lays the ways to them. Gives the squares just inside the gatehouse and the postern."""
    inner = []
    gates = ((ring.gatehouse, ring.front, "gate", "road"), (ring.postern, ring.back, "door", "track"))
    for area, side, door, way in gates:
        outside = site.door(area, side, door)
        clear = step(outside, side, 7)
        onward = site.luck.wander(clear, edge_of(site, side, 3, clear), 2) if site.land.holds(clear) else [clear]
        site.road(way, joined([step(outside, side, -1), *onward]))
        inner.append(site.door(area, turned(side, 2), door))
    site.approach("road", ring.front, "gatehouse")
    site.approach("postern", ring.back, "postern")
    return inner[0], inner[1]


def scale(site: Site, ring: Ring, type: str) -> None:
    """Adds a way over the wall, on a side with no gate, to the place nearest to it."""
    side = site.luck.choice([side for side in SIDES if side not in (ring.front, ring.back)])
    foot = ring.box.edge(side).middle
    while one(foot) & ring.inside:
        foot = step(foot, side)
    within_walls = [id for id, lot in site.places.items() if not lot.floor & ~ring.inside]
    site.approach(type, side, site.nearest(foot, within_walls), step(foot, side, 2))
