"""Where everyone stands in a whole fight: on a line, measured in feet."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc

Sheet = TypeVar("Sheet", Orc, Foe)


class Fighter(Struct, Generic[Sheet], eq=False):
    """An orc or a foe, as it is now and where it stands."""

    index: int
    sheet: Sheet
    at: int

    def gap_to(self, other: "Anyone") -> int:
        return abs(other.at - self.at)

    def first_within(self, feet: int, others: Sequence["Someone"]) -> "Someone | None":
        for other in others:
            if abs(other.at - self.at) <= feet:
                return other
        return None

    def close_in(self, other: "Anyone", reach: int, most: int) -> int:
        """Move until the other is within `reach`, but no further than `most`. Gives the feet moved."""
        short = abs(other.at - self.at) - reach
        if short <= 0:
            return 0
        feet = min(short, most)
        self.at += feet if other.at > self.at else -feet
        return feet

    def push(self, other: "Anyone", feet: int) -> None:
        other.at += feet if other.at >= self.at else -feet


Anyone = Fighter[Orc] | Fighter[Foe]
Someone = TypeVar("Someone", Fighter[Orc], Fighter[Foe])


class Ranks(Generic[Sheet]):
    """One side: all of it, and those still standing, both in the order given."""

    __slots__ = ("everyone", "standing")

    def __init__(self, sheets: Sequence[Sheet], at: int) -> None:
        self.everyone: list[Fighter[Sheet]] = [Fighter(index, sheet, at) for index, sheet in enumerate(sheets)]
        self.standing: list[Fighter[Sheet]] = [fighter for fighter in self.everyone if fighter.sheet.hp]

    def update(self, index: int, sheet: Sheet) -> None:
        fighter = self.everyone[index]
        fighter.sheet = sheet
        if not sheet.hp:
            self.standing.remove(fighter)

    def besides(self, fighter: Fighter[Sheet]) -> list[Fighter[Sheet]]:
        """The others who are standing."""
        others = self.standing.copy()
        others.remove(fighter)
        return others
