"""A village: it straggles along a lane, or gathers round a green or a crossroads."""

from service.grunt.towngeon.layout.building import add, add_cottages, add_some, need, sized
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import dig_pond, edge_of, grow, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import grown, one, rounded, within
from service.grunt.towngeon.plan import SIDES, Area, Setting, Side, Square, step, turned

_TRADES = ["barn", "tavern", "smithy", "bakehouse", "hut"]
_FARMLAND = ["field", "orchard", "pasture", "graveyard", "woodyard"]


def village(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    shape = luck.choice(("lane", "green", "crossroads"))
    site = Site(luck, (56, 38) if shape == "lane" else (52, 42), setting)
    wild, river = setting.side, setting.type == "river"
    shape_land(site, 10 if river else 5)
    sides: list[Side] = [side for side in SIDES if side != wild]
    front = luck.choice([side for side in sides if shape != "lane" or side in ("east", "west")])
    heart = luck.near(step(site.land.middle, wild, -3), 2)

    way_in = luck.wander(edge_of(site, front, 7, heart), heart, 4)
    lookout = next(square for square in way_in if site.land.grown(-4).holds(square))
    green = Area.about(heart, *sized(PLACES["green"], front))
    for id, area in (("lookout", Area.about(lookout, *sized(PLACES["lookout"], front))), ("green", green)):
        if within(area) & ~site.clear(1):
            raise NoRoom
        site.claim(id, area, front)
    site.commons = within(green)
    site.road("road", way_in)
    others: list[Side] = luck.shuffled(side for side in SIDES if side != front and (river or side != wild))
    # A lane runs straight on, and a river is there to be bridged.
    others.sort(key=lambda side: side != (turned(front, 2) if shape == "lane" else wild))
    ends: list[Square] = []
    for index, side in enumerate(others[: {"lane": 1, "green": 2, "crossroads": 3}[shape]]):
        ends.append(edge_of(site, side, 8, heart))
        site.road("track" if index and shape == "green" else "road", luck.wander(heart, ends[-1], 4))

    close = rounded(one(heart), 19) if shape == "green" else within(site.land)
    if site.ground["water"]:
        add(site, "mill" if river else "wharf")
    for id in luck.shuffled(("chapel", "manor")):
        need(site, id, close, 2)
    add_some(site, _TRADES if site.ground["water"] else [*_TRADES, "mill"], luck.between(2, 3), close, 2)
    add_some(site, _FARMLAND, min(2, 9 - len(site.places)), gap=2)
    if len(site.places) < 7:
        raise NoRoom
    add_cottages(site, luck.between(5, 8), ~site.ground["marsh"])
    if not site.ground["water"]:
        dig_pond(site)
    sow(site, 6)
    furnish(site)
    grow(site, ~grown(site.commons, 4))

    back = site.nearest(ends[0], [id for id in site.places if id != "lookout"])
    site.approaches += [("road", front, "lookout"), ("track", others[0], back)]
    return site, shape, ["manor", "manor", "chapel", "barn"]
