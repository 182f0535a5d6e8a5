"""Make one roll: an attack, a wound, a save, an idol or a test of morale."""

from typing import Annotated

from flask import Blueprint

from service.api.grunt import examples
from service.api.grunt.acts import (
    AttackRequest,
    DefendRequest,
    GroupAttackRequest,
    IdolRequest,
    PieceToWear,
    SaveRequest,
)
from service.api.grunt.characters import FOE, ORC, AnOrc
from service.api.grunt.game import GRUNT, GruntCall
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import DamageDice
from service.api.serving import api_call
from service.grunt.actions import saves
from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import GroupAttackResult
from service.grunt.actions.harm import Harm, damage_orc
from service.grunt.actions.idols import IdolResult
from service.grunt.actions.saves import MoraleResult, SaveResult
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.render.grunt import combat, summaries

blueprint = Blueprint("make_a_roll", __name__)


class DamageRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    amount: Annotated[str, "The damage: dice such as `2d6`, or a whole number.", DamageDice()]
    critical: Annotated[bool, "Whether it counts as a critical hit, which can wear armor."] = False
    ignore_armor: Annotated[bool, "Whether it goes straight through armor, as poison or a fall might."] = False
    wear: PieceToWear = None


class MoraleRequest(Request, frozen=True, kw_only=True):
    target: Annotated[Foe, "Whose nerve is tested. A house foe's id, or its stats.", FOE]
    orc: Annotated[Orc | None, "The orc who forces the test, if one does.", ORC] = None


@blueprint.post("/attack")
@api_call(GRUNT, rolls=Rolls(("attack", "damage", "stray", "cleave", "wear", "save")), example=examples.ATTACK)
def attack(asked: AttackRequest, call: GruntCall) -> Answer[AttackResult]:
    """Attack a foe

    d20 + Strong in melee, or + Sharp at range, against the target's Defense. A shot into a crowd can stray, and
    an axe cleaves on after a kill.
    """
    result = asked.declared().roll(call.dice, call.rules)
    return Answer(result, combat.attack(result))


@blueprint.post("/group-attack")
@api_call(GRUNT, rolls=Rolls(("attack", "damage", "cleave")), example=examples.GROUP_ATTACK)
def group_attack(asked: GroupAttackRequest, call: GruntCall) -> Answer[GroupAttackResult]:
    """Attack a group

    One roll against up to ten lesser enemies, who are rabble or have at most half the orc's level in HD. Each
    point of damage kills one.
    """
    result = asked.declared().roll(call.dice, call.rules)
    return Answer(result, combat.group_attack(result))


@blueprint.post("/defend")
@api_call(GRUNT, rolls=Rolls(("attack", "damage", "wear", "save")), example=examples.DEFEND)
def defend(asked: DefendRequest, call: GruntCall) -> Answer[DefendResult]:
    """Be attacked

    A foe rolls against the orc's Defense; `advantage`, `disadvantage` and `modifier` are the foe's. Armor reduces
    the damage, and may wear when it stops it all or the hit is a critical.
    """
    result = asked.declared().roll(call.dice, call.rules)
    return Answer(result, combat.defend(result))


@blueprint.post("/damage")
@api_call(GRUNT, rolls=Rolls(("damage", "wear", "save")), example={"orc": examples.GROK, "amount": "2d6"})
def damage(asked: DamageRequest, call: GruntCall) -> Answer[Harm]:
    """Take damage

    Harm with no attack roll, such as a trap or a stray arrow.
    """
    result = damage_orc(call.dice, asked.orc, asked.amount, asked.critical, asked.ignore_armor, asked.wear)
    return Answer(result, combat.damage(result))


@blueprint.post("/save")
@api_call(GRUNT, rolls=Rolls(("save",)), example=examples.SAVE)
def save(asked: SaveRequest, call: GruntCall) -> Answer[SaveResult]:
    """Make a save

    A d20 strictly under the Ability Defense, which is the bonus + 10.
    """
    result = asked.declared().roll(call.dice)
    return Answer(result, summaries.save(result))


@blueprint.post("/idol")
@api_call(GRUNT, rolls=Rolls(("idol",)), example=examples.IDOL)
def idol(asked: IdolRequest, call: GruntCall) -> Answer[IdolResult]:
    """Use an idol

    Up to Ego d6s. Any 4 or more works, and matching dice make it weird.
    """
    result = asked.declared(supplied=len(call.dice.supplied.get("idol", ()))).roll(call.dice)
    return Answer(result, summaries.idol(result))


@blueprint.post("/morale")
@api_call(GRUNT, rolls=Rolls(("morale",)), example={"target": "guard", "orc": {**examples.GROK, "talents": ["terror"]}})
def morale(asked: MoraleRequest, call: GruntCall) -> Answer[MoraleResult]:
    """Test a foe's morale

    The foe flees if 2d6 beats its morale. An orc who forces the test needs the `terror` talent; leave the orc
    out when the GM calls for it.
    """
    result = saves.morale(call.dice, asked.target, asked.orc)
    return Answer(result, summaries.morale(result))
