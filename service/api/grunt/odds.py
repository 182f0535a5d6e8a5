"""Exact odds, for the same bodies that the rolled calls take."""

from service.api.grunt import bodies, examples
from service.api.grunt.game import GRUNT
from service.api.schema.endpoint import Call
from service.grunt.actions import odds
from service.grunt.actions.attack import declare_attack
from service.grunt.actions.defend import declare_defense
from service.grunt.actions.group import declare_group_attack
from service.grunt.actions.idols import declare_rite
from service.grunt.actions.odds import AttackOdds, DefendOdds, GroupAttackOdds, IdolOdds, SaveOdds
from service.grunt.actions.saves import Save
from service.render.grunt import forecasts


@GRUNT.call("POST", "/attack/odds", bodies.ATTACK, example=examples.ATTACK)
def attack_odds(call: Call) -> tuple[AttackOdds, str]:
    """Odds of an attack

    Exact chances to hit, miss, stray and kill the target, and the damage that it takes.
    """
    attack = declare_attack(**call.given)
    result = odds.attack_odds(attack, call.rules)
    return result, forecasts.attack(attack, result)


@GRUNT.call("POST", "/group-attack/odds", bodies.GROUP_ATTACK, example=examples.GROUP_ATTACK)
def group_attack_odds(call: Call) -> tuple[GroupAttackOdds, str]:
    """Odds of an attack on a group

    The exact chance to hit, and how many die.
    """
    attack = declare_group_attack(**call.given)
    result = odds.group_attack_odds(attack, call.rules)
    return result, forecasts.group_attack(attack, result)


@GRUNT.call("POST", "/defend/odds", bodies.DEFEND, example=examples.DEFEND)
def defend_odds(call: Call) -> tuple[DefendOdds, str]:
    """Odds of being attacked

    Exact chances of a hit, a critical and going down, and the damage taken after armor.
    """
    defense = declare_defense(**call.given)
    result = odds.defend_odds(defense, call.rules)
    return result, forecasts.defend(defense, result)


@GRUNT.call("POST", "/save/odds", bodies.SAVE, example=examples.SAVE)
def save_odds(call: Call) -> tuple[SaveOdds, str]:
    """Odds of a save

    Exact, with talents and a helmet counted.
    """
    save = Save(**call.given)
    result = odds.save_odds(save)
    return result, forecasts.save(save, result)


@GRUNT.call("POST", "/idol/odds", bodies.IDOL, example=examples.IDOL)
def idol_odds(call: Call) -> tuple[IdolOdds, str]:
    """Odds of using an idol

    The exact chance that it works, and how weird it gets.
    """
    rite = declare_rite(**call.given)
    result = odds.idol_odds(rite)
    return result, forecasts.idol(rite, result)
