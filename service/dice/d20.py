"""The d20, alone or as the higher or lower of two."""

from collections import Counter
from fractions import Fraction
from itertools import product

from msgspec import Struct

from service.dice.odds import Spread
from service.dice.source import Dice


class D20(Struct, frozen=True):
    count: int = 1
    highest: bool = True

    def roll(self, dice: Dice, purpose: str, modifier: int = 0) -> int:
        """The natural roll: the face kept."""
        if self.count == 1 and dice.log is None:  # as in nearly every turn of a trial
            return dice.draw(purpose, 1, 20)[0]
        return dice.keep(purpose, self.count, 20, 1, self.highest, modifier)

    def spread(self) -> Spread:
        ways = Counter(map(max if self.highest else min, product(range(1, 21), repeat=self.count)))
        return {natural: Fraction(count, 20**self.count) for natural, count in ways.items()}


PLAIN, HIGHER, LOWER = D20(), D20(2, highest=True), D20(2, highest=False)


def with_edge(advantage: bool, disadvantage: bool, *, low_is_better: bool = False) -> D20:
    """Advantage keeps the better of two dice and disadvantage the worse. Together they cancel."""
    if advantage == disadvantage:
        return PLAIN
    return HIGHER if advantage != low_is_better else LOWER
