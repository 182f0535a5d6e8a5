"""XP, levels and gear."""

from service.api.grunt.characters import ORC
from service.api.grunt.examples import GROK
from service.api.grunt.game import GRUNT
from service.api.grunt.items import IDOL, PIECE, TALENT, TOOL, WEAPON, catalogue_id, labelled
from service.api.grunt.pins import LEVEL_UP_PURPOSES, PATH, PATH_NAMES
from service.api.schema.endpoint import Call
from service.api.schema.fields import Id, Name, Whole
from service.api.schema.shapes import Either, ListOf, Nested, Shape, Then
from service.core.refusal import Refusal
from service.grunt.career import advancement
from service.grunt.career.advancement import LevelUpResult, XpResult
from service.grunt.career.gear import GearResult, change_gear
from service.grunt.content.catalogue import ITEMS
from service.grunt.content.rewards import CHOICES_PER_LEVEL, DEEDS, RAISES
from service.grunt.content.war_paths import WAR_PATHS, homebrew_path
from service.grunt.model import limits
from service.render.grunt import summaries

_HOMEBREW_PATH = Shape(
    "HomebrewPath",
    "A War Path of your own.",
    {
        "name": Name("Its name.", required=True),
        "talents": ListOf(
            "Its table: one talent for each face of the die.", TALENT, limits.LIST, least=1, required=True
        ),
    },
    homebrew_path,
)
_CHOICE = labelled(
    Id("", (*RAISES, *WAR_PATHS), PATH_NAMES),
    tool=TOOL,
    idol=IDOL,
    path=Nested("A War Path of your own to roll on.", _HOMEBREW_PATH),
)
_DEED = Either(
    "",
    {"risk": Id("", DEEDS), "xp": Whole("", 0, limits.TALLY)},
    lambda value: "risk" if isinstance(value, str) and not value.isdigit() else "xp",
)
_TAKEN = labelled(Then(catalogue_id("", ITEMS), ITEMS.__getitem__), weapon=WEAPON, armor=PIECE, tool=TOOL, idol=IDOL)


@GRUNT.call(
    "POST",
    "/level-up",
    {
        "orc": ORC,
        "name": Name("The name that it takes. Default: the one it has, or else a rolled one."),
        "choices": ListOf(
            "Three choices, applied in order; repeats are allowed. Default: three legal ones, rolled.",
            _CHOICE,
            CHOICES_PER_LEVEL,
            least=CHOICES_PER_LEVEL,
        ),
        "path": PATH,
    },
    purposes=LEVEL_UP_PURPOSES,
    example={"orc": {**GROK, "xp": 1000}, "choices": ["strong", "brute", {"tool": "net"}], "seed": "scars"},
)
def level_up(call: Call) -> tuple[LevelUpResult, str]:
    """Level up

    One level: 3 HP and three choices. Level 1 takes a first kill and earns a name; later levels take XP.
    """
    if "choices" in call.given and "path" in call.given:
        raise Refusal("conflicting_options", "path steers rolled choices. Leave it out, and name the path in choices.")
    result = advancement.level_up(call.dice, call.rules, **call.given)
    return result, summaries.level_up(result)


@GRUNT.call(
    "POST",
    "/xp",
    {
        "orcs": ListOf("The warband.", ORC, limits.XP_ORCS, least=1, required=True),
        "deeds": ListOf(
            "What it did: each a risk, a kind of place razed, or a number of XP.", _DEED, 100, required=True
        ),
    },
    example={"orcs": [GROK], "deeds": ["village", "high", 25]},
)
def xp(call: Call) -> tuple[XpResult, str]:
    """Award XP

    Every orc gets the whole award: 50 for low risk, 100 for moderate and 200 for high.
    """
    result = advancement.award_xp(**call.given)
    return result, summaries.xp(result, call.rules)


@GRUNT.call(
    "POST",
    "/gear",
    {
        "orc": ORC,
        "drop": ListOf("Ids or names of things to drop.", Name(""), limits.LIST),
        "take": ListOf("Things to take: ids, or objects that say what kind of thing they hold.", _TAKEN, limits.LIST),
        "wield": Name("The id or name of the weapon to hold."),
    },
    purposes="staff_effect",
    example={"orc": GROK, "take": ["shield", {"weapon": {"name": "Warpick", "damage": "1d8+1"}}], "wield": "warpick"},
)
def gear(call: Call) -> tuple[GearResult, str]:
    """Change gear

    Drop, take and wield, in that order. A change is refused if it leaves a count over its limit and higher than
    before. New armor replaces a broken piece.
    """
    result = change_gear(call.dice, **call.given)
    return result, summaries.gear(result)
