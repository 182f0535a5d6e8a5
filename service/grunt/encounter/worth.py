"""What the tactics think an action is worth: the damage in a round that it takes from the enemy, or saves a friend."""

from collections.abc import Sequence

from service.dice.damage import Damage
from service.grunt.actions.attack import CROWD_MARGIN
from service.grunt.actions.group import GroupAttack
from service.grunt.encounter.effects import caught
from service.grunt.encounter.field import HP, Anyone, Field, Figure, within
from service.grunt.encounter.grid import FEET, Square, beside, gap
from service.grunt.encounter.kit import Arm, Use, average, hindrance
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import GearEffect

_FRIEND = 2  # hurting a friend is this much worse than hurting an enemy is good
_SCRATCH = 0.65  # the small wounds of gear are often wasted, on someone whom the next blow would have killed anyway
_ONE_BLOW = 8  # HP; the waste is surer still if the user's own blow would do
_TWO_DICE_BEAT = [sum(a + b > morale for a in range(1, 7) for b in range(1, 7)) / 36 for morale in range(13)]


def of_damage(victim: Anyone, damage: float) -> float:
    """A wound is worth its share of a kill."""
    hp: int = victim.sheet.hp
    return victim.kit.threat if damage >= hp else victim.kit.threat * damage / hp


def of_cleave(field: Field, die: Damage, struck: Sequence[Figure[Foe]] = ()) -> float:
    """What a kill sets off: the die goes through the others, weakest first, for as long as it kills."""
    worth, reaches, damage = 0.0, 1.0, average(die)
    foes = sorted(field.foes, key=HP)
    for foe in [each for each in foes if each not in struck] if struck else foes[1:]:
        worth += reaches * of_damage(foe, damage)
        reaches *= (die.sides + 1 - HP(foe)) / die.sides
        if reaches < 0.1:
            break
    return worth


def of_shot(field: Field, orc: Figure[Orc], arm: Arm, foe: Figure[Foe], if_it_hits: float) -> float:
    """A shot into a crowd needs a margin, and may stray into anyone about. It fears the worst for a friend."""
    chance = arm.chances[foe.sheet.defense]
    if (field.taken.keys() & beside(foe.at)) <= {orc.at}:
        return chance * if_it_hits
    clean, friends, others = arm.chances[foe.sheet.defense + CROWD_MARGIN], len(field.orcs) - 1, len(field.foes) - 1
    astray = (others * if_it_hits - _FRIEND * friends * orc.kit.threat) / (friends + others)
    return clean * if_it_hits + (chance - clean) * astray


def of_group(field: Field, orc: Figure[Orc], arm: Arm, group: Sequence[Figure[Foe]]) -> float:
    swing = arm.swing
    needed = GroupAttack(orc.sheet, tuple([foe.sheet for foe in group]), swing).aim(field.rules).needed
    slain = arm.average + average(swing.cleave) if swing.cleave and arm.average else arm.average
    worth = min(slain, len(group)) * sum([foe.kit.threat for foe in group]) / len(group)
    if swing.cleave and arm.average >= len(group):
        worth += of_cleave(field, swing.cleave, group)
    return arm.chances[needed] * worth


def of_use(field: Field, user: Anyone, use: Use, target: Anyone, standing_at: Square) -> float:
    """Nobody stands in a blast of its own."""
    worth = 0.0
    for effect, amount in zip(use.effects, use.amounts, strict=True):
        centre, chosen = (target.at, target) if effect.range else (standing_at, user)
        helps = effect.helps
        blast = effect.range and not (helps or effect.only or effect.kind in ("trap", "scare"))
        if blast and gap(centre, standing_at) * FEET <= effect.radius:
            return 0.0
        victims = caught(field, user, effect, centre, chosen)
        if effect.kind == "trap":  # it springs once, and on no friend
            victims = [each for each in victims if each.side != user.side][:1]
        for victim in victims:
            size = _help(field, effect, amount, victim) if helps else _hurt(effect, amount, victim, user)
            worth += size if helps == (victim.side == user.side) else -size
    return worth * use.chance


def _help(field: Field, effect: GearEffect, amount: float, patient: Anyone) -> float:
    threat = patient.kit.threat
    if effect.kind == "heal":
        share: float = min(patient.max_hp - patient.sheet.hp, amount) / patient.max_hp
        return threat * share / 2 if patient.standing else threat * (1 + share) / 2
    if effect.condition in patient.conditions:
        return 0.0
    return threat * hindrance(effect) * (_peril(field, patient) if effect.condition == "hardened" else 1)


def _peril(field: Field, figure: Anyone) -> float:
    """The share of its HP that the enemies Close to it will take in a round."""
    blows = sum([each.kit.threat for each in within(field.enemies(figure), figure.at, 1)])
    return min(1.0, blows / HP(figure))


def _hurt(effect: GearEffect, amount: float, victim: Anyone, user: Anyone) -> float:
    threat, sheet = victim.kit.threat, victim.sheet
    if effect.kind == "scare":
        morale: int = sheet.morale
        return threat * _TWO_DICE_BEAT[min(morale, 12)]
    size = of_damage(victim, max(0, amount - victim.ward) if victim.conditions else amount)
    friend = victim.side == user.side
    if size < threat and not friend and (sheet.hp <= _ONE_BLOW or effect.kind == "fire"):  # which bars friends too
        size *= _SCRATCH / 2 if user.kit.arms and sheet.hp <= user.kit.arms[0].average else _SCRATCH
    if effect.condition and effect.condition not in victim.conditions:
        size = min(threat, size + threat * hindrance(effect))
    return _FRIEND * size if friend else size
