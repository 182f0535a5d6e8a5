"""A settlement: streets and a market, packed inside a palisade."""

from service.grunt.towngeon.layout.building import add, add_cottages, add_some, need
from service.grunt.towngeon.layout.enclosure import enclose, open_gates, scale
from service.grunt.towngeon.layout.furnishing import furnish
from service.grunt.towngeon.layout.land import grow, shape_land, sow
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import grown, joined, rounded, within
from service.grunt.towngeon.plan import Area, Setting, step

_TRADES = ["tavern", "smithy", "warehouse", "stables", "gaol", "bakehouse"]
_OUTSIDE = ["camp", "field", "pasture", "orchard", "graveyard", "woodyard"]


def settlement(luck: Luck, setting: Setting) -> tuple[Site, str, list[str]]:
    site = Site(luck, (60, 46), setting)
    ring = enclose(site, "palisade", (luck.between(42, 46), luck.between(35, 37)), 3, (5, 7, 9, 10))
    shape_land(site, 4, keep=rounded(ring.inside | site.floors, 2))
    market = Area.about(luck.near(ring.box.middle, 2), PLACES["market"].width, PLACES["market"].depth)
    site.commons = site.claim("market", market, ring.front).floor
    for inner, side, way in zip(open_gates(site, ring), (ring.front, ring.back), ("road", "track"), strict=True):
        street = luck.wander(step(inner, side, -1), market.edge(side).middle, 2)
        site.road(way, joined([step(inner, side), *street]))
    for bend in ring.bends[luck.below(2) :: 2]:
        site.put("turret", Area.about(bend, 3, 3))

    prize = luck.choice(("guildhall", "counting_house"))
    for id in (prize, "chapel", "barracks"):
        need(site, id, ring.inside)
    add_some(site, _TRADES, 3, ring.inside)
    if len(site.places) < 8:
        raise NoRoom
    if site.ground["water"]:
        add(site, "mill" if setting.type == "river" and luck.one_in(2) else "wharf", ~ring.inside)
    add_some(site, _OUTSIDE, 1, ~ring.inside)
    add_cottages(site, 10, ring.inside)
    add_cottages(site, 2, ~ring.inside & ~site.ground["marsh"])
    sow(site, 5, ~ring.inside)
    sow(site, 2, ring.inside)
    site.cover("yard", ring.inside & rounded(site.commons | site.ways & ring.inside, 3) & within(ring.box))
    furnish(site)
    grow(site, ~grown(ring.inside))
    if luck.one_in(2):
        scale(site, ring, "wall")
    return site, "palisade", [prize]
