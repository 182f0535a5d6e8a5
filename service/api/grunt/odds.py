"""Get the exact chances of a roll, for the same body that makes it."""

from flask import Blueprint

from service.api.grunt import examples
from service.api.grunt.acts import AttackRequest, DefendRequest, GroupAttackRequest, IdolRequest, SaveRequest
from service.api.grunt.game import GRUNT, GruntCall
from service.api.schema.calls import Answer
from service.api.serving import api_call
from service.grunt.actions import odds
from service.grunt.actions.odds import AttackOdds, DefendOdds, GroupAttackOdds, IdolOdds, SaveOdds
from service.render.grunt import forecasts

blueprint = Blueprint("ask_the_odds", __name__)


@blueprint.post("/attack/odds")
@api_call(GRUNT, example=examples.ATTACK)
def attack_odds(asked: AttackRequest, call: GruntCall) -> Answer[AttackOdds]:
    """Odds of an attack

    Exact chances to hit, miss, stray and kill the target, and the damage that it takes.
    """
    attack = asked.declared()
    result = odds.attack_odds(attack, call.rules)
    return Answer(result, forecasts.attack(attack, result))


@blueprint.post("/group-attack/odds")
@api_call(GRUNT, example=examples.GROUP_ATTACK)
def group_attack_odds(asked: GroupAttackRequest, call: GruntCall) -> Answer[GroupAttackOdds]:
    """Odds of an attack on a group

    The exact chance to hit, and how many die.
    """
    attack = asked.declared()
    result = odds.group_attack_odds(attack, call.rules)
    return Answer(result, forecasts.group_attack(attack, result))


@blueprint.post("/defend/odds")
@api_call(GRUNT, example=examples.DEFEND)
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
@api_call(GRUNT, example=examples.IDOL)
def idol_odds(asked: IdolRequest, call: GruntCall) -> Answer[IdolOdds]:
    """Odds of using an idol

    The exact chance that it works, and how weird it gets.
    """
    rite = asked.declared()
    result = odds.idol_odds(rite)
    return Answer(result, forecasts.idol(rite, result))
