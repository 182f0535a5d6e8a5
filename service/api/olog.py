"""Roll and play orcs for *Orc Laws of Glory*."""

from collections.abc import Iterator
from typing import Annotated

from flask import Blueprint
from msgspec import Struct

from service.api.common import MODIFIER, NOTES, REF, WARBAND_SIZE, Count, Tables, all_tables, members_dice
from service.api.http.formats import AS_CSV, READABLE
from service.api.openapi.advertised import ignores_house_rules
from service.api.openapi.links import hands_on
from service.api.schema.annotations import nested, sheet_fields
from service.api.schema.calls import Answer, Call, Request
from service.api.schema.endpoint import Game, Rolls
from service.api.schema.fields import Id, Name, Recomputed, WholeNumber
from service.api.schema.shapes import ListOf, Nested, Shape
from service.api.serving import api_call
from service.olog import checks
from service.olog.checks import Check, CheckOdds, CheckResult, DeriveResult, Stat
from service.olog.creation import Creation, roll_orc
from service.olog.rules import Rules
from service.olog.virtues import TABLES, VIRTUES, OlogOrc, Virtue, virtue
from service.render import olog as told
from service.render.markup import Block, Facts
from service.render.pages import sections
from service.render.spreadsheet import Cell, olog_row, spreadsheet_rows
from service.render.words import counted

OLOG = Game("olog", Rules)
blueprint = Blueprint("play_OLOG", __name__)

_MOST = 50
_VIRTUE_ID = Id(VIRTUES, {name: id for id, (name, _) in VIRTUES.items()})
_VIRTUE = Shape(
    "VirtueInput",
    "A virtue that an orc holds.",
    {
        "id": _VIRTUE_ID.saying("Its abbreviation, or its name.", required=True),
        "modifier": WholeNumber(-3, 3).saying("Its modifier.", required=True),
        **sheet_fields(Virtue, {}, name=Recomputed(Name()), value=Recomputed(WholeNumber(-99, 99))),
    },
    virtue,
)
_SHEET = Shape(
    "OlogOrcInput",
    "An OLOG orc.",
    sheet_fields(OlogOrc, {}, name=Name(), ref=REF, virtues=ListOf(Nested(_VIRTUE), len(VIRTUES)), notes=NOTES),
    lambda virtues=(), **rest: OlogOrc(virtues=virtues, **rest),
)
_APPLYING = ListOf(_VIRTUE_ID, _MOST)
_STAT = nested(Stat, "StatInput", name=Name(), virtues=_APPLYING, base=WholeNumber(-999, 999))
_IZEC = {"name": "Izec", "virtues": [{"id": "GRA", "modifier": 1}, {"id": "WIT", "modifier": 2}]}

AnOrc = Annotated[OlogOrc, "An orc, such as one that `/orc` gave.", Nested(_SHEET)]
Reroll = Annotated[bool, "Roll again while the rules allow it, judging each set less its lowest. `erase` then applies."]


class OrcRequest(Request, frozen=True, kw_only=True):
    name: Annotated[str | None, "Its name.", Name()] = None
    erase: Annotated[
        str | None, "The virtue to erase, which must have been rolled. Default: the lowest.", _VIRTUE_ID
    ] = None
    reroll: Reroll = False


class WarbandRequest(Request, frozen=True, kw_only=True):
    count: Count = WARBAND_SIZE
    reroll: Reroll = False


class SheetRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc


class CheckRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    virtues: Annotated[checks.Applying, _APPLYING] = ()
    modifier: Annotated[int, "A flat bonus or penalty from the GM, added to the target. A plus helps.", MODIFIER] = 0

    def declared(self, rules: Rules) -> Check:
        return Check(rules, self.orc, self.virtues, self.modifier)


class DeriveRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    stats: Annotated[tuple[Stat, ...], "The stats to work out.", ListOf(_STAT, _MOST, least=1)]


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


class CheckedOlogOrc(Struct, frozen=True):
    """An orc, checked and filled in."""

    orc: Annotated[OlogOrc, "The whole orc."]


@sections.register
def _(result: CheckedOlogOrc) -> Iterator[Block]:
    yield told.sheet(result.orc)


