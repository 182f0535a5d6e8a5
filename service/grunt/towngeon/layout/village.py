"""A village: it straggles along a lane, or gathers round a green or a crossroads."""

from itertools import takewhile

from service.grunt.towngeon.layout.building import add, add_cottages, add_some, corners_of, need, sized
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import dig_pond, edge_of, grow, scatter, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import grown, joined, one, rounded, within
from service.grunt.towngeon.plan import SIDES, Area, Setting, Side, Square, step, turned

_TRADES = ["barn", "tavern", "smithy", "bakehouse", "hut"]
_FARMLAND = ["field", "orchard", "pasture", "graveyard", "woodyard"]


def _up_to(green: Area, shape: str, chain: list[Square]) -> list[Square]:
    """A road crosses the green, unless there is a way round it."""
    return list(takewhile(lambda square: not green.holds(square), chain)) if shape == "green" else chain


def village(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    shape = luck.choice(("lane", "green", "crossroads"))
    site = Site(luck, (60, 40) if shape == "lane" else (56, 46), setting)
    wild, river = setting.side, setting.type == "river"
    shape_land(site, 10 if river else 6)
    sides: list[Side] = [side for side in SIDES if side != wild]
    front = luck.choice([side for side in sides if shape != "lane" or side in ("east", "west")])
    heart = luck.near(step(site.land.middle, wild, -3), 2)

    way_in = luck.wander(edge_of(site, front, 7, heart), heart, 4)
    lookout = next(filter(site.land.grown(-6).holds, way_in))
    green = Area.about(heart, *sized(PLACES["green"], front))
    for id, area in (("lookout", Area.about(lookout, *sized(PLACES["lookout"], front))), ("green", green)):
        if within(area) & ~site.clear(1):
            raise NoRoom
        site.claim(id, area, front)
    site.commons = within(green)
    if shape == "green":
        ring = corners_of(green.grown(2), front)
        start = green.grown(2).edge(front).middle
        bends = [step(corner, turned(front, turn + at), -2) for turn, corner in enumerate(ring) for at in (1, 0)]
        site.road("track", joined([start, *bends, start]))
    site.road("road", _up_to(green, shape, way_in))
    others: list[Side] = luck.shuffled(side for side in SIDES if side != front and (river or side != wild))
    # A lane runs straight on, and a river is there to be bridged.
    others.sort(key=lambda side: side != (turned(front, 2) if shape == "lane" else wild))
    ways_out: list[list[Square]] = []
    for index, side in enumerate(others[: {"lane": 1, "green": 2, "crossroads": 3}[shape]]):
        ways_out.append(luck.wander(edge_of(site, side, 8, heart), heart, 4))
        site.road("track" if index else "road", _up_to(green, shape, ways_out[-1]))

    close = rounded(one(heart), 19) if shape == "green" else within(site.land)
    if site.ground["water"]:
        add(site, "mill" if river else "wharf")
    for id in luck.shuffled(("chapel", "manor")):
        need(site, id, close, 2)
    add_some(site, _TRADES if site.ground["water"] else [*_TRADES, "mill"], luck.between(2, 3), close, 2)
    add_some(site, _FARMLAND, min(2, 9 - len(site.places)), gap=2)
    if len(site.places) < 7:
        raise NoRoom
    add_cottages(site, luck.between(4, 6), ~site.ground["marsh"], 2)
    if not site.ground["water"]:
        dig_pond(site)
    scatter(site, "granary", 1, site.clear(1) & grown(site.ways, 5))
    sow(site, 7)
    scatter(site, "shed", 2, site.clear(1) & grown(site.floors, 3))
    furnish(site)
    grow(site, ~grown(site.commons, 4))

    road_end, track_end = (next(filter(site.land.grown(-1).holds, way)) for way in (way_in, ways_out[0]))
    back = site.nearest(track_end, [id for id in site.places if id != "lookout"])
    site.approach("road", front, "lookout", road_end)
    site.approach("track", others[0], back, track_end)
    return site, shape, ["manor", "manor", "chapel", "barn"]
