"""Rolling orcs, and checking one that a caller has written."""

from typing import Annotated

from msgspec import Struct

from service.api.common import COUNT, WARBAND_SIZE, members_dice
from service.api.grunt import examples
from service.api.grunt.characters import ORC
from service.api.grunt.game import GRUNT
from service.api.grunt.likeness import portrait_link
from service.api.grunt.pins import ORC_PURPOSES, PINS
from service.api.http.formats import READABLE
from service.api.schema.endpoint import Call
from service.grunt.career.creation import OpenChoice, Pins, check_warband_size, roll_orc
from service.grunt.model.orc import Orc
from service.grunt.model.sheet import with_derived
from service.render.grunt import summaries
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


@GRUNT.call("GET POST", "/orc", PINS, purposes=ORC_PURPOSES, example={"seed": "grok", "level": 3})
def orc(call: Call) -> tuple[NewOrc, str]:
    """Roll an orc

    Pins set the level-0 orc whatever the dice say, and never change what else is rolled. To make one of the
    reply's open `choices`, repeat the request with its `seed` and that pin.
    """
    pins = Pins(**call.given)
    orc, choices = roll_orc(call.dice, call.rules, pins)
    links = Links(portrait_link(call.root, orc), call.link(f"{GRUNT.path}/orc", call.given)(call.dice.seed))
    return NewOrc(orc, choices, links), summaries.orc(orc) + _unused_staff_effect(pins, [orc])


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
    pinned = dict(call.given)
    count = pinned.pop("count", WARBAND_SIZE)
    pins, rules, link_to = Pins(**pinned), call.rules, call.link(f"{GRUNT.path}/orc", pinned)
    check_warband_size(count, pins.level)
    # One step at a time for all, which measures a fifth quicker than all steps for each in turn.
    each_dice = members_dice(call, GRUNT.id, count)
    seeds = [dice.seed for dice in each_dice]
    orcs = [roll_orc(dice, rules, pins)[0] for dice in each_dice]
    orcs = [with_derived(orc, rules) for orc in orcs]
    told = [for_chat(summaries.orc(orc)) for orc in orcs]
    links = [Links(portrait_link(call.root, orc), link_to(seed)) for orc, seed in zip(orcs, seeds, strict=True)]
    members = list(map(Member, orcs, seeds, told, links))
    return Warband(members), summaries.warband(orcs) + _unused_staff_effect(pins, orcs)


@GRUNT.call("POST", "/sheet", {"orc": ORC}, example={"orc": examples.GROK})
def sheet(call: Call) -> tuple[Sheet, str]:
    """Check and fill in an orc

    Turns as much of a sheet as you have into a whole orc, with its portrait.
    """
    orc = call.given["orc"]
    return Sheet(orc, SheetLinks(portrait_link(call.root, orc))), summaries.orc(orc)


def _unused_staff_effect(pins: Pins, orcs: list[Orc]) -> str:
    """Whether a staff comes up is the dice's doing, so this is said rather than refused."""
    unused = pins.staff_effect and not any(weapon.idol for orc in orcs for weapon in orc.weapons)
    return " There is no staff to take the staff_effect." if unused else ""
