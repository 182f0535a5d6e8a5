"""Which places of a plan are defended, and where people come into them."""

from collections.abc import Sequence

from service.dice.source import Dice
from service.grunt.towngeon.plan import Place, Plan, Square
from service.grunt.towngeon.tables.troops import POSTS


def defended_places(plan: Plan, dice: Dice) -> tuple[list[str], list[str]]:
    """Those on the route, in order, and those off it, whose defenders answer the alarm."""
    first, *middle, last = plan.route
    fights = [first, last]
    if "barracks" in middle:
        fights.insert(1, "barracks")
    elif plan.kind != "village" and len(middle) > 1:
        fights.insert(1, middle[dice.pick("middle fight", len(middle))])
    aside = [place.id for place in plan.places if place.id not in plan.route]
    likely = [id for id in POSTS if id in aside] or aside
    reserves = [likely.pop(0)]
    if likely:
        reserves.append(likely[dice.pick("reserves", len(likely))])
    return fights, reserves


def walk_from(plan: Plan, start: str) -> list[str]:
    """Every place, the fewest exits away first."""
    reached = [start]
    for id in reached:
        reached += [exit.to for exit in plan.place(id).exits if exit.to not in reached]
    return reached


def door_toward(plan: Plan, place: Place, goal: str) -> Sequence[Square]:
    """A place's free squares, those nearest the exit that leads soonest to another place first."""
    order = walk_from(plan, goal)
    return min(place.exits, key=lambda exit: order.index(exit.to)).squares


def furniture_of(place: Place) -> tuple[Square, ...]:
    """The squares of its area that are not free."""
    free, (left, top, right, bottom) = set(place.free), place.area
    squares = ((column, row) for row in range(top, bottom + 1) for column in range(left, right + 1))
    return tuple(square for square in squares if square not in free)
