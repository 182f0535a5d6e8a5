"""Draw an orc, as a portrait or a token."""

from typing import Annotated, Literal

from flask import Blueprint
from msgspec import structs

from service.api.grunt.game import GRUNT, GruntCall
from service.api.grunt.likeness import drawn_armor
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.schema.calls import Png, Svg
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import WholeNumber
from service.api.serving import api_call
from service.dice.source import Dice
from service.grunt.career.creation import Pins, roll_armor, roll_looks
from service.render import portrait
from service.render.portrait import Likeness

blueprint = Blueprint("draw_portraits", __name__)

_ROLLS = Rolls(ORC_PURPOSES, logged=False, stream="grunt/orc")
_EXAMPLE = {"seed": "grok", "size": 128, "shape": "round"}


class PortraitRequest(Pins, frozen=True, kw_only=True):
    shield: Annotated[bool | None, "Draws a shield, or leaves it out, whatever `armor` gives."] = None
    helmet: Annotated[bool | None, "Draws a helmet, or leaves it out, whatever `armor` gives."] = None
    size: Annotated[int, "Its width and height in pixels.", WholeNumber(16, 1024)] = 256
    shape: Annotated[Literal["square", "round"], "`round` makes a token with a rim and clear corners."] = "square"

    def likeness(self, dice: Dice) -> Likeness:
        armor, shield, helmet = drawn_armor(roll_armor(dice, self))
        worn = armor, shield if self.shield is None else self.shield, helmet if self.helmet is None else self.helmet
        return Likeness._make(structs.astuple(roll_looks(dice, self)) + worn)


@blueprint.get("/portrait.svg")
@api_call(GRUNT, readers=PINS, rolls=_ROLLS, example=_EXAMPLE)
def portrait_svg(asked: PortraitRequest, call: GruntCall) -> Svg:
    """Draw an orc as SVG

    The orc that GET `/orc` gives for the same query. The picture depends only on its looks and armor.
    """
    return Svg(portrait.svg(asked.likeness(call.dice), asked.size, asked.shape))


@blueprint.get("/portrait.png")
@api_call(GRUNT, readers=PINS, rolls=_ROLLS, example=_EXAMPLE, costly=True)
def portrait_png(asked: PortraitRequest, call: GruntCall) -> Png:
    """Draw an orc as PNG

    The same picture as `/portrait.svg`, for VTTs and chat apps that take no SVG.
    """
    return Png(portrait.png(asked.likeness(call.dice), asked.size, asked.shape))
