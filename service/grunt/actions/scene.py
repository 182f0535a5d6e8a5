"""Those whom one attack can strike, as its blows fall."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from service.dice.damage import Damage
from service.dice.source import Dice
from service.grunt.actions.harm import after_armor, harm
from service.grunt.actions.swing import Cause, Hit
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc

Listing = Literal["target", "close", "nearby"]


class Fellow(Struct, frozen=True):
    """A fellow orc standing by the target."""

    orc: Annotated[Orc, "That orc."]


Bystander = Foe | Fellow


def standing(bystander: Bystander) -> bool:
    return not (bystander.dead if isinstance(bystander, Foe) else bystander.orc.down)


class Scene:
    """The target (place 0), then `close`, then `nearby`. `wards`, if any, come off the damage, place by place."""

    __slots__ = ("_close", "_wards", "everyone", "hits", "kills")

    def __init__(
        self, target: Foe, close: Sequence[Bystander], nearby: Sequence[Bystander], wards: Sequence[int]
    ) -> None:
        self.everyone: list[Bystander] = [target, *close, *nearby]
        self.hits: list[Hit] = []
        self.kills = 0
        self._close = len(close)
        self._wards = wards

    @property
    def close(self) -> tuple[Bystander, ...]:
        return tuple(self.everyone[1 : self._close + 1])

    @property
    def nearby(self) -> tuple[Bystander, ...]:
        return tuple(self.everyone[self._close + 1 :])

    def stray_victim(self, dice: Dice) -> int:
        places = [place for place, each in enumerate(self.everyone) if place and standing(each)]
        return places[dice.pick("stray", len(places))]

    def cleave(self, dice: Dice, die: Damage) -> None:
        """After a kill, a fresh die for each standing enemy in turn, until one of them lives."""
        for place, each in enumerate(self.everyone):
            is_enemy = place and isinstance(each, Foe) and not each.ally and not each.dead
            if is_enemy and not self.strike(dice, place, die.roll(dice, "cleave"), "cleave"):
                return

    def strike(self, dice: Dice, place: int, damage: int, cause: Cause) -> bool:
        """Deal the damage, and say whether it killed an enemy."""
        listed, index = self._listing(place)
        victim = self.everyone[place]
        if self._wards:
            damage = after_armor(damage, self._wards[place])
        if isinstance(victim, Foe):
            self.everyone[place] = foe = victim.hurt(damage)
            self.hits.append(Hit(list=listed, index=index, ref=foe.ref, cause=cause, damage=damage, killed=foe.dead))
            killed_enemy = foe.dead and not foe.ally
            self.kills += killed_enemy
            return killed_enemy
        harmed = harm(dice, victim.orc, damage)
        self.everyone[place] = Fellow(harmed.orc)
        self.hits.append(
            Hit(
                list=listed,
                index=index,
                ref=harmed.orc.ref,
                cause=cause,
                damage=damage,
                killed=harmed.orc.down,
                taken=harmed.taken,
                wear=harmed.wear,
                cheated_death=harmed.cheated_death,
            )
        )
        return False

    def _listing(self, place: int) -> tuple[Listing, int]:
        if place > self._close:
            return "nearby", place - self._close - 1
        return ("close", place - 1) if place else ("target", 0)
