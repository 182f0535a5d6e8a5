"""A wizard tower: its grounds, and beside them its other floors, climbing from the cellar to the sanctum."""

from service.grunt.towngeon.layout.building import add, add_some, corners_of
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import dig_pond, edge_of, grow, scatter, shape_land
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import grown, joined, packed, rounded, spread, within
from service.grunt.towngeon.plan import SIDES, Area, Line, Room, Setting, Side, Square, step, turned

_FLOORS = (
    "library",
    "laboratory",
    "menagerie",
    "summoning_room",
    "observatory",
    "bedchamber",
    "mirror_hall",
    "hothouse",
)


def wizard_tower(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    shape = luck.choice(("round", "round", "cut"))
    aloft = luck.choice([side for side in SIDES if side not in (setting.side, "south")])
    whole = Area.at((0, 0), 64, 45) if aloft == "north" else Area.at((0, 0), 62, 46)
    sky = whole.edge(aloft, 18 if aloft == "north" else 28)
    site = Site(
        luck, (whole.width, whole.height), setting, whole.edge(turned(aloft, 2), 27 if aloft == "north" else 34)
    )
    site.cover("sky", within(sky))
    front = luck.choice([side for side in (turned(aloft, 1), turned(aloft, -1)) if side != setting.side])

    base = Area.about(luck.near(step(step(site.land.middle, front, -5), setting.side, -2), 2), 13, 13)
    garden = Area.about(step(base.edge(front).middle, front, 8), 9, 9).moved(aloft, luck.between(-3, 3))
    shape_land(site, 5, keep=rounded(within(base) | within(garden), 2))
    foyer = _floor(site, "foyer", base, shape, 0, front)
    for corner in corners_of(base, front)[:: luck.choice((1, 1, 2, 4))]:
        site.put("turret", Area.about(corner, 3, 3))
    site.claim("garden", garden, front)
    gate = garden.edge(front).middle
    site.road("road", luck.wander(edge_of(site, front, 7, gate), gate, 3))
    porch = site.door(base, front)
    site.road("track", joined([step(porch, front, -1), step(porch, front), garden.edge(turned(front, 2)).middle]))
    _hedge(site, garden)
    site.cover("blight", (rounded(foyer.floor, 4) | luck.blob(base.middle, 7)) & within(site.land))

    upper = [*luck.shuffled(_FLOORS)[: 3 if aloft == "north" else luck.between(2, 4)], "sanctum"]
    _stack(site, foyer, ["cellar", *upper], sky, shape)
    if site.ground["water"] and luck.one_in(2):
        add(site, "wharf")
    add_some(site, ["stone_circle", "hut", "graveyard"], min(3, 10 - len(site.places)))
    if len(site.places) < 8:
        raise NoRoom
    if not site.ground["water"]:
        dig_pond(site)
    furnish(site)
    odd = site.ground["blight"] & ~spread(site.ways) & ~grown(site.floors)
    scatter(site, "giant_toadstool", luck.between(2, 7), odd & ~rounded(foyer.floor, 3))
    for name in luck.shuffled(("crystal", "toadstool", "bones", "standing_stone"))[:2]:
        scatter(site, name, 8, odd)
    grow(site, ~site.ground["blight"])
    ivy = luck.choice([side for side in SIDES if side != front])
    site.approach("road", front, "garden")
    window = luck.choice(upper[:2])
    site.approach("ivy", ivy, window, step(base.edge(ivy).middle, ivy, 2))
    return site, shape, ["sanctum"]


def _hedge(site: Site, garden: Area) -> None:
    """A clipped hedge at each corner of the garden that no way runs past."""
    for turn, corner in enumerate(corners_of(garden.grown(1), "north")):
        hedge = (step(corner, turned("west", turn), 2), corner, step(corner, turned("south", turn), 2))
        if not (squares := packed(joined(hedge))) & (spread(site.ways) | ~site.vacant):
            site.lines.append(Line("hedge", hedge))
            site.block(squares)


def _floor(site: Site, id: str, box: Area, corners: str, storey: int, front: Side) -> Lot:
    type = PLACES[id]
    return site.build(id, Room(box, type.walls or "", type.floor, corners, storey), front, type)


def _perches(luck: Luck, sky: Area, count: int) -> list[Square]:
    """The middles of the floors: a zigzag up a tall sky, or a slope across a wide one."""
    left, top, right, bottom = sky.grown(-6)
    if sky.height > sky.width:
        columns = luck.shuffled((left + 1, right - 1))
        return [(columns[index % 2], bottom - index * (bottom - top) // (count - 1)) for index in range(count)]
    start, end = luck.shuffled((left, right))
    return [
        (start + index * (end - start) // (count - 1), bottom - index * (bottom - top) // (count - 1))
        for index in range(count)
    ]


def _stack(site: Site, foyer: Lot, ids: list[str], sky: Area, shape: str) -> None:
    """Hangs the floors in the sky, and joins each to the next by stairs that come out where they went in."""
    luck, below = site.luck, foyer
    landing = turned(foyer.front, 2)
    for index, (id, middle) in enumerate(zip(ids, _perches(luck, sky, len(ids)), strict=True)):
        box = Area.about(middle, 11, 11)
        corners = luck.choice(("round", "cut")) if luck.one_in(4) else shape
        if id == "cellar":
            side = turned(foyer.front, luck.choice((1, -1)))
            _stairs(site, _floor(site, id, box, corners, -1, side), foyer, side)
        else:
            above = _floor(site, id, box, corners, index, landing)
            _stairs(site, below, above, landing)
            below, landing = above, turned(landing, luck.choice((1, 2, 3)))


def _stairs(site: Site, lower: Lot, upper: Lot, side: Side) -> None:
    for lot, name in ((lower, "stairs_up"), (upper, "stairs_down")):
        strip = lot.area.grown(2).edge(side, 2)
        site.put(name, Area.about(strip.middle, min(strip.width, 3), min(strip.height, 3)), side, lot)
    site.stairs.append((lower, upper))
