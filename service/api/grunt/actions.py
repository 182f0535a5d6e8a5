"""One roll at a time: attacks, harm, saves, idols and morale."""

from service.api.grunt import bodies, examples
from service.api.grunt.characters import ORC, foe
from service.api.grunt.game import GRUNT
from service.api.schema.endpoint import Call
from service.api.schema.fields import DamageDice, Flag
from service.grunt.actions import saves
from service.grunt.actions.attack import AttackResult, declare_attack
from service.grunt.actions.defend import DefendResult, declare_defense
from service.grunt.actions.group import GroupAttackResult, declare_group_attack
from service.grunt.actions.harm import Harm, damage_orc
from service.grunt.actions.idols import IdolResult, declare_rite
from service.grunt.actions.saves import MoraleResult, Save, SaveResult
from service.render.grunt import combat, summaries


@GRUNT.call("POST", "/attack", bodies.ATTACK, purposes="attack damage stray cleave wear save", example=examples.ATTACK)
def attack(call: Call) -> tuple[AttackResult, str]:
    """Attack a foe

    d20 + Strong in melee, or + Sharp at range, against the target's Defense. A shot into a crowd can stray, and
    an axe cleaves on after a kill.
    """
    result = declare_attack(**call.given).roll(call.dice, call.rules)
    return result, combat.attack(result)


@GRUNT.call(
    "POST", "/group-attack", bodies.GROUP_ATTACK, purposes="attack damage cleave", example=examples.GROUP_ATTACK
)
def group_attack(call: Call) -> tuple[GroupAttackResult, str]:
    """Attack a group

    One roll against up to ten lesser enemies, who are rabble or have at most half the orc's level in HD. Each
    point of damage kills one.
    """
    result = declare_group_attack(**call.given).roll(call.dice, call.rules)
    return result, combat.group_attack(result)


@GRUNT.call("POST", "/defend", bodies.DEFEND, purposes="attack damage wear save", example=examples.DEFEND)
def defend(call: Call) -> tuple[DefendResult, str]:
    """Be attacked

    A foe rolls against the orc's Defense; `advantage` and `disadvantage` are the foe's. Armor reduces the damage,
    and may wear when it stops it all or the hit is a critical.
    """
    result = declare_defense(**call.given).roll(call.dice, call.rules)
    return result, combat.defend(result)


@GRUNT.call(
    "POST",
    "/damage",
    {
        "orc": ORC,
        "amount": DamageDice("The damage: dice such as `2d6`, or a whole number.", required=True),
        "critical": Flag("Whether it counts as a critical hit, which can wear armor."),
        "ignore_armor": Flag("Whether it goes straight through armor, as poison or a fall might."),
        "wear": bodies.WEAR,
    },
    purposes="damage wear save",
    example={"orc": examples.GROK, "amount": "2d6"},
)
def damage(call: Call) -> tuple[Harm, str]:
    """Take damage

    Harm with no attack roll, such as a trap or a stray arrow.
    """
    result = damage_orc(call.dice, **call.given)
    return result, combat.damage(result)


@GRUNT.call("POST", "/save", bodies.SAVE, purposes="save", example=examples.SAVE)
def save(call: Call) -> tuple[SaveResult, str]:
    """Make a save

    A d20 strictly under the Ability Defense, which is the bonus + 10.
    """
    result = Save(**call.given).roll(call.dice)
    return result, summaries.save(result)


@GRUNT.call("POST", "/idol", bodies.IDOL, purposes="idol", example=examples.IDOL)
def idol(call: Call) -> tuple[IdolResult, str]:
    """Use an idol

    Up to Ego d6s. Any 4 or more works, and matching dice make it weird.
    """
    result = declare_rite(**call.given, supplied=len(call.dice.supplied.get("idol", ()))).roll(call.dice)
    return result, summaries.idol(result)


@GRUNT.call(
    "POST",
    "/morale",
    {"target": foe("Whose nerve is tested."), "orc": ORC.optional()},
    purposes="morale",
    example={"target": "guard", "orc": {**examples.GROK, "talents": ["terror"]}},
)
def morale(call: Call) -> tuple[MoraleResult, str]:
    """Test a foe's morale

    The foe flees if 2d6 beats its morale. An orc who forces the test needs the `terror` talent; leave the orc
    out when the GM calls for it.
    """
    result = saves.morale(call.dice, **call.given)
    return result, summaries.morale(result)
