"""An orc attacks a group of lesser enemies as one target."""

from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.actions.aim import Aim
from service.grunt.actions.scene import Bystander, Scene
from service.grunt.actions.swing import Hit, Swing, SwingResult
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules


class GroupAttackResult(SwingResult, frozen=True):
    """How an attack on a group went."""

    group: Annotated[tuple[Foe, ...], "The survivors."]
    slain: Annotated[tuple[Foe, ...], "Its dead, at 0 HP."]
    nearby: Annotated[tuple[Bystander, ...], "Those Nearby, changed."]


class GroupAttack(Struct, frozen=True):
    orc: Orc
    group: tuple[Foe, ...]
    swing: Swing
    nearby: tuple[Bystander, ...] = ()
    surname: str | None = None
    wards: tuple[int, ...] = ()

    def check(self, distance: int) -> None:
        """Refuse it unless the rules allow it from so many feet."""
        if len(self.group) > limits.GROUP:
            raise Refusal("bad_group", f"A group is at most {limits.GROUP}, not {len(self.group)}. Split it.")
        if distance > CLOSE:
            raise Refusal("out_of_range", f"A group must be Close, within {CLOSE} ft, not {distance}. Move in.")
        for foe in self.group:
            check_member(foe, self.orc)

    def aim(self, rules: Rules) -> Aim:
        """Mean Defense plus HD, unrounded: 12.5 needs 13. Nothing strays."""
        size = len(self.group)
        defense = sum([foe.defense for foe in self.group])
        hd = sum([foe.hd or 0 for foe in self.group]) * (size if rules.group_hd == "total" else 1)
        return Aim(self.swing.d20, self.swing.bonus, -(-(defense + hd) // size), rules)

    def slays(self, damage: int) -> int:
        """Each point kills one, and the excess is lost."""
        return min(damage, len(self.group))

    def cleaves_after(self, slain: int) -> bool:
        """An axe that has killed adds its die once, if any are left."""
        return 0 < slain < len(self.group)

    def roll(self, dice: Dice, rules: Rules) -> GroupAttackResult:
        swing, aim = self.swing, self.aim(rules)
        natural = aim.d20.roll(dice, "attack", aim.bonus)
        outcome = aim.outcome(natural)
        damage = swing.damage.roll(dice, "damage") if outcome == "hit" else 0
        fallen = by_the_blow = self.slays(damage)
        beyond = Scene(self.group[0], (), self.nearby, self.wards)
        if swing.cleave and self.cleaves_after(fallen):
            fallen = self.slays(fallen + swing.cleave.roll(dice, "cleave"))
        elif swing.cleave and fallen:  # none are left, so the die goes on to those Nearby
            beyond.cleave(dice, swing.cleave)
        kills = fallen + beyond.kills
        orc = swing.reward(self.orc, natural, outcome == "hit", kills, self.group[0].name, self.surname)
        slain = self.group[:fallen]
        hits = [
            Hit(
                list="group",
                index=index,
                ref=foe.ref,
                cause="attack" if index < by_the_blow else "cleave",
                damage=1,
                killed=True,
            )
            for index, foe in enumerate(slain)
        ]
        return GroupAttackResult(
            outcome=outcome,
            natural=natural,
            total=natural + aim.bonus,
            needed=aim.needed,
            damage=damage,
            kills=kills,
            knockback=swing.knockback if outcome == "hit" else 0,
            healed=orc.hp - self.orc.hp,
            surname_earned=orc.surname != self.orc.surname,
            hits=(*hits, *beyond.hits),
            orc=orc,
            group=self.group[fallen:],
            slain=tuple([structs.replace(foe, hp=0) for foe in slain]),
            nearby=beyond.nearby,
        )


def lesser(foe: Foe, orc: Orc) -> bool:
    return foe.rabble or 2 * foe.hit_dice <= orc.level


def check_member(foe: Foe, orc: Orc) -> None:
    foe.must_be_alive()
    if foe.ally:
        raise Refusal("bad_group", f"'{foe.called}' is an ally, and a group is of enemies. Take it out.")
    if not lesser(foe, orc):
        size = f"has {foe.hd} HD" if foe.hd else f"counts as {foe.hit_dice} HD with its {foe.hp} HP"
        raise Refusal(
            "bad_group",
            f"'{foe.called}' {size}, more than half the orc's level of {orc.level}. "
            "Attack it alone, or mark it as rabble.",
        )
