"""A settlement: streets and a market, packed inside a palisade."""

from service.grunt.towngeon.layout.building import add, add_cottages, add_some, need, sized
from service.grunt.towngeon.layout.enclosure import enclose, open_gates, scale
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import grow, scatter, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import grown, joined, rounded, within
from service.grunt.towngeon.plan import Area, Setting, step

_TRADES = ["tavern", "smithy", "warehouse", "stables", "gaol", "bakehouse"]
_OUTSIDE = ["camp", "field", "pasture", "orchard", "graveyard", "woodyard"]


def settlement(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    site = Site(luck, (60, 48), setting)
    ring = enclose(
        site, "palisade", (luck.between(40, 45), luck.between(34, 37)), 5, ("round", "round", "cut", "square")
    )
    shape_land(site, 5, keep=rounded(ring.inside | site.floors, 2))
    market = Area.about(luck.near(ring.box.middle, 4), *sized(PLACES["market"], ring.front))
    site.commons = site.claim("market", market, ring.front).floor
    for inner, side, way in zip(open_gates(site, ring), (ring.front, ring.back), ("road", "track"), strict=True):
        street = luck.wander(step(inner, side, -1), market.edge(side).middle, 2)
        site.road(way, joined([step(inner, side), *street]))
    for bend in ring.bends[luck.below(3) :: 3]:
        site.put("watchtower", Area.about(bend, 3, 3))

    prize = luck.choice(("guildhall", "counting_house"))
    need(site, prize, ring.inside & ~rounded(within(ring.gatehouse), 15))
    for id in ("barracks", "chapel"):
        need(site, id, ring.inside)
    add_some(site, _TRADES, 3, ring.inside)
    if len(site.places) < 8:
        raise NoRoom
    if site.ground["water"]:
        add(site, "mill" if setting.type == "river" and luck.one_in(2) else "wharf", ~ring.inside)
    add_some(site, _OUTSIDE, 1, ~ring.inside)
    add_cottages(site, 7, ring.inside)
    add_cottages(site, 2, ~ring.inside & ~site.ground["marsh"])
    sow(site, 5, ~ring.inside)
    sow(site, 2, ring.inside)
    scatter(site, "granary", 2, site.clear(1) & ring.inside)
    scatter(site, "shed", 3, site.clear(1) & ring.inside)
    site.cover("yard", ring.inside & rounded((site.floors | site.ways) & ring.inside, 2))
    furnish(site)
    grow(site, ~grown(ring.inside))
    if luck.one_in(2):
        scale(site, ring, "wall")
    return site, "palisade", [prize]
