"""Look after an orc between fights: levels, XP, gear and rest."""

from typing import Annotated

from flask import Blueprint

from service.api.grunt.characters import ORC, AnOrc
from service.api.grunt.examples import GROK
from service.api.grunt.game import GRUNT, GruntCall
from service.api.grunt.items import ANY_ITEM, IDOL, TALENT, TOOL, labelled
from service.api.grunt.pins import LEVEL_UP_PURPOSES, PATH, PATH_NAMES
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import Id, Name, WholeNumber
from service.api.schema.shapes import Either, ListOf, Nested, Shape
from service.api.serving import api_call
from service.core.refusal import Refusal
from service.grunt.actions import rest as resting
from service.grunt.actions.rest import RestResult
from service.grunt.career import advancement
from service.grunt.career.advancement import Choice, LevelUpResult, PathToRoll, XpResult
from service.grunt.career.gear import GearResult, change_gear
from service.grunt.content.rewards import CHOICES_PER_LEVEL, DEEDS, RAISES
from service.grunt.content.war_paths import DEFAULT_PATH, WAR_PATHS, homebrew_path
from service.grunt.model import limits
from service.grunt.model.items import Item
from service.grunt.model.orc import Orc
from service.render.grunt import summaries

blueprint = Blueprint("level_up_and_equip", __name__)

_HOMEBREW_PATH = Shape(
    "HomebrewPath",
    "A War Path of your own.",
    {
        "name": Name().saying("Its name.", required=True),
        "talents": ListOf(TALENT, limits.LIST, least=1).saying(
            "Its table: one talent for each face of the die.", required=True
        ),
    },
    homebrew_path,
)
_CHOICE = labelled(
    Id((*RAISES, *WAR_PATHS), PATH_NAMES),
    tool=TOOL,
    idol=IDOL,
    path=Nested(_HOMEBREW_PATH).saying("A War Path of your own to roll on."),
)
_DEED = Either(
    {"risk": Id(DEEDS), "xp": WholeNumber(0, limits.TALLY)},
    lambda value: "risk" if isinstance(value, str) and not value.isdigit() else "xp",
)

TheWarband = Annotated[tuple[Orc, ...], "The warband.", ListOf(ORC, limits.XP_ORCS, least=1)]


class LevelUpRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    name: Annotated[str | None, "The name that it takes. Default: the one it has, or else a rolled one.", Name()] = None
    choices: Annotated[
        tuple[Choice, ...],
        "Three choices, applied in order; repeats are allowed. Default: three legal ones, rolled.",
        ListOf(_CHOICE, CHOICES_PER_LEVEL, least=CHOICES_PER_LEVEL),
    ] = ()
    path: Annotated[PathToRoll, PATH] = DEFAULT_PATH


class XpRequest(Request, frozen=True, kw_only=True):
    orcs: TheWarband
    deeds: Annotated[
        tuple[str | int, ...],
        "What it did: each a risk, a kind of place razed, or a number of XP.",
        ListOf(_DEED, limits.DEEDS),
    ]


class RestRequest(Request, frozen=True, kw_only=True):
    orcs: TheWarband
    safe: Annotated[bool, "Whether they rest in their own camp, where the living regain all their HP."] = False


class GearRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    drop: Annotated[tuple[str, ...], "Ids or names of things to drop.", ListOf(Name(), limits.LIST)] = ()
    take: Annotated[
        tuple[Item, ...],
        'Things to take: ids, whole items such as another orc `dropped`, or `{"weapon": …}` and the like.',
        ListOf(ANY_ITEM, limits.LIST),
    ] = ()
    wield: Annotated[str | None, "The id or name of the weapon to hold.", Name()] = None


@blueprint.post("/level-up")
@api_call(
    GRUNT,
    rolls=Rolls(LEVEL_UP_PURPOSES),
    example={"orc": {**GROK, "xp": 1000}, "choices": ["strong", "brute", {"tool": "net"}], "seed": "scars"},
)
def level_up(asked: LevelUpRequest, call: GruntCall) -> Answer[LevelUpResult]:
    """Level up

    One level: 3 HP and three choices. Level 1 takes a first kill and earns a name; later levels take XP.
    """
    if asked.choices and "path" in call.sent:
        raise Refusal("conflicting_options", "path steers rolled choices. Leave it out, and name the path in choices.")
    result = advancement.level_up(call.dice, call.rules, asked.orc, asked.name, asked.choices, asked.path)
    return Answer(result, summaries.level_up(result))


@blueprint.post("/xp")
@api_call(GRUNT, example={"orcs": [GROK], "deeds": ["village", "high", 25]})
def xp(asked: XpRequest, call: GruntCall) -> Answer[XpResult]:
    """Award XP

    Every orc gets the whole award: 50 for low risk, 100 for moderate and 200 for high.
    """
    result = advancement.award_xp(asked.orcs, asked.deeds)
    return Answer(result, summaries.xp(result, call.rules))


@blueprint.post("/gear")
@api_call(
    GRUNT,
    rolls=Rolls(("staff_effect",)),
    example={"orc": GROK, "take": ["shield", {"weapon": {"name": "Warpick", "damage": "1d8+1"}}], "wield": "warpick"},
)
def gear(asked: GearRequest, call: GruntCall) -> Answer[GearResult]:
    """Change gear

    Drop, take and wield, in that order. A change is refused if it leaves a count over its limit and higher than
    before. New armor replaces a broken piece.
    """
    result = change_gear(call.dice, asked.orc, asked.drop, asked.take, asked.wield)
    return Answer(result, summaries.gear(result))


@blueprint.post("/rest")
@api_call(GRUNT, rolls=Rolls(("save", "heal")), example={"orcs": [{**GROK, "hp": 2}, {"name": "Snag", "hp": 0}]})
def rest(asked: RestRequest, call: GruntCall) -> Answer[RestResult]:
    """Rest for a night

    A house rule. An orc who is down makes a Strong save or dies. Each of the living regains d8 + Strong + level HP.
    """
    result = resting.rest(call.dice, asked.orcs, asked.safe)
    return Answer(result, summaries.rest(asked.orcs, result))
