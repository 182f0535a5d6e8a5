"""Orcs and foes as input."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from service.api.common import NOTES, REF
from service.api.grunt.items import IDOL, PIECE, TALENT, TOOL, WEAPON
from service.api.schema.endpoint import HouseRules
from service.api.schema.fields import AnyObject, DamageDice, Flag, Id, Input, Name, Recomputed, Text, Whole, fail
from service.api.schema.shapes import Either, ListOf, Nested, Shape, Then
from service.core.refusal import Refusal
from service.grunt.actions.scene import Bystander, Fellow
from service.grunt.content import bestiary
from service.grunt.content.bestiary import FOES
from service.grunt.model import limits, sheet
from service.grunt.model.items import CLOSE
from service.grunt.model.looks import LOOKS, PRINTED_SPELLINGS, Looks

LOOK_FIELDS = {
    part: Id(f"An entry of the {part.title()} table.", table, PRINTED_SPELLINGS) for part, table in LOOKS.items()
}

_LOOKS = Shape("LooksInput", "Any of the six looks.", LOOK_FIELDS, lambda **given: Looks(**given) if given else None)

_ORC = Shape(
    "OrcInput",
    'A Grunt orc. Every field is optional, so `{"strong": 3}` is one, and so is any orc that we returned.',
    {
        "name": Name("Its name."),
        "surname": Name("Its surname. Without one, its next natural 20 on an attack earns it."),
        "ref": REF,
        "level": Whole("Its level. Default: 0.", 0, limits.LEVEL),
        "xp": Whole("Total XP. Default: the least that its level needs.", 0, limits.TALLY),
        "kills": Whole("Enemies killed. Default: the least that its level needs.", 0, limits.TALLY),
        "hp": Whole("Hit points left. Default: `max_hp`.", 0, limits.HP),
        "max_hp": Whole("Hit points when unhurt. Default: the larger of `hp` and 5 + 3 × level.", 1, limits.HP),
        "defense": Whole("The total that an enemy needs to hit it. Default: 10.", 0, limits.DEFENSE),
        "strong": Whole("Its Strong bonus. Default: 1.", 0, limits.BONUS),
        "sharp": Whole("Its Sharp bonus. Default: 1.", 0, limits.BONUS),
        "ego": Whole("Its Ego bonus. Default: 1.", 0, limits.BONUS),
        "looks": Nested("What it looks like.", _LOOKS),
        "weapons": ListOf("Weapons carried.", WEAPON, limits.LIST),
        "wielding": Name("The id or name of the weapon in hand. Default: the first listed."),
        "armor": ListOf("Armor worn: at most a set, a shield and a helmet.", PIECE, limits.LIST),
        "tools": ListOf("Tools carried.", TOOL, limits.LIST),
        "idols": ListOf("Idols held.", IDOL, limits.LIST),
        "talents": ListOf("War Path talents.", TALENT, limits.LIST),
        "notes": NOTES,
        "derived": Recomputed(AnyObject("What follows from the rest.")),
    },
    lambda **given: sheet.fill_in(HouseRules.get(), **given),
)
ORC = Nested('An orc: one that we returned, or as little as `{"strong": 3}`.', _ORC, required=True)

_FOE_ID = Id("The house foe to start from.", FOES)
_FOE_FIELDS = {
    "id": _FOE_ID,
    "name": Name("What to call it."),
    "ref": REF,
    "defense": Whole("Armor Defense: the total needed to hit it. Default: 10.", 0, limits.DEFENSE),
    "hd": Whole("Hit dice. Without them, it joins a group as if it had 1 for every 4 HP.", 0, limits.HD),
    "hp": Whole("Hit points left. Default: 4 × `hd`, at least 1. With neither, HP is not tracked.", 0, limits.HP),
    "attack": Whole("Added to its attack rolls. Default: `hd`.", -limits.BONUS, limits.HD),
    "damage": DamageDice("Its damage. Default: `1d6`."),
    "morale": Whole("It flees when 2d6 beats this. Default: 7.", 0, limits.BONUS),
    "range": Whole("How far it can attack in a fight, in feet. Default: 5.", CLOSE, limits.FEET),
    "speed": Whole("Feet in one move in a fight. Default: 40.", 0, limits.FEET),
    "rabble": Flag("Whether it can be fought in a group at any level."),
    "ally": Flag("Whether it is on the orc's side: never cleaved, and no kill to count."),
    "source": Id("A `custom` foe inherits nothing from its `id`. Otherwise worked out afresh.", ("house", "custom")),
    "description": Text("What it is, in words."),
    "notes": NOTES,
}
_HOUSE_FOE = Then(_FOE_ID, FOES.__getitem__)
_FOE = Nested("", Shape("FoeInput", "A foe. Every field is optional.", _FOE_FIELDS, bestiary.fill_in))
_REPEATED = Shape(
    "FoesInput",
    "A foe, or several alike.",
    {**_FOE_FIELDS, "count": Whole("How many. Replies list each one. Default: 1.", 1, limits.FIGHT_FOES)},
    lambda count=1, **given: (bestiary.fill_in(**given),) * count,
)
_SEVERAL = {"id": Then(_HOUSE_FOE, lambda one: (one,)), "stats": Nested("", _REPEATED)}
_FELLOW = Shape("FellowInput", "A fellow orc, who is harmed as by `/damage`.", {"orc": ORC}, Fellow)


def _form_of(value: Any) -> str:
    return "stats" if isinstance(value, dict) else "id"


def foe(description: str) -> Input:
    forms = {"id": _HOUSE_FOE, "stats": _FOE}
    return Either(f"{description} A house foe's id, or its stats.", forms, _form_of, required=True)


def foe_list(description: str, most: int) -> Input:
    return Then(ListOf(description, Either("", _SEVERAL, _form_of), most, least=1, required=True), _spelled_out)


def bystanders(description: str) -> Input:
    forms = {**_SEVERAL, "orc": Then(Nested("", _FELLOW), lambda one: (one,))}
    entry = Either("", forms, lambda value: "orc" if isinstance(value, dict) and "orc" in value else _form_of(value))
    return Then(Then(ListOf(description, entry, limits.LIST), _spelled_out), _few_enough)


def _spelled_out(entries: Iterable[tuple[Bystander, ...]]) -> tuple[Bystander, ...]:
    return tuple(chain.from_iterable(entries))


def _few_enough(listed: tuple[Bystander, ...]) -> tuple[Bystander, ...]:
    if len(listed) > limits.LIST:
        fail(Refusal("over_limit", f"With count, that is {len(listed)}. List at most {limits.LIST}."))
    return listed
