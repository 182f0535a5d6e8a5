"""A castle: a keep and a bailey, inside a curtain wall, behind a moat or on a crag."""

from service.grunt.towngeon.layout.building import add, add_some, need, sized
from service.grunt.towngeon.layout.enclosure import Ring, enclose, open_gates, scale
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import grow, scatter, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import (
    Squares,
    filled,
    fitting,
    grown,
    joined,
    packed,
    rounded,
    spread,
    within,
)
from service.grunt.towngeon.layout.things import THINGS
from service.grunt.towngeon.plan import Area, Setting, Side, step, turned

_OUTLINES = (("square",), ("cut",), ("square", "cut"), ("square", "notched"), ("cut", "notched"), ("cut", "round"))
_ROOMS = ["kitchen", "armory", "dungeon"]


def castle(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    site = Site(luck, (60, 48), setting)
    shape = {"crag": "crag", "woods": luck.choice(("crag", "moat"))}.get(setting.type, "moat")
    ring = enclose(site, "curtain", (luck.between(36, 42), luck.between(30, 33)), 7, luck.choice(_OUTLINES))
    for bend in ring.bends:
        name = luck.choice(("tower", "tower", "turret"))
        site.put(name, Area.about(bend, *THINGS[name].size("north")))
    towers = grown(packed(ring.bends), 3)
    for along in (turned(ring.front, 1), turned(ring.front, -1)):
        flank = ring.gatehouse.edge(ring.front, 3).edge(along, 3).moved(along, 3)
        if not within(flank) & towers:
            site.put("turret", flank)
    island = rounded(ring.inside, 2) | spread(site.blocked) | site.floors
    shape_land(site, 3, keep=island)
    _dig(site, ring, island, shape)
    site.vacant &= ~spread(ring.wall)

    gate, postern = open_gates(site, ring)
    hall, prizes = _keep(site, ring)
    porch = site.door(hall, ring.front, "gate")
    bailey = Area.about(step(porch, ring.front, 4), *sized(PLACES["bailey"], ring.front))
    if within(bailey) & ~(site.vacant & ring.inside):
        raise NoRoom
    site.commons = site.claim("bailey", bailey, ring.front).floor
    site.road("road", joined([step(gate, ring.front), gate, bailey.edge(ring.front).middle]))
    site.road("road", joined([step(porch, ring.front, -1), step(porch, ring.front)]))
    site.link(step(postern, ring.back), postern)
    need(site, "barracks", ring.inside)
    add_some(site, ["chapel", "stables", "smithy"], min(3, 12 - len(site.places)), ring.inside)
    if len(site.places) < 8:
        raise NoRoom
    if len(site.places) < 12:
        add(site, "camp", ~island)
    site.cover("yard", ring.inside & rounded((site.floors | site.ways) & ring.inside, 2))
    sow(site, luck.below(2), ring.inside)
    sow(site, 4, ~island)
    furnish(site)
    for name in ("granary", "tent", "shed", "logs", "hayrick", "barrel"):
        scatter(site, name, 1, ring.inside & site.clear(1))
    grow(site, ~island)
    scale(site, ring, "cliff" if shape == "crag" else "wall")
    return site, shape, prizes


def _dig(site: Site, ring: Ring, island: Squares, shape: str) -> None:
    """A moat all round; or a drop, with a shelf of land across from the gate if there is room."""
    land, ground = within(site.land), "cliff" if shape == "crag" else "water"
    ditch = rounded(island, 3)
    for _ in range(3):
        ditch |= site.luck.blob(site.luck.square(ditch & ~rounded(island, 2)), 2)
    if shape == "crag":
        shelf = within(site.land.edge(ring.front)) & rounded(within(ring.gatehouse), 22)
        ditch |= ~rounded(shelf, 13) if ring.front in ("east", "west") else land
    site.cover(ground, filled(ditch & land | site.ground[ground]) & land & ~island)
    site.block(site.ground[ground])


def _footing(site: Site, ring: Ring, width: int) -> Area | None:
    """Room for a keep as far back from the gate as it will go, if there is any."""
    size = (width, 13) if ring.front in ("north", "south") else (13, width)
    corners = fitting(site.vacant & ring.inside & ~grown(site.floors, 2), *size)
    far = turned(ring.front, 2)
    for depth in (15, 17):
        if found := corners & fitting(within(ring.box.edge(far, depth)), *size):
            return Area.at(site.luck.square(found), *size)
    return None


def _keep(site: Site, ring: Ring) -> tuple[Area, list[str]]:
    """Builds the keep across the bailey from the gate. Gives its great hall, and the rooms that may hold the prize."""
    luck, front, far = site.luck, ring.front, turned(ring.front, 2)
    left, right = luck.shuffled((turned(front, 1), turned(front, -1)))
    keep = (luck.below(3) and _footing(site, ring, 21)) or _footing(site, ring, 15)
    if not keep:
        raise NoRoom
    prizes = luck.shuffled(("solar", "treasury"))
    others = luck.shuffled(_ROOMS)
    # Each room, and the side that its door is on. The prize is always a room beyond another.
    rooms: list[tuple[str, Area, Side]]
    if 21 in (keep.width, keep.height):
        hall = keep.edge(left, 14).edge(right, 7)
        rooms = [
            (prizes[0], keep.edge(left, 7).edge(far, 7), front),
            (others[0], keep.edge(left, 7).edge(front, 6), right),
            (prizes[1], keep.edge(right, 7).edge(far, 6), left),
            (others[1], keep.edge(right, 7).edge(front, 7), left),
        ]
        del rooms[luck.between(3, 5) :]
    else:
        hall = keep.edge(front, 7)
        rooms = [
            (prizes[0], keep.edge(far, 6).edge(left, 8), right),
            (luck.choice([*others, prizes[1]]), keep.edge(far, 6).edge(right, 7), front),
        ]
    site.claim("great_hall", hall, front)
    for id, area, side in rooms:
        site.claim(id, area, side)
        site.door(area, side)
    return hall, prizes[:1]
