"""Which places of a plan are defended, and where people come into them."""

from collections.abc import Sequence
from itertools import islice

from service.dice.source import Dice
from service.grunt.encounter.muster import formation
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


def forming_square(place: Place, nearest_first: Sequence[Square], orcs: int) -> Square:
    """The square nearest a way in from which the orcs form up clear of the furniture, or as nearly so as can be."""
    free = set(place.free)

    def on_furniture(start: Square) -> int:
        return sum(square not in free for square in islice(formation(place.area, start), orcs))

    near = nearest_first[: len(nearest_first) // 2]
    return next((start for start in near if not on_furniture(start)), None) or min(near, key=on_furniture)
