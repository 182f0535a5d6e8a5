"""A castle: a keep and a bailey, inside a curtain wall, behind a moat or on a crag."""

from service.grunt.towngeon.layout.building import add, add_some, need
from service.grunt.towngeon.layout.enclosure import Ring, enclose, open_gates, scale
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import grow, scatter, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import grown, joined, packed, rounded, spread, within
from service.grunt.towngeon.plan import Area, Setting, Side, step, turned

_ROOMS = ["kitchen", "armory", "dungeon"]


def castle(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    site = Site(luck, (60, 48), setting)
    shape = {"crag": "crag", "woods": luck.choice(("crag", "moat"))}.get(setting.type, "moat")
    ring = enclose(site, "curtain", (luck.between(38, 42), luck.between(33, 35)), 6, (0, 0, 6, 8))
    for bend in ring.bends:
        wide = 5 if ring.box.edge("north").holds(bend) or ring.box.edge("south").holds(bend) else 3
        site.put("tower" if wide == 5 else "turret", Area.about(bend, wide, wide))
    island = rounded(ring.inside, 2) | spread(site.blocked) | site.floors
    shape_land(site, 3, keep=island)
    ditch = rounded(island, 3)
    for _ in range(12 if shape == "crag" else 3):
        ditch |= luck.blob(luck.square(ditch & ~rounded(island, 2)), 2)
    ditch &= within(site.land) & ~island
    site.cover("cliff" if shape == "crag" else "water", ditch)
    site.block(ditch)
    site.vacant &= ~spread(packed(joined([*ring.bends, ring.bends[0]])))

    gate, postern = open_gates(site, ring)
    hall, prizes = _keep(site, ring)
    porch = site.door(hall, ring.front, "gate")
    size = (11, 7) if ring.front in ("north", "south") else (7, 11)
    bailey = Area.about(step(porch, ring.front, 4), *size)
    if within(bailey) & ~site.vacant:
        raise NoRoom
    site.commons = site.claim("bailey", bailey, ring.front).floor
    site.road("road", joined([step(gate, ring.front), gate, bailey.edge(ring.front).middle]))
    site.road("road", joined([step(porch, ring.front, -1), step(porch, ring.front)]))
    site.link(step(postern, ring.back), postern)
    need(site, "barracks", ring.inside)
    add_some(site, ["chapel", "stables", "smithy"], min(3, 12 - len(site.places)), ring.inside)
    if len(site.places) < 12:
        add(site, "camp", ~island)
    site.cover("yard", ring.inside & rounded(site.commons | site.ways & ring.inside, 3))
    sow(site, 2, ring.inside)
    sow(site, 4, ~island)
    furnish(site)
    for name in ("tent", "shed", "logs", "hayrick", "barrel"):
        scatter(site, name, 1, ring.inside & site.clear(1))
    grow(site, ~island & ~grown(ditch))
    scale(site, ring, "cliff" if shape == "crag" else "wall")
    return site, shape, prizes


def _keep(site: Site, ring: Ring) -> tuple[Area, list[str]]:
    """Builds the keep across the bailey from the gate. Gives its great hall, and the rooms that may hold the prize."""
    luck, front, far = site.luck, ring.front, turned(ring.front, 2)
    left, right = luck.shuffled((turned(front, 1), turned(front, -1)))
    wings = luck.one_in(2)
    width = 21 if wings else 15
    size = (width, 13) if front in ("north", "south") else (13, width)
    keep = Area.about(step(ring.box.edge(far).middle, front, 12 if ring.back == far else 9), *size)
    keep = keep.moved(turned(ring.back, 2), 0 if ring.back == far else luck.between(1, 2))
    if within(keep) & ~site.vacant:
        raise NoRoom
    prizes = luck.shuffled(("solar", "treasury"))
    others = luck.shuffled(_ROOMS)
    # Each room, and the side that its door is on. The prize is always a room beyond another.
    rooms: list[tuple[str, Area, Side]]
    if wings:
        hall = keep.edge(left, 14).edge(right, 7)
        rooms = [
            (prizes[0], keep.edge(left, 7).edge(far, 7), front),
            (others[0], keep.edge(left, 7).edge(front, 6), right),
            (prizes[1], keep.edge(right, 7).edge(far, 6), left),
            (others[1], keep.edge(right, 7).edge(front, 7), left),
        ]
        del rooms[luck.between(2, 5) :]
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
