"""A wizard tower: its grounds, and beside them its other floors, climbing from the cellar to the sanctum."""

from service.grunt.towngeon.layout.building import add, add_some
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import dig_pond, edge_of, grow, scatter, shape_land
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import grown, joined, rounded, spread, within
from service.grunt.towngeon.plan import SIDES, Area, Room, Setting, Side, step, turned

_FLOORS = "library laboratory menagerie summoning_room observatory bedchamber mirror_hall hothouse"
_SIZE, _SKY = (60, 44), 27


def wizard_tower(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    shape = luck.choice(("round", "round", "cut"))
    whole = Area.at((0, 0), *_SIZE)
    aloft = luck.choice([side for side in SIDES[1::2] if side != setting.side])
    site = Site(luck, _SIZE, setting, whole.edge(turned(aloft, 2), whole.width - _SKY))
    site.cover("sky", within(whole.edge(aloft, _SKY)))
    front = luck.choice([side for side in SIDES[::2] if side != setting.side])

    base = Area.about(luck.near(step(step(site.land.middle, front, -5), setting.side, -2), 2), 13, 13)
    garden = Area.about(step(base.edge(front).middle, front, 8), 9, 9).moved("east", luck.between(-3, 3))
    shape_land(site, 5, keep=rounded(within(base) | within(garden), 2))
    foyer = _floor(site, "foyer", base, shape, 0, front)
    site.claim("garden", garden, front)
    gate = garden.edge(front).middle
    site.road("road", luck.wander(edge_of(site, front, 7, gate), gate, 3))
    porch = site.door(base, front)
    site.road("track", joined([step(porch, front, -1), step(porch, front), garden.edge(turned(front, 2)).middle]))
    site.cover("blight", rounded(foyer.floor, 4) | luck.blob(base.middle, 7) & within(site.land))
    site.ground["blight"] &= within(site.land)

    upper = [*luck.shuffled(_FLOORS.split())[: luck.between(3, 4)], "sanctum"]
    _stack(site, foyer, ["cellar", *upper], whole.edge(aloft, _SKY), shape)
    if site.ground["water"] and luck.one_in(2):
        add(site, "wharf")
    add_some(site, ["stone_circle", "hut", "graveyard"], min(2, 10 - len(site.places)))
    if not site.ground["water"]:
        dig_pond(site)
    furnish(site)
    odd = site.ground["blight"] & ~spread(site.ways)
    for name in luck.shuffled(("crystal", "toadstool", "bones", "standing_stone"))[:2]:
        scatter(site, name, 8, odd)
    grow(site, ~grown(odd))
    ivy = luck.choice([side for side in SIDES if side != front])
    site.approaches += [("road", front, "garden"), ("ivy", ivy, luck.choice(upper[:2]))]
    return site, shape, ["sanctum"]


def _floor(site: Site, id: str, box: Area, corners: str, storey: int, front: Side) -> Lot:
    type = PLACES[id]
    if within(box) & site.floors:
        raise NoRoom
    return site.build(id, Room(box, type.walls or "", type.floor, corners, storey), front, type)


def _stack(site: Site, foyer: Lot, ids: list[str], sky: Area, shape: str) -> None:
    """Zigzags the floors up the sky, and joins each to the next by stairs that come out where they went in."""
    luck, below = site.luck, foyer
    columns = luck.shuffled((sky.left + 7, sky.right - 7))
    landing = turned(foyer.front, 2)
    for index, id in enumerate(ids):
        row = sky.bottom - 6 - index * (sky.height - 13) // (len(ids) - 1)
        box = Area.about((columns[index % 2], row), 11, 11)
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
