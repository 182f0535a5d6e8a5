"""Portraits."""

from msgspec import structs

from service.api.grunt.game import GRUNT
from service.api.grunt.likeness import drawn_armor
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.schema.endpoint import Call
from service.api.schema.fields import Flag, Id, Whole
from service.grunt.career.creation import Pins, roll_armor, roll_looks
from service.render import portrait
from service.render.portrait import Likeness

_SIZE = 256

_TAKES = {
    **PINS,
    "shield": Flag("Draws a shield, or leaves it out, whatever `armor` gives."),
    "helmet": Flag("Draws a helmet, or leaves it out, whatever `armor` gives."),
    "size": Whole(f"Its width and height in pixels. Default: {_SIZE}.", 16, 1024),
    "shape": Id("`round` makes a token with a rim and clear corners. Default: `square`.", ("square", "round")),
}
_EXAMPLE = {"seed": "grok", "size": 128, "shape": "round"}


def _sitting(call: Call) -> tuple[Likeness, int, str]:
    given = call.given
    size, shape = given.pop("size", _SIZE), given.pop("shape", "square")
    with_shield, with_helmet = given.pop("shield", None), given.pop("helmet", None)
    pins = Pins(**given)
    armor, shield, helmet = drawn_armor(roll_armor(call.dice, pins))
    worn = armor, shield if with_shield is None else with_shield, helmet if with_helmet is None else with_helmet
    return Likeness._make(structs.astuple(roll_looks(call.dice, pins)) + worn), size, shape


@GRUNT.call(
    "GET", "/portrait.svg", _TAKES, purposes=ORC_PURPOSES, stream="grunt/orc", picture="image/svg+xml", example=_EXAMPLE
)
def portrait_svg(call: Call) -> bytes:
    """Draw an orc as SVG

    The orc that GET `/orc` gives for the same query. The picture depends only on its looks and armor.
    """
    return portrait.svg(*_sitting(call))


@GRUNT.call(
    "GET", "/portrait.png", _TAKES, purposes=ORC_PURPOSES, stream="grunt/orc", picture="image/png", example=_EXAMPLE
)
def portrait_png(call: Call) -> bytes:
    """Draw an orc as PNG

    The same picture as `/portrait.svg`, for VTTs and chat apps that take no SVG.
    """
    return portrait.png(*_sitting(call))
