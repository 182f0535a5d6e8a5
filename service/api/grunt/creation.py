"""Rolling orcs, and checking one that a caller has written."""

from typing import Annotated
from urllib.parse import quote

from msgspec import Struct

from service.api.common import COUNT, WARBAND_SIZE, members_dice
from service.api.endpoint import Call
from service.api.formats import READABLE
from service.api.grunt import examples
from service.api.grunt.characters import ORC
from service.api.grunt.game import GRUNT
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.grunt.sitting import portrait_query
from service.grunt.creation import OpenChoice, Pins, check_warband_size, roll_orc
from service.grunt.orc import Orc
from service.render import summaries
from service.render.words import for_chat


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
    links: Annotated[Links, "Where to see it, and to get it again."]


class Warband(Struct, frozen=True):
    """A newly rolled warband."""

    members: Annotated[list[Member], "Its orcs."]


class Sheet(Struct, frozen=True):
    """An orc, checked and filled in."""

    orc: Annotated[Orc, "The whole orc."]
    links: Annotated[SheetLinks, "Where to see it."]


def _portrait(call: Call, orc: Orc) -> str:
    return f"{call.root}/v1/grunt/portrait.svg?{portrait_query(orc)}"


def _links(call: Call, orc: Orc, quoted_seed: str, query: str) -> Links:
    return Links(_portrait(call, orc), f"{call.root}/v1/grunt/orc?seed={quoted_seed}{query}")


@GRUNT.call("GET POST", "/orc", PINS, purposes=ORC_PURPOSES, example={"seed": "grok", "level": 3})
def orc(call: Call) -> tuple[NewOrc, str]:
    """Roll an orc

    Pins set the level-0 orc whatever the dice say, and never change what else is rolled. To make one of the
    reply's open `choices`, repeat the request with its `seed` and that pin.
    """
    pins = Pins(**call.given)
    orc, choices = roll_orc(call.dice, call.rules, pins)
    summary = summaries.orc(orc)
    if pins.staff_effect and not any(weapon.idol for weapon in orc.weapons):
        summary += " It has no staff to take the staff_effect."
    return NewOrc(orc, choices, _links(call, orc, quote(call.dice.seed, safe=""), call.query())), summary


@GRUNT.call(
    "GET POST",
    "/warband",
    {"count": COUNT, **PINS},
    seeded=True,
    formats=(*READABLE, "csv"),
    example={"seed": "raid", "count": 3},
)
def warband(call: Call) -> tuple[Warband, str]:
    """Roll a warband

    The pins apply to every member, and each member's seed rebuilds it through `/orc`. `count` × (`level` + 1) may
    be 5,000 at most.
    """
    count = call.given.pop("count", WARBAND_SIZE)
    pins, rules, query = Pins(**call.given), call.rules, call.query()
    check_warband_size(count, pins.level)
    members = []
    for dice in members_dice(call, GRUNT.id, count):
        orc = roll_orc(dice, rules, pins)[0].with_derived(rules)
        members.append(Member(orc, dice.seed, for_chat(summaries.orc(orc)), _links(call, orc, dice.seed, query)))
    return Warband(members), summaries.warband([member.orc for member in members])


@GRUNT.call("POST", "/sheet", {"orc": ORC}, example={"orc": examples.GROK})
def sheet(call: Call) -> tuple[Sheet, str]:
    """Check and fill in an orc

    Turns as much of a sheet as you have into a whole orc, with its portrait.
    """
    orc = call.given["orc"]
    return Sheet(orc, SheetLinks(_portrait(call, orc))), summaries.orc(orc)
