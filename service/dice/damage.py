"""Damage dice: their notation, their roll and their exact spread."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from service.dice.odds import Spread, exploding_sum, mapped, plain_sum
from service.dice.source import Dice, signed

MAX_MODIFIER = 999

# Up to 20d20 or 4d100, with numbers to add before or after; or a whole number. The spec publishes this same pattern.
# It reads what books and VTT templates print: any dash, `+ -1`, `d%`, and the German `W`.
_GAP, _SIGN, _FLAT = r"[ \t\u00a0\u2000-\u200a\u202f\u3000]*", r"[-+\u2010-\u2014\u2212]", "[0-9]{1,3}"
_DICE = (
    rf"(?:(?:[1-9]|1[0-9]|20){_GAP})?[dDwW]{_GAP}(?:[1-9]|1[0-9]|20)|(?:[1-4]{_GAP})?[dDwW]{_GAP}(?:[1-9][0-9]?|100|%)"
)
_BEFORE, _AFTER = rf"{_SIGN}?{_FLAT}{_GAP}\+{_GAP}", rf"{_GAP}(?:{_SIGN}{_GAP}){{1,2}}{_FLAT}"
NOTATION = rf"^{_GAP}(?:(?:{_BEFORE})?(?:{_DICE})(?:{_AFTER}){{0,3}}|{_FLAT}){_GAP}$"

_USUAL_SPELLING = str.maketrans({"w": "d", "%": "100", **dict.fromkeys("‐‑‒–—−", "-")})
_TERM = re.compile(r"([-+]*)(?:(\d*)d(\d+)|(\d+))")


class Damage(Struct, frozen=True):
    """`count` dice plus `modifier`, and never less than 0."""

    count: int
    sides: int
    modifier: int
    explode: bool = False
    reroll_ones: bool = False

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        twists = ("r1" if self.rerolls(1) else "") + ("x" if self.explodes(self.sides) else "")
        return f"{self.count}d{self.sides}{twists}{signed(self.modifier)}"

    def rerolls(self, face: int) -> bool:
        """Once for each die: the new face stands."""
        return self.reroll_ones and face == 1

    def explodes(self, face: int) -> bool:
        """Only a 6, and only on a d6."""
        return self.explode and face == self.sides == 6

    def dealt(self, pips: int) -> int:
        return max(0, pips + self.modifier)

    def roll(self, dice: Dice, purpose: str) -> int:
        if not self.count:
            return self.dealt(0)
        faces = bytearray(dice.draw(purpose, self.count, self.sides))
        dropped = self._roll_on(dice, purpose, faces) if self.explode or self.reroll_ones else ()
        pips = sum(faces) - len(dropped)  # only 1s are dropped
        if dice.log is not None:
            dice.record(purpose, str(self), self.sides, faces, dropped, pips + self.modifier)
        return self.dealt(pips)

    def _roll_on(self, dice: Dice, purpose: str, faces: bytearray) -> list[int]:
        """Read the faces left to right, appending each reroll or explosion. Gives the indexes of those rerolled."""
        dropped: list[int] = []
        replacements: list[int] = []
        for index, face in enumerate(faces):  # the loop also visits the faces that it appends
            if self.rerolls(face) and index not in replacements:
                dropped.append(index)
                replacements.append(len(faces))
            elif not self.explodes(face):
                continue
            faces += dice.draw(purpose, 1, self.sides)
        return dropped

    def spread(self, exact_to: int = 0) -> Spread:
        """The chance of each damage. Exploding dice are exact up to `exact_to`: see `exploding_sum`."""
        faces = range(1, self.sides + 1)
        die = Counter(second if self.rerolls(first) else first for first in faces for second in faces)
        if not self.count:
            pips = {0: Fraction(1)}
        elif self.explodes(self.sides):
            pips = exploding_sum(die, self.count, self.sides, exact_to - self.modifier)
        else:
            pips = plain_sum(die, self.count)
        return mapped(pips, self.dealt)


@lru_cache(maxsize=256)
def parse(notation: str) -> Damage:
    """Read text that matches `NOTATION`."""
    count = sides = modifier = 0
    for signs, dice, faces, flat in _TERM.findall("".join(notation.lower().translate(_USUAL_SPELLING).split())):
        if flat:
            modifier += int(flat) * (-1) ** signs.count("-")
        else:
            count, sides = int(dice or 1), int(faces)
    return Damage(count, sides, modifier)
