"""Saves, an orc's and a foe's."""

from fractions import Fraction
from typing import Annotated

from msgspec import Struct

from service.core.refusal import Refusal
from service.dice.d20 import D20, PLAIN, with_edge
from service.dice.odds import share_of
from service.dice.source import Dice
from service.grunt.model.foes import Foe
from service.grunt.model.orc import ABILITY_DEFENSE, Orc
from service.grunt.model.talents import Ability, Task


class Save(Struct, frozen=True):
    """A d20 strictly under Ability Defense. A modifier moves that target, so a plus always helps."""

    orc: Orc
    ability: Ability
    task: Task | None = None
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0

    @property
    def under(self) -> int:
        return _under(self.orc.bonus(self.ability) + self.modifier)

    @property
    def d20(self) -> D20:
        gifted = any(
            effect.ability in (None, self.ability) and (effect.tasks is None or self.task in effect.tasks)
            for effect in self.orc.talents.giving("save_advantage")
        )
        hindered = self.ability == "sharp" and self.orc.helmeted
        return with_edge(self.advantage or gifted, self.disadvantage or hindered, low_is_better=True)

    def succeeds(self, natural: int) -> bool:
        return _saves(natural, self.under)

    def roll(self, dice: Dice) -> "SaveResult":
        natural = self.d20.roll(dice, "save")
        return SaveResult(self.succeeds(natural), natural, self.under, self.ability, self.orc)

    def chance(self) -> Fraction:
        return share_of(self.d20.spread(), self.succeeds)


class SaveResult(Struct, frozen=True):
    """How a save went."""

    success: Annotated[bool, "Whether the orc saved."]
    natural: Annotated[int, "The d20 that counted."]
    under: Annotated[int, "What it had to be under: the Ability Defense, plus any modifier."]
    ability: Annotated[Ability, "The ability tested."]
    orc: Annotated[Orc, "The orc, unchanged."]


class MoraleResult(Struct, frozen=True, omit_defaults=True):
    """How a foe's morale save went."""

    flees: Annotated[bool, "Whether it runs."]
    total: Annotated[int, "The 2d6, which must beat its morale."]
    target: Annotated[Foe, "The foe, unchanged."]
    orc: Annotated[Orc | None, "The orc who forced the save, if one did."] = None


def foe_save(dice: Dice, foe: Foe) -> tuple[bool, int, int]:
    """Whether it saves, its d20, and what that had to be under. It has no abilities, so its HD are the bonus."""
    natural, under = PLAIN.roll(dice, "save"), _under(foe.hit_dice)
    return _saves(natural, under), natural, under


def _under(bonus: int) -> int:
    return ABILITY_DEFENSE + bonus


def _saves(natural: int, under: int) -> bool:
    return natural < under


def must_be_terrifying(orc: Orc, advice: str) -> None:
    orc.must_be_up("force a morale save")
    if not orc.talents.giving("force_morale"):
        raise Refusal("talent_needed", f"Forcing a morale save takes the 'terror' talent. {advice}")


def morale(dice: Dice, target: Foe, orc: Orc | None = None) -> MoraleResult:
    """The GM may call for morale at any time; an orc needs the talent."""
    if orc:
        must_be_terrifying(orc, "Leave out orc if the GM calls for it.")
    target.must_be_alive()
    total = dice.keep("morale", 2, 6, keep=2, highest=True)
    return MoraleResult(total > target.morale, total, target, orc)
