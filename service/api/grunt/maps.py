"""Draw a Towngeon's map, as a picture or as a scene for a VTT."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from flask import Blueprint

from service.api.grunt.game import GRUNT, GruntCall
from service.api.openapi.advertised import ignores_house_rules
from service.api.schema.calls import File, Png, Request, Svg
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import WholeNumber
from service.api.serving import api_call
from service.grunt.towngeon.layout import STREAM, roll_plan
from service.grunt.towngeon.plan import Kind
from service.render import maps

blueprint = Blueprint("map_a_towngeon", __name__)

_ROLLS = Rolls(logged=False, stream=STREAM)
_MIN_SQUARE = 10
_MAX_SQUARE = 70  # a PNG of the largest map then has 14 million pixels, and takes 113 MB to make

_Square = Annotated[int, "The side of a 5 ft square, in pixels.", WholeNumber(_MIN_SQUARE, _MAX_SQUARE)]


class MapRequest(Request, frozen=True, kw_only=True):
    kind: Annotated[Kind | None, "What sort of place it is. Default: rolled from the seed."] = None


class PictureRequest(MapRequest, frozen=True, kw_only=True):
    view: Annotated[maps.View, "`player` has no key numbers, ways in, traps or secrets."] = "gm"


class SvgRequest(PictureRequest, frozen=True, kw_only=True):
    square: Annotated[int, "The side of a 5 ft square, in pixels.", WholeNumber(_MIN_SQUARE, 300)] = 24


class PngRequest(PictureRequest, frozen=True, kw_only=True):
    square: _Square = _MAX_SQUARE


class VttRequest(MapRequest, frozen=True, kw_only=True):
    square: _Square = _MAX_SQUARE


class Vtt(File, frozen=True):
    """The scene, in Universal VTT format 0.3."""

    media_type = "application/json"
    schema: ClassVar[Mapping[str, Any]] = {"type": "object"}
    headers: ClassVar[Mapping[str, str]] = {"Content-Disposition": 'attachment; filename="towngeon.dd2vtt"'}


@blueprint.get("/towngeon/map.svg")
@api_call(GRUNT, rolls=_ROLLS, example={"kind": "village"}, costly=True)
def towngeon_map_svg(asked: SvgRequest, call: GruntCall) -> Svg:
    """Draw a Towngeon as SVG

    The map of the Towngeon that has the same `seed` and `kind`. It has no margin, so a VTT's grid lines up with it.
    """
    return Svg(maps.svg(roll_plan(call.dice, asked.kind), asked.view, asked.square))


@blueprint.get("/towngeon/map.png")
@api_call(GRUNT, rolls=_ROLLS, example={"kind": "castle", "view": "player", "square": 20}, costly=True)
def towngeon_map_png(asked: PngRequest, call: GruntCall) -> Png:
    """Draw a Towngeon as PNG

    The same picture as `/towngeon/map.svg`, for VTTs and chat apps that take no SVG.
    """
    return Png(maps.png(roll_plan(call.dice, asked.kind), asked.view, asked.square))


@blueprint.get("/towngeon/map.dd2vtt")
@api_call(GRUNT, rolls=_ROLLS, example={"kind": "settlement", "square": 20}, costly=True)
@ignores_house_rules
def towngeon_map_vtt(asked: VttRequest, call: GruntCall) -> Vtt:
    """Export a Towngeon to a VTT

    The players' map as a Universal VTT file, with its walls, doors and lights.
    """
    return Vtt(maps.dd2vtt(roll_plan(call.dice, asked.kind), asked.square))
