"""Which squares burn, and which walks would cross them."""

from service.grunt.encounter.document import Hazard
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.grid import FEET, Square, along, around, gap

_IN_SIGHT = 40  # squares: how far ahead a mover looks


def burning(field: Field, square: Square) -> bool:
    return square in _flames(field)


def singes(field: Field, mover: Anyone, square: Square) -> bool:
    """Whether a walk there would cross a fire or end in one."""
    return burning(field, square) or fire_between(field, mover.at, square) is not None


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
