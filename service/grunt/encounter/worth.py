"""What the tactics think an action is worth: the damage in a round that it takes from the enemy, or saves a friend."""

from collections.abc import Sequence

from service.dice.damage import Damage, parse
from service.grunt.actions.attack import CROWD_MARGIN
from service.grunt.actions.group import GroupAttack
from service.grunt.encounter.effects import caught
from service.grunt.encounter.field import HP, Anyone, Field, Figure
from service.grunt.encounter.grid import Square, beside
from service.grunt.encounter.kit import Arm, Use, average, hindrance
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import GearEffect

_FRIEND = 2  # hurting a friend is this much worse than hurting an enemy is good
_SCRATCH = 0.65  # the small wounds of gear are often wasted, on someone whom the next blow would have killed anyway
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
    worth = 0.0
    for effect in use.effects:
        centre, chosen = (target.at, target) if effect.range else (standing_at, user)
        amount, helps = average(parse(effect.amount or "0")), effect.helps
        victims = caught(field, user, effect, centre, chosen)
        if effect.kind == "trap":  # it springs once, and on no friend
            victims = [each for each in victims if each.side != user.side][:1]
        for victim in victims:
            size = _size(effect, amount, victim) / (2 if effect.save else 1)
            if victim.side != user.side:
                worth += -size if helps else size
            else:
                worth += size if helps else -_FRIEND * size
    return worth * use.chance


def _size(effect: GearEffect, amount: float, victim: Anyone) -> float:
    """How much an effect matters to the one whom it touches, for good or ill."""
    threat = victim.kit.threat
    if effect.kind == "heal":
        share: float = min(victim.max_hp - victim.sheet.hp, amount) / victim.max_hp
        return threat * share / 2 if victim.standing else threat * (1 + share) / 2
    if effect.kind == "scare":
        morale: int = victim.sheet.morale
        return threat * _TWO_DICE_BEAT[min(morale, 12)]
    size = of_damage(victim, max(0, amount - victim.ward) if victim.conditions else amount)
    if size < threat:
        size *= _SCRATCH
    if effect.condition and effect.condition not in victim.conditions:
        return min(threat, size + threat * hindrance(effect))
    return size
