"""Which squares burn, and which walks would cross them."""

from service.dice.damage import parse
from service.grunt.encounter.document import Hazard
from service.grunt.encounter.field import HP, Anyone, Field
from service.grunt.encounter.grid import FEET, Square, along, around, gap
from service.grunt.encounter.kit import average

_SCORCHINGS = 4  # one who could bear this many of a fire's burns is tough
_IN_SIGHT = 40  # squares: how far ahead a mover looks


def burning(field: Field, square: Square) -> bool:
    return square in _flames(field)


def singes(field: Field, mover: Anyone, square: Square) -> bool:
    """Whether a walk there would end in a fire, or cross one that the mover fears."""
    if burning(field, square):
        return True
    fire = fire_between(field, mover.at, square)
    return fire is not None and fears(mover, fire)


def fears(mover: Anyone, fire: Hazard) -> bool:
    """A tough foe will not lose a turn for a scorching. An orc's HP are its player's to spend."""
    return mover.side == "orcs" or _SCORCHINGS * average(parse(fire.amount)) > HP(mover)


def fire_between(field: Field, start: Square, goal: Square) -> Hazard | None:
    """A fire that a walk would enter on its way."""
    flames = _flames(field)
    for steps in range(1, min(gap(start, goal), _IN_SIGHT) + 1) if flames else ():
        field.work += 2
        if (fire := flames.get(along(start, goal, steps))) and not fire.covers(start):
            return fire
    return None


def _flames(field: Field) -> dict[Square, Hazard]:
    """Each burning square's fire, worked out again only when the ground has changed."""
    if field.flames[0] is not field.ground:
        fires = [hazard for hazard in field.ground if hazard.kind == "fire"]
        field.flames = field.ground, {at: fire for fire in fires for at in around(fire.at, fire.radius // FEET)}
        field.work += len(field.flames[1]) // 3
    return field.flames[1]
