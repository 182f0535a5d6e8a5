"""What an orc brings to an attack and takes from it, whether on one foe or on a group."""

from typing import Annotated, Literal

from msgspec import Struct, structs

from service.dice.d20 import D20, with_edge
from service.dice.damage import Damage, parse
from service.grunt.actions.aim import Outcome
from service.grunt.actions.harm import Wear
from service.grunt.content.names import surname_for
from service.grunt.model.items import Weapon
from service.grunt.model.orc import Orc
from service.grunt.model.talents import When

Cause = Literal["attack", "stray", "cleave"]


class Hit(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One victim of an attack."""

    list: Annotated[Literal["target", "close", "nearby", "group"], "The field of the request that it was in."]
    index: Annotated[int, "Its place there, from 0, after `count` is spelled out."]
    ref: Annotated[str | None, "Its `ref`, if it has one."] = None
    cause: Annotated[Cause, "What struck it."]
    damage: Annotated[int, "The damage dealt, before a fellow orc's armor."]
    killed: Annotated[bool, "Whether it was brought to 0 HP."]
    taken: Annotated[int | None, "For a fellow orc: the damage after armor."] = None
    wear: Annotated[Wear | None, "For a fellow orc: the armor that wore, if any did."] = None
    cheated_death: Annotated[bool | None, "For a fellow orc: whether a save left it at 1 HP."] = None


class SwingResult(Struct, frozen=True):
    outcome: Annotated[Outcome, "A `stray` misses the target and hits someone else."]
    natural: Annotated[int, "The d20 that counted."]
    total: Annotated[int, "The d20 plus the orc's bonus, and any modifier."]
    needed: Annotated[int, "The total needed to hit the target itself."]
    damage: Annotated[int, "The damage of the main blow; 0 on a miss."]
    kills: Annotated[int, "Enemies killed. An ally's death does not count."]
    knockback: Annotated[int, "Feet that the blow pushes its victim, else 0."]
    healed: Annotated[int, "HP that a talent restored to the orc, else 0."]
    surname_earned: Annotated[bool, "Whether this attack gave the orc its surname."]
    hits: Annotated[tuple[Hit, ...], "Everyone struck, in order."]
    orc: Annotated[Orc, "The changed orc."]


class Swing(Struct, frozen=True):
    """An orc with a weapon in hand, and every talent and piece of armor counted."""

    weapon: Weapon
    when: When
    d20: D20
    bonus: int
    damage: Damage
    cleave: Damage | None
    knockback: int

    def reward(self, orc: Orc, natural: int, landed: bool, kills: int, victim: str | None, surname: str | None) -> Orc:
        """The orc afterwards: weapon in hand, kills counted, and surnamed by its first natural 20."""
        orc = orc.wield(self.weapon)
        if kills:
            healed = min(orc.max_hp, orc.hp + orc.boost("heal_on_kill", self.when))
            orc = structs.replace(orc.with_kills(kills), hp=healed)
        if natural == 20 and not orc.surname:
            surname = surname or surname_for(victim, self.weapon, landed=landed, kills=kills)
            orc = structs.replace(orc, surname=surname)
        return orc


def ready(
    orc: Orc, weapon: str | None = None, advantage: bool = False, disadvantage: bool = False, modifier: int = 0
) -> Swing:
    orc.must_be_up("attack")
    return swing_of(orc, orc.weapon(weapon) if weapon else orc.wielded, advantage, disadvantage, modifier)


def swing_of(orc: Orc, weapon: Weapon, advantage: bool = False, disadvantage: bool = False, modifier: int = 0) -> Swing:
    """Strong aims a melee weapon and Sharp a ranged one. Damage adds neither."""
    when: When = "ranged" if weapon.ranged else "melee"
    bonus = orc.sharp if weapon.ranged else orc.strong
    for effect in orc.talents.giving("attack_with", when):
        bonus = max(bonus, orc.bonus(effect.ability or "strong"))
    printed = parse(weapon.damage)
    extra_damage = printed.modifier + orc.boost("damage_bonus", when)
    explode = bool(orc.talents.giving("explode", when))
    reroll_ones = bool(orc.talents.giving("reroll_ones", when))
    return Swing(
        weapon,
        when,
        with_edge(advantage, disadvantage or (weapon.ranged and orc.helmeted)),
        bonus + orc.boost("attack_bonus", when) + modifier,
        Damage(printed.count, printed.sides, extra_damage, explode, reroll_ones),
        Damage(1, printed.sides, 0, explode, reroll_ones) if weapon.cleave and printed.count else None,
        orc.boost("knockback", when),
    )
