"""An encounter as input, and those who are to be placed in one."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any, get_args

from flask import g

from service.api.grunt.characters import FOE, ORC, SEVERAL_FOES
from service.api.grunt.game import GRUNT
from service.api.grunt.items import RADIUS, ROUNDS
from service.api.schema.annotations import nested, sheet_fields
from service.api.schema.fields import DamageDice, Flag, Id, Input, Name, Recomputed, Text, WholeNumber
from service.api.schema.shapes import Either, ListOf, Nested, Shape, Then, needing
from service.grunt.encounter.document import (
    MAX_ROUNDS,
    Condition,
    Encounter,
    Fighter,
    Hazard,
    Placed,
    Side,
    Status,
    Winner,
)
from service.grunt.model import limits
from service.grunt.model.powers import CONDITIONS
from service.grunt.model.rules import Rules

_COORDINATE = WholeNumber(-limits.SQUARE, limits.SQUARE)
_FEET_IN_A_TURN = WholeNumber(0, 99_999)
_SIDE = Id(get_args(Side))

SQUARE = ListOf(_COORDINATE, 2, least=2)
AREA = ListOf(_COORDINATE, 4, least=4)


def _in_force(rules: Rules) -> Rules:
    """The orcs that are read after an encounter's rules, in it or joining it, get their default XP by those."""
    g.house_rules = rules
    return rules


def _fighter(id: str, **given: Any) -> Fighter:
    """What is worked out afresh starts empty."""
    sheet = given.get("orc") or given.get("foe")
    known = {"name": sheet.called if sheet else id, "side": "orcs" if "orc" in given else "foes"}
    fresh = {"standing": True, "status": "standing", "move_left": 0, "run_left": 0}
    return Fighter(id=id, **{**known, **fresh, "moved": 0, "acted": False, "max_hp": 1, "conditions": (), **given})


_CONDITION = nested(Condition, "ConditionInput", rounds=ROUNDS, name=Recomputed(Name()), description=Recomputed(Text()))
_HAZARD = nested(
    Hazard,
    "HazardInput",
    name=Name(),
    at=SQUARE,
    radius=RADIUS,
    amount=DamageDice(),
    condition=Id(CONDITIONS),
    rounds=ROUNDS,
    by=Name(),
    squares=Recomputed(ListOf(SQUARE, limits.LIST)),
)
_FIGHTER_FIELDS = sheet_fields(
    Fighter,
    {},
    id=Name(),
    name=Name(),
    side=_SIDE,
    at=SQUARE,
    standing=Recomputed(Flag()),
    status=Recomputed(Id(get_args(Status))),
    fled=Flag(),
    moved=_FEET_IN_A_TURN,
    acted=Flag(),
    ended=Flag(),
    move_left=Recomputed(_FEET_IN_A_TURN),
    run_left=Recomputed(_FEET_IN_A_TURN),
    max_hp=WholeNumber(1, limits.HP),
    conditions=ListOf(_CONDITION, len(CONDITIONS)),
    spent=ListOf(Name(), limits.LIST),
    orc=ORC,
    foe=FOE,
)
_FIGHTER = Shape("FighterInput", "An orc or a foe in an encounter.", needing(_FIGHTER_FIELDS, "id", "at"), _fighter)

_OPENING = {"round": 1, "side": "orcs", "surprised": False, "morale": False, "max_rounds": MAX_ROUNDS, "ground": ()}
_ENCOUNTER_FIELDS = sheet_fields(
    Encounter,
    _OPENING,
    round=WholeNumber(1, limits.ROUNDS + 1),
    side=_SIDE,
    winner=Recomputed(Id(get_args(Winner))),
    surprised=Flag(),
    morale=Flag(),
    max_rounds=ROUNDS,
    rules=Then(GRUNT.rules_field, _in_force),
    area=AREA,
    ground=ListOf(_HAZARD, limits.HAZARDS),
    fighters=ListOf(Nested(_FIGHTER), limits.FIGHT_ORCS + limits.FIGHT_FOES, least=2),
)
_ENCOUNTER = Shape(
    "EncounterInput",
    "An encounter that we returned, as it is or edited.",
    needing(_ENCOUNTER_FIELDS, "fighters"),
    lambda **given: Encounter(**{**_OPENING, "rules": GRUNT.default_rules, **given}),
)
AnEncounter = Annotated[Encounter, "An encounter that we returned, as it is or edited.", Nested(_ENCOUNTER)]


def _entries(key: str, several: Input, most: int, least: int) -> Input:
    """A list of orcs or of foes, each bare or wrapped with its square."""
    fields = {
        key: several.saying(f"The {key}.", required=True),
        "at": SQUARE.saying("Its square, as `[column, row]`. If that is taken, it gets the nearest free one."),
    }

    def placed(sheets: Iterable[Any], at: Any = None) -> list[Placed]:
        return [Placed(sheet, at) for sheet in sheets]

    def form_of(value: Any) -> str:
        return "placed" if isinstance(value, dict) and (key in value or "at" in value) else "bare"

    wrapped = Shape(f"Placed{key.title()}", f"The {key}, and where.", fields, lambda at=None, **e: placed(e[key], at))
    entry = Either({"bare": Then(several, placed), "placed": Nested(wrapped)}, form_of)
    return Then(ListOf(entry, most, least=least), lambda entries: tuple(chain.from_iterable(entries)))


def orc_entries(least: int) -> Input:
    return _entries("orc", Then(ORC, lambda orc: (orc,)), limits.FIGHT_ORCS, least)


def foe_entries(least: int) -> Input:
    return _entries("foe", SEVERAL_FOES, limits.FIGHT_FOES, least)
