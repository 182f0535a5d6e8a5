"""A night's rest. The game prints no healing and no death, so this is a house rule, after Knave's."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct, structs

from service.dice.damage import Damage
from service.dice.source import Dice
from service.grunt.actions.saves import Save
from service.grunt.model.orc import Orc

HEALING_DIE = 8


class Night(Struct, frozen=True):
    """How one orc's night went."""

    outcome: Annotated[Literal["rested", "got_up", "died"], "Only an orc who was down gets up or dies."]
    healed: Annotated[int, "The HP that it regained."]


class RestResult(Struct, frozen=True):
    """A warband in the morning."""

    orcs: Annotated[tuple[Orc, ...], "The living, healed, in order."]
    dead: Annotated[tuple[Orc, ...], "Those who were down and did not get up, with their gear."]
    nights: Annotated[tuple[Night, ...], "One for each orc sent, in order."]


def rest(dice: Dice, orcs: Sequence[Orc], safe: bool = False) -> RestResult:
    """An orc who is down lives on a Strong save. The living regain d8 + Strong + level, or all of it when `safe`."""
    living, dead, nights = [], [], []
    for orc in orcs:
        if orc.down and not Save(orc, "strong").roll(dice).success:
            dead.append(orc)
            nights.append(Night("died", 0))
            continue
        healed = orc.max_hp - orc.hp
        if healed and not safe:
            healed = min(healed, Damage(1, HEALING_DIE, orc.strong + orc.level).roll(dice, "heal"))
        living.append(structs.replace(orc, hp=orc.hp + healed))
        nights.append(Night("got_up" if orc.down else "rested", healed))
    return RestResult(tuple(living), tuple(dead), tuple(nights))
