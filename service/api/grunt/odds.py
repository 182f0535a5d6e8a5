"""Get the exact chances of a roll, for the same body that makes it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from flask import Blueprint
from marshmallow import ValidationError

from service.api.grunt import examples
from service.api.grunt.acts import AttackRequest, DefendRequest, GroupAttackRequest, IdolRequest, SaveRequest
from service.api.grunt.game import GRUNT, GruntCall
from service.api.schema.calls import Answer
from service.api.schema.fields import DamageDice
from service.api.serving import api_call
from service.core.names import fold
from service.dice import damage
from service.grunt.actions import odds
from service.grunt.actions.odds import AttackOdds, DefendOdds, GroupAttackOdds, IdolOdds, SaveOdds
from service.render.grunt import forecasts

blueprint = Blueprint("ask_the_odds", __name__)

_FEW_OUTCOMES = 64
_DAMAGE_DICE = DamageDice()


def _has_many_outcomes(sent: Mapping[str, Any]) -> bool:
    """Whether any dice in the request are large, or any talent or effect may explode them."""
    for key, text in _texts("", sent):
        if key in ("talents", "id", "kind") and fold(text).startswith("explod"):
            return True
        if key == "damage":
            with suppress(ValidationError):
                dice = damage.parse(_DAMAGE_DICE.read(text))
                if dice.count * dice.sides > _FEW_OUTCOMES:
                    return True
    return False


def _texts(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """Each text in a JSON value, with the key that it is under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(key, each)
    elif isinstance(value, dict):
        for inner_key, each in value.items():
            yield from _texts(inner_key, each)


@blueprint.post("/attack/odds")
@api_call(GRUNT, example=examples.ATTACK, costly=_has_many_outcomes)
def attack_odds(asked: AttackRequest, call: GruntCall) -> Answer[AttackOdds]:
    """Odds of an attack

    Exact chances to hit, miss, stray and kill the target, and the damage that it takes.
    """
    attack = asked.declared()
    result = odds.attack_odds(attack, call.rules)
    return Answer(result, forecasts.attack(attack, result))


@blueprint.post("/group-attack/odds")
@api_call(GRUNT, example=examples.GROUP_ATTACK, costly=_has_many_outcomes)
def group_attack_odds(asked: GroupAttackRequest, call: GruntCall) -> Answer[GroupAttackOdds]:
    """Odds of an attack on a group

    The exact chance to hit, and how many die.
    """
    attack = asked.declared()
    result = odds.group_attack_odds(attack, call.rules)
    return Answer(result, forecasts.group_attack(attack, result))


@blueprint.post("/defend/odds")
@api_call(GRUNT, example=examples.DEFEND, costly=_has_many_outcomes)
def defend_odds(asked: DefendRequest, call: GruntCall) -> Answer[DefendOdds]:
    """Odds of being attacked

    Exact chances of a hit, a critical and going down, and the damage taken after armor.
    """
    defense = asked.declared()
    result = odds.defend_odds(defense, call.rules)
    return Answer(result, forecasts.defend(defense, result))


@blueprint.post("/save/odds")
@api_call(GRUNT, example=examples.SAVE)
def save_odds(asked: SaveRequest, call: GruntCall) -> Answer[SaveOdds]:
    """Odds of a save

    Exact, with talents and a helmet counted.
    """
    save = asked.declared()
    result = odds.save_odds(save)
    return Answer(result, forecasts.save(save, result))


@blueprint.post("/idol/odds")
@api_call(GRUNT, example=examples.IDOL, costly=lambda sent: (sent.get("count") or sent["orc"]["ego"]) > 15)
def idol_odds(asked: IdolRequest, call: GruntCall) -> Answer[IdolOdds]:
    """Odds of using an idol

    The exact chance that it works, and how weird it gets.
    """
    rite = asked.declared()
    result = odds.idol_odds(rite)
    return Answer(result, forecasts.idol(rite, result))
