"""Where the tactics take a fighter who has nothing to do where it stands."""

from itertools import product, takewhile

from service.grunt.encounter.document import Hazard
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.fire import burning, fears, fire_between, singes
from service.grunt.encounter.grid import FEET, Square, along, gap, inside, outward
from service.grunt.encounter.movement import nearer
from service.grunt.encounter.orders import Action

_ACROSS_A_FIRE = 3  # squares


def way_out(field: Field, actor: Anyone) -> Square | None:
    """The nearest square that is not on fire."""
    most = min(actor.feet_left() // FEET, _ACROSS_A_FIRE)
    squares = takewhile(lambda square: gap(actor.at, square) <= most, outward(actor.at, field.area))
    field.work += 10 + len(field.ground) * most
    return next((square for square in squares if field.free(square) and not burning(field, square)), None)


def advance(field: Field, actor: Anyone) -> Action:
    """It comes no nearer than its best weapon needs. A run spends its action; after a short move it chooses again."""
    here, feet = actor.at, actor.feet_left(running=True)
    enemy = min(field.enemies(actor), key=lambda each: gap(here, each.at))
    reach = actor.kit.arms[0].reach if actor.kit.arms else actor.kit.reach
    if gap(here, enemy.at) <= reach:  # it has a shot that it will not take
        reach = 1
    field.work += 10
    fire = None
    if field.ground and feet >= FEET:
        fire = fire_between(field, here, along(here, enemy.at, gap(here, enemy.at) - reach))
    square = _round(field, actor, fire, enemy.at, feet) if fire and fears(actor, fire) else None
    square = square or nearer(field, actor, enemy.at, reach, feet)
    if not square and fire and fire.rounds is None:
        square = _through(field, actor, enemy.at, feet)
    return Action("move", actor.id, enemy.id, to=square) if square else Action("end", actor.id)


def _round(field: Field, actor: Anyone, fire: Hazard, goal: Square, feet: int) -> Square | None:
    """The first leg of the shortest way by one or two of the fire's corners."""
    here, wide = actor.at, fire.radius // FEET + 1
    corners = [(fire.at[0] + across, fire.at[1] + down) for across, down in product((-wide, wide), repeat=2)]
    corners = [each for each in corners if each != here and inside(each, field.area)]
    exits = [each for each in corners if fire_between(field, each, goal) is not fire]
    ways = [(first, last) for first in corners for last in exits if first[0] == last[0] or first[1] == last[1]]
    ways.sort(key=lambda way: gap(here, way[0]) + gap(*way) + gap(way[1], goal))
    for corner in dict.fromkeys(first for first, _ in ways):
        square = along(here, corner, min(gap(here, corner), feet // FEET))
        if field.free(square) and not singes(field, actor, square) and not singes(field, actor, corner):
            return square
    return None


def _through(field: Field, actor: Anyone, goal: Square, feet: int) -> Square | None:
    """A fire that never goes out, with no way round, is crossed in one dash."""
    steps = min(gap(actor.at, goal) - 1, feet // FEET)
    square = along(actor.at, goal, steps)
    return square if field.free(square) and not burning(field, square) else None
