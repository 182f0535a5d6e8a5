"""Traps and secrets. They come last and move nothing, so the players' map cannot give them away."""

from service.grunt.towngeon.layout.building import corners_of
from service.grunt.towngeon.layout.site import Lot, Site
from service.grunt.towngeon.layout.squares import Squares, grown, listed, moved, packed, within
from service.grunt.towngeon.plan import SIDES, Area, Door, Hidden, Place


def _open_floor(site: Site, lot: Lot, hidden: list[Hidden]) -> Squares:
    """Where one more might go: clear of things, doors and the others."""
    used = grown(packed(each.at for each in hidden))
    for area in (*(door.area for door in site.doors), *(thing.area for thing in lot.things)):
        used |= within(area)
    return within(lot.area) & ~site.blocked & ~used


def set_traps(site: Site, route: list[Place], magic: bool) -> list[Hidden]:
    """Each is a few steps inside a place on the route, from the way that the raiders come."""
    luck, traps = site.luck, list[Hidden]()
    for index in sorted(luck.shuffled(range(1, len(route)))[: luck.between(1, 3)]):
        place = route[index]
        way_in = next(exit for exit in place.exits if exit.to == route[index - 1].id)
        types = ("crossbow", "pit", "tripwire") if place.indoors else ("pit", "snare", "tripwire")
        at = luck.choice(way_in.squares[8:14])
        traps.append(Hidden(luck.choice(("rune", "rune", "tripwire") if magic else types), place.id, at))
    return traps


def hide_secrets(site: Site, prize: str, traps: list[Hidden]) -> list[Hidden]:
    """A cache, and a hidden door or a tunnel. Adds the door to the site."""
    luck, places, hidden = site.luck, site.places, list(traps)

    def hide(type: str, id: str, to: str | None = None) -> None:
        hidden.append(Hidden(type, id, luck.square(_open_floor(site, places[id], hidden)), to))

    others = [id for id in places if id != prize]
    hide("cache", luck.choice(others))
    if luck.one_in(3) or not _hide_door(site, [prize, *luck.shuffled(others)], hidden):
        start = "cellar" if places[prize].storey else prize
        near = grown(places[start].floor, 2)
        end = luck.choice([id for id in others if not (places[id].storey or places[id].floor & near or id == "foyer")])
        hide("tunnel", start, end)
        hide("tunnel", end, start)
    return hidden[len(traps) :]


def _hide_door(site: Site, ids: list[str], hidden: list[Hidden]) -> bool:
    """In the first of these places that has a blank wall with somewhere to stand on both sides of it."""
    places = site.places
    beyond = (site.vacant | sum(lot.floor for lot in places.values())) & ~site.blocked
    for id in ids:
        lot = places[id]
        if not lot.type.walls or lot.floor != within(lot.area) or id in ("gatehouse", "postern"):
            continue
        corners = packed(corners_of(lot.area, "north"))
        for side in site.luck.shuffled(SIDES):
            wall = lot.area.edge(side)
            if any(door.touches(square) for door in site.doors for square in listed(within(wall))):
                continue
            behind = moved(_open_floor(site, lot, hidden) & within(wall) & ~corners, side) & beyond
            if behind:
                outside = site.luck.square(behind)
                inside = Area.at(outside).moved(side, -1)
                site.doors.append(Door("secret", inside, side))
                to = next((other for other in places if places[other].area.holds(outside)), None)
                hidden.append(Hidden("door", id, inside.middle, to))
                return True
    return False
