"""What an attack roll means, whoever makes it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from service.dice.d20 import D20
from service.dice.odds import share_of
from service.grunt.model.rules import Rules

Outcome = Literal["hit", "miss", "stray"]


class Aim(Struct, frozen=True):
    """An attack roll before it is made. A total under `needed` but within `margin` of it strays."""

    d20: D20
    bonus: int
    needed: int
    rules: Rules
    margin: int = 0

    def outcome(self, natural: int) -> Outcome:
        """A tie hits, and no natural roll is automatic unless the table says so."""
        total = natural + self.bonus
        if total >= self.needed or (natural == 20 and self.rules.natural_20_hits):
            return "hit"
        return "stray" if total >= self.needed - self.margin else "miss"

    def critical(self, natural: int) -> bool:
        return natural == 20 and self.outcome(natural) == "hit"

    def chance(self, outcome: Outcome) -> Fraction:
        return share_of(self.d20.spread(), lambda natural: self.outcome(natural) == outcome)
