"""Rolls a site of some kind, and writes it down as a plan."""

from contextlib import suppress

from msgspec.structs import replace

from service.dice.source import Dice
from service.grunt.towngeon.layout.castle import castle
from service.grunt.towngeon.layout.exits import find_exits, free_squares, nearest_first
from service.grunt.towngeon.layout.hiding import hide_secrets, set_traps
from service.grunt.towngeon.layout.luck import Luck, NoRoom
from service.grunt.towngeon.layout.settlement import settlement
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import apart
from service.grunt.towngeon.layout.tower import wizard_tower
from service.grunt.towngeon.layout.village import village
from service.grunt.towngeon.plan import KINDS, SIDES, Approach, Exit, Kind, Place, Plan, Setting, step, turned

STREAM = "grunt/towngeon/map"

# Each gives its site, its shape, and the places that may hold its prize.
_BUILDERS = {"village": village, "settlement": settlement, "castle": castle, "wizard_tower": wizard_tower}
_SETTINGS = ("river", "river", "coast", "marsh", "crag", "woods")
_SEASONS = ("spring", "spring", "summer", "summer", "autumn", "autumn", "winter")
_SNEAKING = {"wharf": "water"} | dict.fromkeys(("field", "orchard", "pasture", "graveyard", "woodyard"), "cover")


def lay_out(seed: str, kind: Kind | None = None) -> Plan:
    """The plan of a seed. A kind that is rolled gives the same plan as that kind named."""
    return roll_plan(Dice(STREAM, seed, logged=False), kind)


def roll_plan(dice: Dice, kind: Kind | None) -> Plan:
    """The same, from a call's own dice. They must be of `STREAM`."""
    kind = kind or Luck(dice, "kind").choice(KINDS)
    luck = Luck(dice, kind)
    setting = Setting(luck.choice(_SETTINGS), luck.choice(SIDES), luck.choice(_SEASONS))
    while True:
        with suppress(NoRoom):
            return _survey(dice.seed, kind, *_BUILDERS[kind](luck, setting))


def _survey(seed: str, kind: Kind, site: Site, shape: str, prizes: list[str]) -> Plan:
    lots, exits = site.places, find_exits(site)
    routes = _routes(exits, site.approaches[0].place)
    prizes = [id for id in prizes if len(routes.get(id, ())) >= 3]
    if len(routes) < len(lots) or not prizes:
        raise NoRoom
    route = routes[site.luck.choice(prizes)]
    places = {}
    for number, id in enumerate(routes, 1):
        lot = lots[id]
        free, indoors = tuple(free_squares(site, lot)), bool(lot.type.walls)
        places[id] = Place(id, number, lot.area, indoors, lot.storey, tuple(exits[id]), free, tuple(lot.things))
    traps = set_traps(site, [places[id] for id in route], magic=kind == "wizard_tower")
    secrets = hide_secrets(site, route[-1], traps)
    return Plan(
        seed=seed,
        kind=kind,
        shape=shape,
        size=site.size,
        setting=site.setting,
        places=tuple(places.values()),
        approaches=_approaches(site, places),
        route=route,
        traps=tuple(traps),
        secrets=tuple(secrets),
        ground=site.ground,
        lines=tuple(site.lines),
        rooms=tuple(site.rooms),
        doors=tuple(site.doors),
        things=tuple(site.things),
    )


def _routes(exits: dict[str, list[Exit]], start: str) -> dict[str, tuple[str, ...]]:
    """The way to each place through the fewest others, the nearest places first."""
    routes: dict[str, tuple[str, ...]] = {start: (start,)}
    reached = [start]
    for id in reached:
        for exit in exits[id]:
            if exit.to not in routes:
                routes[exit.to] = (*routes[id], exit.to)
                reached.append(exit.to)
    return routes


def _approaches(site: Site, places: dict[str, Place]) -> tuple[Approach, ...]:
    """The site's own, and if that makes only two, one by water or through cover."""
    quiet = [id for id in places if id in _SNEAKING and all(id != way.place for way in site.approaches)]
    if quiet and len(site.approaches) < 3:
        id = site.luck.choice(quiet)
        lot = site.places[id]
        outward = min(SIDES, key=lambda side: apart(site.land.edge(side).nearest(lot.area.middle), lot.area.middle))
        side = turned(lot.front, 2) if id == "wharf" else outward
        site.approach(_SNEAKING[id], side, id, step(lot.area.edge(side).middle, side, 3))
    return tuple(
        replace(way, squares=nearest_first(places[way.place].free, places[way.place].area.edge(way.side).middle))
        for way in site.approaches
    )
