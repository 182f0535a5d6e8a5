"""Draw an orc as a portrait or a token, and a foe as a token."""

from typing import Annotated, Literal

from flask import Blueprint
from msgspec import structs

from service.api.grunt.game import GRUNT, GruntCall
from service.api.grunt.likeness import drawn_armor
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.schema.calls import Png, Request, Svg
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import Id, WholeNumber
from service.api.serving import api_call
from service.dice.source import Dice
from service.grunt.career.creation import Pins, roll_armor, roll_looks
from service.grunt.content.bestiary import FOES
from service.render import portrait, tokens
from service.render.portrait import Likeness
from service.render.raster import to_png

blueprint = Blueprint("draw_portraits", __name__)

_ROLLS = Rolls(ORC_PURPOSES, logged=False, stream="grunt/orc")
_EXAMPLE = {"seed": "grok", "size": 128, "shape": "round"}
_TOKEN_EXAMPLE = {"foe": "knight", "size": 128}

Size = Annotated[int, "Its width and height in pixels.", WholeNumber(16, 1024)]


class PortraitRequest(Pins, frozen=True, kw_only=True):
    shield: Annotated[bool | None, "Draws a shield, or leaves it out, whatever `armor` gives."] = None
    helmet: Annotated[bool | None, "Draws a helmet, or leaves it out, whatever `armor` gives."] = None
    size: Size = 256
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


class TokenRequest(Request, frozen=True, kw_only=True):
    foe: Annotated[str | None, "A house foe's `id`. Leave it out for a foe of your own.", Id(FOES)] = None
    size: Size = 256


@blueprint.get("/token.svg")
@api_call(GRUNT, example=_TOKEN_EXAMPLE)
def token_svg(asked: TokenRequest, call: GruntCall) -> Svg:
    """Draw a foe as SVG

    A round token with clear corners. Without `foe` it shows a hooded stranger, who stands in for any other.
    """
    return Svg(tokens.svg(asked.foe, asked.size))


@blueprint.get("/token.png")
@api_call(GRUNT, example=_TOKEN_EXAMPLE, costly=True)
def token_png(asked: TokenRequest, call: GruntCall) -> Png:
    """Draw a foe as PNG

    The same picture as `/token.svg`, for VTTs and chat apps that take no SVG.
    """
    return Png(to_png(tokens.svg(asked.foe, asked.size)))
