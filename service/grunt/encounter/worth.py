"""What the tactics think an action is worth: the damage in a round that it takes from the enemy, or saves a friend."""

from collections.abc import Sequence

from service.dice.damage import Damage, parse
from service.grunt.actions.attack import CROWD_MARGIN
from service.grunt.actions.group import GroupAttack
from service.grunt.encounter.effects import caught
from service.grunt.encounter.field import Anyone, Field, Figure
from service.grunt.encounter.grid import Square, beside
from service.grunt.encounter.kit import Arm, Use, average
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import GearEffect

_FRIEND = 2  # hurting a friend is this much worse than hurting an enemy is good
_ROUNDS = 3  # few fights last longer
_A_ROUND_OF = {"held": 0.13, "blinded": 0.07, "hardened": 0.06, "frenzied": 0.07, "shrouded": 0.06}  # against a kill
_TWO_DICE_BEAT = [sum(a + b > morale for a in range(1, 7) for b in range(1, 7)) / 36 for morale in range(13)]


def of_damage(victim: Anyone, damage: float) -> float:
    """A wound is worth its share of a kill."""
    hp: int = victim.sheet.hp
    return victim.kit.threat if damage >= hp else victim.kit.threat * damage / hp


def of_cleave(die: Damage, foes: Sequence[Figure[Foe]], struck: Sequence[Figure[Foe]]) -> float:
    """What a kill sets off: the die goes through the others, weakest first, for as long as it kills."""
    worth, reaches, damage = 0.0, 1.0, average(die)
    for foe in foes:
        if foe not in struck:
            worth += reaches * of_damage(foe, damage)
            reaches *= (die.sides + 1 - (foe.sheet.hp or 0)) / die.sides
            if reaches < 0.05:
                break
    return worth


def of_shot(field: Field, orc: Figure[Orc], arm: Arm, foe: Figure[Foe], if_it_hits: float) -> float:
    """A shot into a crowd needs a margin, and may stray into anyone about."""
    chance = arm.chances[foe.sheet.defense]
    for square in beside(foe.at):
        if square in field.taken and square != orc.at:
            clean = arm.chances[foe.sheet.defense + CROWD_MARGIN]
            friends, others = len(field.orcs) - 1, len(field.foes) - 1
            astray = others * of_damage(foe, arm.average) - _FRIEND * friends * of_damage(orc, arm.average)
            return clean * if_it_hits + (chance - clean) * astray / (friends + others)
    return chance * if_it_hits


def of_group(field: Field, orc: Figure[Orc], arm: Arm, group: Sequence[Figure[Foe]]) -> float:
    swing = arm.swing
    needed = GroupAttack(orc.sheet, tuple([foe.sheet for foe in group]), swing).aim(field.rules).needed
    slain = arm.average + average(swing.cleave) if swing.cleave and arm.average else arm.average
    worth = min(slain, len(group)) * sum([foe.kit.threat for foe in group]) / len(group)
    if swing.cleave and arm.average >= len(group):
        worth += of_cleave(swing.cleave, weakest_first(field), group)
    return arm.chances[needed] * worth


def of_use(field: Field, user: Anyone, use: Use, target: Anyone, standing_at: Square) -> float:
    worth = 0.0
    for effect in use.effects:
        centre, chosen = (target.at, target) if effect.range else (standing_at, user)
        for victim in caught(field, user, effect, centre, chosen):
            size = _size(effect, victim)
            if victim.side != user.side:
                worth += -size if effect.helps else size
            elif effect.helps:
                worth += size
            elif effect.kind != "trap":
                worth -= _FRIEND * size
            if effect.kind == "trap" and victim.side != user.side:
                break  # it springs once
    return worth * use.chance


def weakest_first(field: Field) -> list[Figure[Foe]]:
    return sorted(field.foes, key=lambda foe: foe.sheet.hp or 0)


def _size(effect: GearEffect, victim: Anyone) -> float:
    """How much an effect matters to the one whom it touches, for good or ill."""
    threat, size = victim.kit.threat, 0.0
    if effect.kind == "heal":
        missing = victim.max_hp - victim.sheet.hp
        return (
            threat * min(missing, average(parse(effect.amount or "0"))) / victim.max_hp / (2 if victim.standing else 1)
        )
    if effect.kind == "scare":
        return threat * _TWO_DICE_BEAT[min(victim.sheet.morale, 12)]
    if effect.amount:
        size = of_damage(victim, max(0, average(parse(effect.amount)) - victim.ward))
    if effect.condition and effect.condition not in victim.conditions:
        size = min(threat, size + threat * _A_ROUND_OF[effect.condition] * min(effect.rounds or 1, _ROUNDS))
    return size / 2 if effect.save else size
