"""The lie of the land before anything is built, and what grows on what is left afterwards."""

from service.grunt.towngeon.layout.building import ANYWHERE, corners_of
from service.grunt.towngeon.layout.site import Site
from service.grunt.towngeon.layout.squares import Squares, fitting, flooded, grown, packed, rounded, spread, within
from service.grunt.towngeon.layout.things import THINGS
from service.grunt.towngeon.plan import SIDES, Area, Line, Side, Square, step, turned

_BANDS = {"coast": "water", "marsh": "marsh", "crag": "cliff", "woods": "woods"}


def edge_of(site: Site, side: Side, sway: int, toward: Square | None = None) -> Square:
    """A square just off one side of the land, more or less opposite its middle or a given square."""
    x, y = toward or site.land.middle
    edge = site.land.edge(side).moved(side, 2)
    opposite = (x, edge.top) if side in ("north", "south") else (edge.left, y)
    return step(opposite, turned(side, 1), site.luck.between(-sway, sway))


def shape_land(site: Site, depth: int, keep: Squares = 0) -> None:
    """Lays the setting along its side, about `depth` squares in, and off the squares to `keep`."""
    luck, type, side, land = site.luck, site.setting.type, site.setting.side, within(site.land)
    line = site.land.edge(side)
    ends = [step(line.edge(turned(side, turn)).middle, side, -depth - luck.between(-3, 3)) for turn in (1, -1)]
    course = packed(map(site.land.nearest, luck.wander(ends[0], ends[1], 5)))
    if type == "river":
        river = rounded(course, 2)
        site.cover("water", (river | rounded(river & keep, 3)) & land & ~keep)
    else:
        band = (flooded(within(line) & ~course, land & ~course) | course) & ~keep
        site.cover(_BANDS[type], band)
        if type == "coast":
            site.cover("sand", rounded(band, 3) & land & ~keep)
        if type == "marsh" and band:
            site.cover("marsh", rounded(band, 3) & land & ~keep)
            creek = luck.wander(step(ends[0], side, 4), step(ends[1], side, 4), 5)
            pools = spread(packed(creek))
            for _ in range(12):
                pools |= luck.blob(luck.square(spread(band)), luck.between(1, 2))
            site.cover("water", pools & land & ~keep)
    site.block(site.ground["water"] | site.ground["cliff"])


def dig_pond(site: Site) -> None:
    if spots := site.clear(4) & within(site.land.grown(-4)):
        pond = site.luck.blob(site.luck.square(spots), 2) & within(site.land)
        site.cover("water", pond)
        site.block(pond)


def sow(site: Site, count: int, zone: Squares = ANYWHERE) -> None:
    """Strips of crops, wherever there is room."""
    luck = site.luck
    for _ in range(count):
        width, height = luck.shuffled((luck.between(3, 5), luck.between(5, 9)))
        wild = site.ground["woods"] | site.ground["marsh"] | site.ground.get("sand", 0)
        if corners := fitting(site.clear(1) & ~grown(site.ways, 2) & zone & ~wild, width, height):
            area = Area.at(luck.square(corners), width, height)
            site.cover(luck.choice(("wheat", "furrows", "cabbages")), within(area))
            site.vacant &= ~within(area)
            if luck.one_in(2):
                hedge = tuple(corners_of(area.grown(1), luck.choice(SIDES))[:3])
                if not within(area.grown(1)) & ~within(area) & ~(site.vacant & ~spread(site.ways)):
                    site.lines.append(Line(luck.choice(("hedge", "fence", "dyke")), hedge))
                    site.vacant &= ~within(area.grown(1))


def scatter(site: Site, name: str, count: int, zone: Squares, afloat: bool = False) -> None:
    """Up to `count` of a thing, each on vacant ground or else on open water."""
    type = THINGS[name]
    width, height = type.size("north")
    corners = fitting(zone if afloat else zone & site.vacant, width, height)
    for _ in range(count):
        if not corners:
            return
        x, y = site.luck.square(corners)
        site.put(name, Area.at((x, y), width, height))
        corners &= ~within(Area(x - width + 1, y - height + 1, x + width - 1, y + height - 1))


def grow(site: Site, zone: Squares = ANYWHERE) -> None:
    """Woods, rocks and weeds. The zone is where copses may stand."""
    luck, ground, land = site.luck, site.ground, within(site.land)
    away = ~grown(site.floors) & ~spread(site.ways) & ~ground.get("sand", 0)
    rim = land & ~within(site.land.grown(-4))
    away &= ~ground.get("blight", 0)
    woods = ground["woods"]
    for _ in range(7 if woods else 4):
        if spots := site.clear(2) & rim & zone:
            woods |= luck.blob(luck.square(spots), luck.between(3, 4)) & zone & land
    ground["woods"] = woods & away & site.vacant
    for _ in range(6):
        site.cover("meadow", luck.blob(luck.square(land), luck.between(3, 5)) & land)
    scatter(site, "oak", 22, woods & away)
    scatter(site, "tree", 70, woods & away)
    scatter(site, "oak", 3, away & zone)
    scatter(site, "tree", 9, away)
    scatter(site, "bush", 14, grown(woods, 2) & away)
    stony = rounded(ground["cliff"], 4) & away & zone
    scatter(site, "crag", 5, stony)
    scatter(site, "boulder", 10, stony | ground.get("sand", 0) & ~spread(site.ways))
    scatter(site, "boulder", 4, away & zone)
    if site.setting.season != "winter":
        scatter(site, "flowers", 14, away & ~ground["marsh"])
    scatter(site, "reeds", 30 if ground["marsh"] else 8, ground["marsh"] or spread(ground["water"]) & away)
    built = site.floors | site.ways | sum(within(thing.area) for thing in site.things if thing.type == "boat")
    deep = ground["water"] & ~spread(land & ~ground["water"]) & ~grown(built, 2)
    if site.setting.type == "coast":
        scatter(site, "boat", 1, deep, afloat=True)
    elif site.setting.season != "winter":
        scatter(site, "lilies", 6, deep, afloat=True)
