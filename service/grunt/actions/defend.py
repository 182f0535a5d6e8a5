"""A foe attacks an orc."""

from typing import Annotated, Literal

from msgspec import Struct

from service.dice.d20 import D20, PLAIN, with_edge
from service.dice.damage import parse
from service.dice.source import Dice
from service.grunt.actions.aim import Aim
from service.grunt.actions.harm import Harm, after_armor, harm, piece_to_wear
from service.grunt.model.foes import Foe
from service.grunt.model.items import Armor
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules


class DefendResult(Harm, frozen=True, kw_only=True):
    """How an attack on an orc went."""

    outcome: Annotated[Literal["hit", "miss"], "Whether the attacker hit."]
    natural: Annotated[int, "The attacker's d20."]
    total: Annotated[int, "The d20 plus the attacker's `attack`, and any modifier."]
    needed: Annotated[int, "The total needed: the orc's Defense, and any talent."]
    critical: Annotated[bool, "Whether it was a natural 20 that hit."]
    retaliation: Annotated[int, "Damage dealt back to the attacker, else 0."]
    attacker: Annotated[Foe, "The changed attacker."]


class Defense(Struct, frozen=True):
    orc: Orc
    attacker: Foe
    d20: D20 = PLAIN
    wear: Armor | None = None
    modifier: int = 0
    ward: int = 0  # comes off the damage to the orc,
    attackers_ward: int = 0  # and this off a retaliation

    def aim(self, rules: Rules) -> Aim:
        return Aim(self.d20, self.attacker.attack + self.modifier, self.orc.full_defense, rules)

    def roll(self, dice: Dice, rules: Rules) -> DefendResult:
        orc, attacker, aim = self.orc, self.attacker, self.aim(rules)
        natural = aim.d20.roll(dice, "attack", aim.bonus)
        hit, critical = aim.outcome(natural) == "hit", aim.critical(natural)
        # Hit or miss, and even if this very blow drops the orc.
        retaliation = 0 if orc.down else orc.boost("retaliate")
        if retaliation:
            retaliation = after_armor(retaliation, self.attackers_ward)
            attacker = attacker.hurt(retaliation)
            orc = orc.with_kills(attacker.dead and not attacker.ally)
        if hit:
            damage = after_armor(parse(attacker.damage).roll(dice, "damage"), self.ward)
            harmed = harm(dice, orc, damage, critical, piece=self.wear)
        else:
            harmed = Harm(damage=0, taken=0, cheated_death=False, orc=orc)
        return DefendResult(
            outcome="hit" if hit else "miss",
            natural=natural,
            total=natural + aim.bonus,
            needed=aim.needed,
            critical=critical,
            damage=harmed.damage,
            taken=harmed.taken,
            retaliation=retaliation,
            wear=harmed.wear,
            cheated_death=harmed.cheated_death,
            orc=harmed.orc,
            attacker=attacker,
        )


def declare_defense(
    orc: Orc,
    attacker: Foe,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
    modifier: int = 0,
    wear: str | None = None,
) -> Defense:
    """An attack that the rules allow, ready to be rolled or to have its odds worked out."""
    attacker.must_be_alive()
    return Defense(orc, attacker, with_edge(advantage, disadvantage), piece_to_wear(orc, wear), modifier)
