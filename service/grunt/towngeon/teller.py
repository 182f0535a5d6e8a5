"""Rolls on the tables, and fills in their slots. `tables/entries.py` lists the slots."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from service.dice.source import Dice

Line = TypeVar("Line", bound=str | tuple[object, ...])

_SLOT = re.compile(r"\{(\w+)\}")
_OPENING_SLOT = re.compile(r"(?:^|(?<=[.!?] ))\{(\w+)\}")


class Mention(NamedTuple):
    """A place, as the text of another names it."""

    id: str
    words: str


class Teller:
    """Each table is rolled with a dice purpose of its own, so that a new line in one moves nothing in another."""

    def __init__(self, dice: Dice, words: Mapping[str, str], places: Mapping[str, Mention]) -> None:
        self._dice, self._words, self._places = dice, words, places

    def knowing(self, **words: str) -> "Teller":
        return Teller(self._dice, {**self._words, **words}, self._places)

    def inside(self, place: str, **places: Mention) -> "Teller":
        """A place does not send anyone to itself."""
        elsewhere = {slot: each for slot, each in {**self._places, **places}.items() if each.id != place}
        return Teller(self._dice, self._words, elsewhere)

    def place(self, slot: str) -> Mention:
        return self._places[slot]

    def roll(self, purpose: str, table: Sequence[Line]) -> Line:
        return next(self.deal(purpose, table))

    def deal(self, purpose: str, table: Sequence[Line]) -> Iterator[Line]:
        """The lines that fit this town, in a rolled order."""
        left = list(table)
        while left:
            line = left.pop(self._dice.pick(purpose, len(left)))
            if self._fits(line):
                yield line

    def tell(self, purpose: str, table: Sequence[str]) -> str:
        return self.fill(self.roll(purpose, table))

    def fill(self, text: str) -> str:
        opened = _OPENING_SLOT.sub(lambda slot: capital(self._word(slot[1])), text)
        return _SLOT.sub(lambda slot: self._word(slot[1]), opened)

    def _word(self, slot: str) -> str:
        name = slot.lower()
        word = self._places[name].words if name in self._places else self._words[name]
        return word.upper() if slot.isupper() else word

    def _fits(self, line: str | tuple[object, ...]) -> bool:
        """Each slot can be filled, and no two mean the same place."""
        slots = set(_SLOT.findall(str(line).lower()))
        named = [self._places[slot] for slot in slots if slot in self._places]
        return len(set(named)) == len(named) and all(slot in self._places or slot in self._words for slot in slots)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
