"""Get a raid for tonight: a Towngeon, keyed and tuned to the warband."""

from collections.abc import Iterator
from typing import Annotated

from flask import Blueprint
from msgspec import Struct, structs

from service.api.grunt.characters import ORC
from service.api.grunt.examples import GROK
from service.api.grunt.game import GRUNT, GruntCall
from service.api.http.formats import READABLE, as_html
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import WholeNumber
from service.api.schema.shapes import ListOf
from service.api.serving import api_call
from service.core.refusal import Refusal
from service.grunt.career.creation import Pins
from service.grunt.model import limits
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules
from service.grunt.towngeon.document import Difficulty, Towngeon
from service.grunt.towngeon.garrison import MOST_THREAT
from service.grunt.towngeon.layout import lay_out
from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.raiders import Raiders
from service.grunt.towngeon.stocking import stock
from service.render.grunt import towngeons
from service.render.grunt.printout import printout
from service.render.markup import Block, Facts
from service.render.pages import sections

blueprint = Blueprint("raid_a_towngeon", __name__)

_COUNT = 4
_PATH = f"{GRUNT.path}/towngeon"
_ROLLS = Rolls(logged=False)
_CLASHES = (("orcs", "count"), ("orcs", "level"), ("threat", "difficulty"))


class TowngeonRequest(Request, frozen=True, kw_only=True):
    kind: Annotated[Kind | None, "What sort of place it is. Default: rolled from the seed."] = None
    difficulty: Annotated[Difficulty, "The chance to aim for: 85% or more, 60 to 80%, or 25 to 50%."] = "fair"
    count: Annotated[int, "How many orcs are raiding.", WholeNumber(1, limits.RAIDERS)] = _COUNT
    level: Annotated[int, "Their level.", WholeNumber(0, limits.LEVEL)] = 0
    threat: Annotated[
        int | None,
        "The garrison's strength, in place of `difficulty`. Start from a reply's: 25 more is clearly harder.",
        WholeNumber(0, MOST_THREAT),
    ] = None
    trials: Annotated[
        int,
        "The most raids to play in tuning, and again for `odds`, if the work budget allows. Fewer is quicker.",
        WholeNumber(1, limits.RAIDS),
    ] = limits.RAIDS


class RaidRequest(TowngeonRequest, frozen=True, kw_only=True):
    orcs: Annotated[
        tuple[Orc, ...],
        "The raiders as they are now, wounds and all, in place of `count` and `level`.",
        ListOf(ORC, limits.RAIDERS, least=1),
    ] = ()


class TowngeonLinks(Struct, frozen=True):
    """Where to see this Towngeon, and to get it again."""

    self: Annotated[
        str,
        "A GET that gives this Towngeon again. It cannot carry `orcs`, so after a POST of them it gives the same key "
        "and garrisons, but `odds` and the captives' XP for rolled orcs of that number and level.",
    ]
    map: Annotated[str, "The GM's map, as SVG. Change `.svg` to `.png` for a PNG."]
    player_map: Annotated[str, "The map with no keys, traps or secrets."]
    vtt: Annotated[str, "The players' map as a Universal VTT file."]
    print: Annotated[str, "`self`, as a page to print."]
    next: Annotated[str, "The raid that `aftermath` leads to, for as many orcs of this level."]


class Raid(Struct, frozen=True):
    """A Towngeon."""

    towngeon: Annotated[Towngeon, "The place, and its key."]
    links: Annotated[TowngeonLinks, "Its maps and its page."]


_FORMATS = (*READABLE, as_html(lambda raid: printout(raid.towngeon, raid.links)))


@blueprint.get("/towngeon")
@api_call(GRUNT, rolls=_ROLLS, formats=_FORMATS, example={"kind": "village"}, costly=True)
def towngeon(asked: TowngeonRequest, call: GruntCall) -> Answer[Raid]:
    """Roll a Towngeon

    A human place to raid, keyed like a dungeon, and garrisoned by playing its fights against rolled warbands of this
    `count` and `level`. Its map and places depend only on `seed` and `kind`. All of it is house content.
    """
    return _raid(asked, call, ())


@blueprint.post("/towngeon")
@api_call(GRUNT, rolls=_ROLLS, formats=_FORMATS, example={"kind": "village", "orcs": [GROK]}, costly=True)
def tuned_towngeon(asked: RaidRequest, call: GruntCall) -> Answer[Raid]:
    """Roll a Towngeon for your orcs

    As the GET, but it also takes `orcs`, and then the garrison and the odds are for those very orcs.
    """
    return _raid(asked, call, asked.orcs)


def _raid(asked: TowngeonRequest, call: GruntCall, orcs: tuple[Orc, ...]) -> Answer[Raid]:
    for one, other in _CLASHES:
        if one in call.sent and other in call.sent:
            raise Refusal("conflicting_options", f"'{one}' takes the place of '{other}'. Send one or the other.")

    def orc_link(seed: str, pins: Pins) -> str:
        return _link(call, f"{GRUNT.path}/orc", seed, level=pins.level, xp=pins.xp)

    seed, rules = call.dice.seed, call.rules
    raiders = Raiders.sent(orcs, rules) if orcs else Raiders.rolled(seed, asked.count, asked.level, rules)
    strength = asked.difficulty if asked.threat is None else asked.threat
    town = stock(lay_out(seed, asked.kind), raiders, rules, strength, asked.trials, orc_link)
    return Answer(Raid(town, _links(call, town)), towngeons.summary(town))


def _links(call: GruntCall, town: Towngeon) -> TowngeonLinks:
    seed, after = call.dice.seed, town.aftermath
    raiders = {"count": town.raiders.count, "level": town.raiders.level}
    tuned_again = town.difficulty and not town.raiders.posted
    strength = {"difficulty": town.difficulty} if tuned_again else {"threat": town.threat}
    trials = {"trials": call.sent["trials"]} if "trials" in call.sent else {}
    again = _link(call, _PATH, seed, kind=town.kind, **raiders, **strength, **trials)
    no_rules = structs.replace(call, rules=Rules())
    return TowngeonLinks(
        self=again,
        map=_link(no_rules, f"{_PATH}/map.svg", seed, kind=town.kind),
        player_map=_link(no_rules, f"{_PATH}/map.svg", seed, kind=town.kind, view="player"),
        vtt=_link(no_rules, f"{_PATH}/map.dd2vtt", seed, kind=town.kind),
        print=f"{again}&format=html",
        next=_link(call, _PATH, after.seed, kind=after.kind, **raiders, difficulty=town.difficulty or "fair"),
    )


def _link(call: GruntCall, path: str, seed: str, **fields: object) -> str:
    return structs.replace(call, sent=fields).link(path)(seed)


@sections.register
def _(result: Raid) -> Iterator[Block]:
    yield from towngeons.blocks(result.towngeon)
    yield Facts("Links", [("", f"{name}: {link}") for name, link in structs.asdict(result.links).items()])
