"""Orcs and foes as input."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any

from flask import g

from service.api.common import NOTES, REF
from service.api.grunt.items import IDOL, PIECE, TALENT, TOOL, WEAPON, catalogue_id
from service.api.schema.annotations import sheet_fields
from service.api.schema.fields import AnyObject, DamageDice, Flag, Id, Input, Name, Recomputed, Text, WholeNumber, fail
from service.api.schema.shapes import Either, ListOf, Nested, Shape, Then
from service.core.refusal import Refusal
from service.grunt.actions.scene import Bystander, Fellow
from service.grunt.content import bestiary
from service.grunt.content.bestiary import FOES
from service.grunt.content.powers import SPELLS
from service.grunt.model import limits, sheet
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE
from service.grunt.model.looks import LOOKS, PRINTED_SPELLINGS, Looks
from service.grunt.model.orc import Orc

LOOK_READERS = {part: Id(table, PRINTED_SPELLINGS) for part, table in LOOKS.items()}

_LOOKS = Shape(
    "LooksInput",
    "Any of the six looks.",
    sheet_fields(Looks, {}, **LOOK_READERS),
    lambda **given: Looks(**given) if given else None,
)
_ORC_FIELDS = sheet_fields(
    Orc,
    sheet.DEFAULTS,
    name=Name(),
    surname=Name(),
    ref=REF,
    level=WholeNumber(0, limits.LEVEL),
    xp=WholeNumber(0, limits.TALLY),
    kills=WholeNumber(0, limits.TALLY),
    hp=WholeNumber(0, limits.HP),
    max_hp=WholeNumber(1, limits.HP),
    defense=WholeNumber(0, limits.DEFENSE),
    strong=WholeNumber(0, limits.BONUS),
    sharp=WholeNumber(0, limits.BONUS),
    ego=WholeNumber(0, limits.BONUS),
    looks=Nested(_LOOKS),
    weapons=ListOf(WEAPON, limits.LIST),
    wielding=Name(),
    armor=ListOf(PIECE, limits.LIST),
    tools=ListOf(TOOL, limits.LIST),
    idols=ListOf(IDOL, limits.LIST),
    talents=ListOf(TALENT, limits.LIST),
    notes=NOTES,
    derived=Recomputed(AnyObject()),
)
ORC = Nested(
    Shape(
        "OrcInput",
        'A Grunt orc. Every field is optional, so `{"strong": 3}` is one, and so is any orc that we returned.',
        _ORC_FIELDS,
        lambda **given: sheet.fill_in(g.house_rules, **given),
    )
)
_AN_ORC = 'An orc: one that we returned, or as little as `{"strong": 3}`.'
AnOrc = Annotated[Orc, _AN_ORC, ORC]

_FOE_ID = Id(FOES)
_FOE_FIELDS = sheet_fields(
    Foe,
    bestiary.PLAIN_FOE,
    id=_FOE_ID,
    name=Name(),
    ref=REF,
    defense=WholeNumber(0, limits.DEFENSE),
    hd=WholeNumber(0, limits.HD),
    hp=WholeNumber(0, limits.HP),
    attack=WholeNumber(-limits.BONUS, limits.HD),
    damage=DamageDice(),
    morale=WholeNumber(0, limits.BONUS),
    range=WholeNumber(CLOSE, limits.FEET),
    speed=WholeNumber(0, limits.FEET),
    rabble=Flag(),
    ally=Flag(),
    spells=ListOf(catalogue_id(SPELLS), len(SPELLS)),
    leader=Flag(),
    fled=Flag(),
    source=Id(("house", "custom")),
    description=Text(),
    notes=NOTES,
)
_HOUSE_FOE = Then(_FOE_ID, FOES.__getitem__)
_STATS = Shape("FoeInput", "A foe. Every field is optional.", _FOE_FIELDS, bestiary.fill_in)
_REPEATED = Shape(
    "FoesInput",
    "A foe, or several alike.",
    {**_FOE_FIELDS, "count": WholeNumber(1, limits.FIGHT_FOES).saying("How many. Replies list each one. Default: 1.")},
    lambda count=1, **given: (bestiary.fill_in(**given),) * count,
)
_SEVERAL = {"id": Then(_HOUSE_FOE, lambda one: (one,)), "stats": Nested(_REPEATED)}
_FELLOW = Shape(
    "FellowInput", "A fellow orc, who is harmed as by `/damage`.", {"orc": ORC.saying(_AN_ORC, required=True)}, Fellow
)


def _form_of(value: Any) -> str:
    return "stats" if isinstance(value, dict) else "id"


def _form_of_bystander(value: Any) -> str:
    is_orc = isinstance(value, dict) and ("orc" in value or value.keys() & (_ORC_FIELDS.keys() - _FOE_FIELDS.keys()))
    return "orc" if is_orc else _form_of(value)


def _spelled_out(entries: Iterable[tuple[Bystander, ...]]) -> tuple[Bystander, ...]:
    return tuple(chain.from_iterable(entries))


def _few_enough(listed: tuple[Bystander, ...]) -> tuple[Bystander, ...]:
    if len(listed) > limits.LIST:
        fail(Refusal("over_limit", f"With count, that is {len(listed)}. List at most {limits.LIST}."))
    return listed


def foe_list(most: int) -> Input:
    return Then(ListOf(SEVERAL_FOES, most, least=1), _spelled_out)


SEVERAL_FOES = Either(_SEVERAL, _form_of)
FOE = Either({"id": _HOUSE_FOE, "stats": Nested(_STATS)}, _form_of)
# An orc comes first, since a generated client may take the first form that it can, and any object can be a foe.
_BYSTANDER = Either({"orc": Then(Nested(_FELLOW), lambda one: (one,)), **_SEVERAL}, _form_of_bystander)
BYSTANDERS = Then(Then(ListOf(_BYSTANDER, limits.LIST), _spelled_out), _few_enough)