@sections.register
def _(result: OlogWarband) -> Iterator[Block]:
    yield Facts("Members, by seed", [(each.seed, each.summary) for each in result.members])


@spreadsheet_rows.register
def _(result: OlogWarband) -> list[dict[str, Cell]]:
    return [{"seed": each.seed, **olog_row(each.orc)} for each in result.members]


@blueprint.route("/orc", methods=["GET", "POST"])
@api_call(OLOG, rolls=Rolls(("virtues", *VIRTUES)), example={"seed": "izec", "name": "Izec"})
@hands_on("orc")
@ignores_house_rules
def orc(asked: OrcRequest, call: Call[Rules]) -> Answer[NewOlogOrc]:
    """Roll an orc

    Five virtues are rolled and one is erased. To choose which, look at `rolled`, then repeat the request with the
    reply's `seed` and `erase`.
    """
    made = roll_orc(call.dice, asked.name, asked.erase, asked.reroll)
    links = OlogLinks(call.link(f"{OLOG.path}/orc")(call.dice.seed))
    result = NewOlogOrc(made.orc, made.rolled, made.erased, made.may_reroll, made.rerolls, links)
    return Answer(result, told.creation(made))


@blueprint.route("/warband", methods=["GET", "POST"])
@api_call(
    OLOG,
    rolls=Rolls(logged=False),
    formats=(*READABLE, AS_CSV),
    example={"seed": "clan", "count": 3},
    costly=lambda sent: sent["count"] > 100,
)
@ignores_house_rules
def warband(asked: WarbandRequest, call: Call[Rules]) -> Answer[OlogWarband]:
    """Roll a warband

    Each member's seed rebuilds it through `/orc`.
    """
    link_to = call.link(f"{OLOG.path}/orc", without="count")
    members = []
    for dice in members_dice(OLOG.id, call.dice.seed, asked.count):
        made = roll_orc(dice, reroll=asked.reroll)
        members.append(OlogMember(made.orc, dice.seed, told.creation(made), OlogLinks(link_to(dice.seed))))
    return Answer(OlogWarband(members), f"A warband of {counted(asked.count, 'orc')}.")


@blueprint.post("/sheet")
@api_call(OLOG, example={"orc": _IZEC})
def sheet(asked: SheetRequest, call: Call[Rules]) -> Answer[CheckedOlogOrc]:
    """Check and fill in an orc

    Gives each virtue its name and value.
    """
    return Answer(CheckedOlogOrc(asked.orc), f"{told.virtues(asked.orc)}.")


@blueprint.post("/check")
@api_call(OLOG, rolls=Rolls(("check",)), example={"orc": _IZEC, "virtues": ["WIT", "SAG"], "seed": "riddle"})
def check(asked: CheckRequest, call: Call[Rules]) -> Answer[CheckResult]:
    """Make a virtue check

    A d20 equal to or under the value of the best virtue that applies, or 10 if the orc holds none of them.
    """
    result = asked.declared(call.rules).roll(call.dice)
    return Answer(result, told.check(result))


@blueprint.post("/check/odds")
@api_call(OLOG, example={"orc": _IZEC, "virtues": ["WIT", "SAG"]})
def check_odds(asked: CheckRequest, call: Call[Rules]) -> Answer[CheckOdds]:
    """Odds of a virtue check

    Exact, for the body that `/check` takes.
    """
    check = asked.declared(call.rules)
    odds = check.odds()
    return Answer(odds, told.check_odds(check, odds))


@blueprint.post("/derive")
@api_call(OLOG, example={"orc": _IZEC, "stats": [{"name": "attack", "virtues": ["MIG", "GRA"], "base": 0}]})
def derive(asked: DeriveRequest, call: Call[Rules]) -> Answer[DeriveResult]:
    """Work out derived stats

    The game prints no sets of virtues for its stats, so you send your own.
    """
    result = checks.derive(asked.orc, asked.stats)
    return Answer(result, told.derive(result))


@blueprint.get("/tables")
@api_call(OLOG, example={"format": "json"})
@ignores_house_rules
def tables(asked: Request, call: Call[Rules]) -> Answer[Tables]:
    """List the tables

    The ten virtues and the modifier table.
    """
    return all_tables(TABLES)
