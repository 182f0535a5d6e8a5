"""Roll an orc or a warband, or check an orc that you have written."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from flask import Blueprint
from msgspec import Struct

from service.api.common import WARBAND_SIZE, Count, members_dice
from service.api.grunt import examples
from service.api.grunt.characters import AnOrc
from service.api.grunt.game import GRUNT, GruntCall
from service.api.grunt.likeness import portrait_link
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.http.formats import AS_CSV, READABLE
from service.api.openapi.links import hands_on
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.serving import api_call
from service.grunt.career.creation import OpenChoice, Pins, check_warband_size, roll_orc
from service.grunt.model.orc import Orc
from service.render.grunt import sheets, summaries
from service.render.markup import Block, Facts
from service.render.pages import sections
from service.render.spreadsheet import Cell, grunt_row, spreadsheet_rows
from service.render.words import for_chat

blueprint = Blueprint("roll_orcs", __name__)


class WarbandRequest(Pins, frozen=True):
    count: Count = WARBAND_SIZE


class SheetRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc


class SheetLinks(Struct, frozen=True):
    """Where to see this orc."""

    portrait: Annotated[str, "Its portrait as SVG. Change `.svg` to `.png` for a PNG."]


class Links(SheetLinks, frozen=True):
    """Where to see this orc, and to get it again."""

    self: Annotated[str, "A GET that rebuilds this very orc."]


class NewOrc(Struct, frozen=True):
    """A newly rolled orc."""

    orc: Annotated[Orc, "The orc."]
    choices: Annotated[list[OpenChoice], "What the dice chose that the player may choose instead."]
    links: Annotated[Links, "Where to see it, and to get it again."]


class Member(Struct, frozen=True):
    """One orc of a warband."""

    orc: Annotated[Orc, "The orc."]
    seed: Annotated[str, "The seed that rebuilds it through `/orc`, with the same pins."]
    summary: Annotated[str, "The orc in a sentence or two."]
    choices: Annotated[list[OpenChoice], "What its player may choose, through `/orc` with its seed."]
    links: Annotated[Links, "Where to see it, and to get it again."]


class Warband(Struct, frozen=True):
    """A newly rolled warband."""

    members: Annotated[list[Member], "Its orcs."]


class CheckedOrc(Struct, frozen=True):
    """An orc, checked and filled in."""

    orc: Annotated[Orc, "The whole orc."]
    links: Annotated[SheetLinks, "Where to see it."]


def _is_large(sent: Mapping[str, Any]) -> bool:
    return bool((sent.get("count") or WARBAND_SIZE) * ((sent.get("level") or 0) + 1) > 100)


@blueprint.route("/orc", methods=["GET", "POST"])
@api_call(GRUNT, readers=PINS, rolls=Rolls(ORC_PURPOSES), example={"seed": "grok", "level": 3})
@hands_on("orc")
def orc(pins: Pins, call: GruntCall) -> Answer[NewOrc]:
    """Roll an orc

    Each field is a pin: it sets that part of the level-0 orc whatever the dice say, and never changes what else is
    rolled. To make one of the reply's open `choices`, repeat the request with its `seed` and that pin.
    """
    orc, choices = roll_orc(call.dice, call.rules, pins)
    links = Links(portrait_link(call.root, orc), call.link(f"{GRUNT.path}/orc")(call.dice.seed))
    return Answer(NewOrc(orc, choices, links), summaries.orc(orc) + _unused_staff_effect(pins, [orc]))


@blueprint.route("/warband", methods=["GET", "POST"])
@api_call(
    GRUNT,
    readers=PINS,
    rolls=Rolls(logged=False),
    formats=(*READABLE, AS_CSV),
    example={"seed": "raid", "count": 3},
    costly=_is_large,
)
def warband(asked: WarbandRequest, call: GruntCall) -> Answer[Warband]:
    """Roll a warband

    The pins apply to every member, and each member's seed rebuilds it through `/orc`. `count` × (`level` + 1) may
    be 5,000 at most.
    """
    check_warband_size(asked.count, asked.level)
    link_to = call.link(f"{GRUNT.path}/orc", without="count")
    # Each step is done for all before the next, which measures a tenth quicker than one orc at a time.
    each_dice = members_dice(GRUNT.id, call.dice.seed, asked.count)
    orcs, choices = zip(*[roll_orc(dice, call.rules, asked) for dice in each_dice], strict=True)
    seeds = [dice.seed for dice in each_dice]
    told = [for_chat(summaries.orc(orc)) for orc in orcs]
    links = [Links(portrait_link(call.root, orc), link_to(seed)) for orc, seed in zip(orcs, seeds, strict=True)]
    members = list(map(Member, orcs, seeds, told, choices, links))
    return Answer(Warband(members), summaries.warband(orcs) + _unused_staff_effect(asked, orcs))


@blueprint.post("/sheet")
@api_call(GRUNT, example={"orc": examples.GROK})
def sheet(asked: SheetRequest, call: GruntCall) -> Answer[CheckedOrc]:
    """Check and fill in an orc

    Turns as much of a sheet as you have into a whole orc, with its portrait.
    """
    return Answer(CheckedOrc(asked.orc, SheetLinks(portrait_link(call.root, asked.orc))), summaries.orc(asked.orc))


def _unused_staff_effect(pins: Pins, orcs: Sequence[Orc]) -> str:
    """Whether a staff comes up is the dice's doing, so this is said rather than refused."""
    unused = pins.staff_effect and not any(weapon.idol for orc in orcs for weapon in orc.weapons)
    return " There is no staff to take the staff_effect." if unused else ""


@sections.register
def _(result: NewOrc) -> Iterator[Block]:
    yield sheets.sheet(result.orc)
    if result.choices:
        rows = [(each.field, f"{each.chosen} (from: {' / '.join(each.options)})") for each in result.choices]
        yield Facts("Yours to choose", rows)


@sections.register
def _(result: CheckedOrc) -> Iterator[Block]:
    yield sheets.sheet(result.orc)


@sections.register
def _(result: Warband) -> Iterator[Block]:
    rows = [(each.seed, f"{each.summary} {sheets.looks_in_brief(each.orc)}") for each in result.members]
    yield Facts("Members, by seed", rows)


@spreadsheet_rows.register
def _(result: Warband) -> list[dict[str, Cell]]:
    return [{"seed": each.seed, **grunt_row(each.orc)} for each in result.members]
