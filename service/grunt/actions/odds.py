"""Exact odds: every face of the dice, put through the same steps that a rolled call uses."""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import Annotated

from msgspec import Struct

from service.dice.damage import parse
from service.dice.odds import (
    Chance,
    Distribution,
    Spread,
    SuccessChances,
    chance,
    distribution,
    mapped,
    or_zero,
    share_of,
)
from service.grunt.actions.attack import Attack
from service.grunt.actions.defend import Defense
from service.grunt.actions.group import GroupAttack
from service.grunt.actions.harm import after_armor, death_save, drops
from service.grunt.actions.idols import Rite
from service.grunt.actions.saves import Save
from service.grunt.model.rules import Rules


class HitChances(Struct, frozen=True):
    """The chances of an attack on a group."""

    hit: Annotated[Chance, "That it hits, criticals included."]
    miss: Annotated[Chance, "That it hits nobody."]


class AttackChances(HitChances, frozen=True):
    """The chances of an attack. `hit`, `miss` and `stray` add up to 1."""

    stray: Annotated[Chance, "That it hits someone else."]
    kill: Annotated[Chance, "That the target dies; 0 if its HP is not tracked."]


class DefendChances(HitChances, frozen=True):
    """The chances of an attack on an orc."""

    critical: Annotated[Chance, "That it is a natural 20 and hits."]
    down: Annotated[Chance, "That the orc ends at 0 HP."]


class AttackOdds(Struct, frozen=True):
    """The exact odds of an attack."""

    chances: Annotated[AttackChances, "The chance of each outcome."]
    damage: Annotated[Distribution, "Damage to the target."]


class GroupAttackOdds(Struct, frozen=True):
    """The exact odds of an attack on a group."""

    chances: Annotated[HitChances, "The chance of each outcome."]
    damage: Annotated[Distribution, "Damage of the main blow."]
    kills: Annotated[Distribution, "How many of the group die, an axe's extra die included."]


class DefendOdds(Struct, frozen=True):
    """The exact odds of an attack on an orc."""

    chances: Annotated[DefendChances, "The chance of each outcome."]
    taken: Annotated[Distribution, "Damage after armor."]


class SaveOdds(Struct, frozen=True):
    """The exact odds of a save."""

    chances: Annotated[SuccessChances, "The chance of saving."]


class IdolOdds(Struct, frozen=True):
    """The exact odds of using an idol."""

    chances: Annotated[SuccessChances, "The chance that it works."]
    weirdness: Annotated[Distribution, "How weird it gets, working or not."]


def attack_odds(attack: Attack, rules: Rules) -> AttackOdds:
    aim, target, dice = attack.aim(rules), attack.target, attack.swing.damage
    hit = aim.chance("hit")
    damage = or_zero(dice.spread(exact_to=target.hp or 0), hit)
    kill = share_of(damage, lambda dealt: target.hurt(dealt).dead)
    chances = AttackChances(chance(hit), chance(aim.chance("miss")), chance(aim.chance("stray")), chance(kill))
    return AttackOdds(chances, distribution(damage, endless=dice.explodes(dice.sides)))


def group_attack_odds(attack: GroupAttack, rules: Rules) -> GroupAttackOdds:
    swing, size = attack.swing, len(attack.group)
    hit = attack.aim(rules).chance("hit")
    damage = or_zero(swing.damage.spread(exact_to=size), hit)
    cleave = mapped(swing.cleave.spread(exact_to=size), attack.slays) if swing.cleave else {0: Fraction(1)}
    kills: Spread = defaultdict(Fraction)
    for slain, share in mapped(damage, attack.slays).items():
        for more, further in cleave.items():
            kills[attack.slays(slain + more) if attack.cleaves_after(slain) else slain] += share * further
    return GroupAttackOdds(
        HitChances(chance(hit), chance(1 - hit)),
        distribution(damage, endless=swing.damage.explodes(swing.damage.sides)),
        distribution(kills),
    )


def defend_odds(defense: Defense, rules: Rules) -> DefendOdds:
    orc, aim = defense.orc, defense.aim(rules)
    hit, critical = aim.chance("hit"), share_of(aim.d20.spread(), aim.critical)
    reduction = orc.damage_reduction
    taken = or_zero(mapped(parse(defense.attacker.damage).spread(), lambda dealt: after_armor(dealt, reduction)), hit)
    down = Fraction(1) if orc.down else share_of(taken, lambda amount: drops(orc, amount))
    if not orc.down and (save := death_save(orc)):
        down *= 1 - save.chance()
    return DefendOdds(DefendChances(*map(chance, (hit, 1 - hit, critical, down))), distribution(taken))


def save_odds(save: Save) -> SaveOdds:
    return SaveOdds(SuccessChances(chance(save.chance())))


def idol_odds(rite: Rite) -> IdolOdds:
    every_way = 6**rite.count
    duds = sum(not rite.works(face) for face in range(1, 7))
    at_most = [_ways_with_sets_up_to(size, rite.count) for size in range(rite.count + 1)]
    largest = {size: Fraction(at_most[size] - at_most[size - 1], every_way) for size in range(1, rite.count + 1)}
    success = chance(1 - Fraction(duds**rite.count, every_way))
    return IdolOdds(SuccessChances(success), distribution(mapped(largest, rite.weirdness)))


def _ways_with_sets_up_to(size: int, count: int) -> int:
    """The rolls of `count` d6s in which no face shows more than `size` times."""
    ways = [1] + [0] * count  # by number of dice, using the faces so far
    for _ in range(6):
        ways = [
            sum(comb(dice, showing) * ways[dice - showing] for showing in range(min(size, dice) + 1))
            for dice in range(count + 1)
        ]
    return ways[count]
