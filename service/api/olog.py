"""OLOG's calls."""

from typing import Annotated

from msgspec import Struct, structs

from service.api.common import COUNT, NOTES, REF, WARBAND_SIZE, Tables, all_tables, members_dice
from service.api.http.formats import READABLE
from service.api.schema.endpoint import Call, Game
from service.api.schema.fields import Flag, Id, Name, Recomputed, Whole
from service.api.schema.shapes import ListOf, Nested, Shape
from service.olog import checks
from service.olog.checks import Check, CheckOdds, CheckResult, DeriveResult, Stat
from service.olog.creation import Creation, roll_orc
from service.olog.rules import Rules
from service.olog.virtues import TABLES, VIRTUES, OlogOrc, virtue
from service.render import olog as told
from service.render.words import counted

OLOG = Game("olog", "Orc Laws of Glory", Rules)

_MOST = 50


def _virtue_id(description: str) -> Id:
    return Id(description, VIRTUES, {name: id for id, (name, _) in VIRTUES.items()})


_VIRTUE = Shape(
    "VirtueInput",
    "A virtue that an orc holds.",
    {
        "id": _virtue_id("Its abbreviation, or its name.").needed(),
        "modifier": Whole("Its modifier.", -3, 3, required=True),
        "name": Recomputed(Name("Its name.")),
        "value": Recomputed(Whole("10 + 2 × modifier.", -99, 99)),
    },
    virtue,
)
_SHEET = Shape(
    "OlogOrcInput",
    "An OLOG orc.",
    {
        "name": Name("Its name."),
        "ref": REF,
        "virtues": ListOf("The virtues that it holds. Default: none.", Nested("", _VIRTUE), len(VIRTUES)),
        "notes": NOTES,
    },
    lambda virtues=(), **rest: OlogOrc(virtues=virtues, **rest),
)
_ORC = Nested("An orc, such as one that `/orc` gave.", _SHEET, required=True)
_APPLYING = ListOf("The virtues that apply. The best that the orc holds is used.", _virtue_id(""), _MOST)
_STAT = Shape(
    "StatInput",
    "A derived stat, and the virtues that can apply to it.",
    {
        "name": Name("What you call it.", required=True),
        "virtues": _APPLYING.needed(),
        "base": Whole("Its value before the modifier. Default: 0.", -999, 999),
    },
    Stat,
)
_REROLL = Flag("Roll again while the rules allow it, judging each set less its lowest. `erase` then applies.")
_CHECK = {"orc": _ORC, "virtues": _APPLYING}
_IZEC = {"name": "Izec", "virtues": [{"id": "GRA", "modifier": 1}, {"id": "WIT", "modifier": 2}]}


class OlogLinks(Struct, frozen=True):
    """Where to get this orc again."""

    self: Annotated[str, "A GET that rebuilds this very orc."]


class NewOlogOrc(Creation, frozen=True):
    """A newly rolled orc."""

    links: Annotated[OlogLinks, "Where to get it again."]


class OlogMember(Struct, frozen=True):
    """One orc of a warband."""

    orc: Annotated[OlogOrc, "The orc."]
    seed: Annotated[str, "The seed that rebuilds it through `/orc`."]
    summary: Annotated[str, "The orc in a sentence."]
    links: Annotated[OlogLinks, "Where to get it again."]


class OlogWarband(Struct, frozen=True):
    """A newly rolled warband."""

    members: Annotated[list[OlogMember], "Its orcs."]


@OLOG.call(
    "GET POST",
    "/orc",
    {
        "name": Name("Its name."),
        "erase": _virtue_id("The virtue to erase, which must have been rolled. Default: the lowest."),
        "reroll": _REROLL,
    },
    purposes=" ".join(["virtues", *VIRTUES]),
    example={"seed": "izec", "name": "Izec"},
)
def orc(call: Call) -> tuple[NewOlogOrc, str]:
    """Roll an orc

    Five virtues are rolled and one is erased. To choose which, look at `rolled`, then repeat the request with the
    reply's `seed` and `erase`.
    """
    made = roll_orc(call.dice, **call.given)
    links = OlogLinks(call.link(f"{OLOG.path}/orc", call.given)(call.dice.seed))
    return NewOlogOrc(**structs.asdict(made), links=links), told.creation(made)


@OLOG.call(
    "GET POST",
    "/warband",
    {"count": COUNT, "reroll": _REROLL},
    seeded=True,
    formats=(*READABLE, "csv"),
    example={"seed": "clan", "count": 3},
)
def warband(call: Call) -> tuple[OlogWarband, str]:
    """Roll a warband

    Each member's seed rebuilds it through `/orc`.
    """
    pinned = dict(call.given)
    count = pinned.pop("count", WARBAND_SIZE)
    link_to = call.link(f"{OLOG.path}/orc", pinned)
    members = []
    for dice in members_dice(call, OLOG.id, count):
        made = roll_orc(dice, **pinned)
        members.append(OlogMember(made.orc, dice.seed, told.creation(made), OlogLinks(link_to(dice.seed))))
    return OlogWarband(members), f"A warband of {counted(count, 'orc')}."


@OLOG.call(
    "POST", "/check", _CHECK, purposes="check", example={"orc": _IZEC, "virtues": ["WIT", "SAG"], "seed": "riddle"}
)
def check(call: Call) -> tuple[CheckResult, str]:
    """Make a virtue check

    A d20 equal to or under the value of the best virtue that applies, or 10 if the orc holds none of them.
    """
    result = Check(call.rules, **call.given).roll(call.dice)
    return result, told.check(result)


@OLOG.call("POST", "/check/odds", _CHECK, example={"orc": _IZEC, "virtues": ["WIT", "SAG"]})
def check_odds(call: Call) -> tuple[CheckOdds, str]:
    """Odds of a virtue check

    Exact, for the body that `/check` takes.
    """
    check = Check(call.rules, **call.given)
    odds = check.odds()
    return odds, told.check_odds(check, odds)


@OLOG.call(
    "POST",
    "/derive",
    {"orc": _ORC, "stats": ListOf("The stats to work out.", Nested("", _STAT), _MOST, least=1, required=True)},
    example={"orc": _IZEC, "stats": [{"name": "attack", "virtues": ["MIG", "GRA"], "base": 0}]},
)
def derive(call: Call) -> tuple[DeriveResult, str]:
    """Work out derived stats

    The game prints no sets of virtues for its stats, so you send your own.
    """
    result = checks.derive(**call.given)
    return result, told.derive(result)


@OLOG.call("GET", "/tables", {}, example={"format": "json"})
def tables(call: Call) -> tuple[Tables, str]:
    """List the tables

    The ten virtues and the modifier table.
    """
    return all_tables(TABLES)
