"""Virtues in play: checks and derived stats."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from service.dice.d20 import PLAIN
from service.dice.odds import SuccessChances, chance, share_of
from service.dice.source import Dice
from service.olog.rules import Rules
from service.olog.virtues import BASE_VALUE, OlogOrc

Modifier = Annotated[int, "The modifier of the virtue that applied, else 0."]
Applying = Annotated[Sequence[str], "The virtues that apply. The best that the orc holds is used."]
Applied = Annotated[str | None, "The id of the virtue that applied, if any did."]


class CheckResult(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """How a virtue check went."""

    success: Annotated[bool, "Whether it passed."]
    natural: Annotated[int, "The d20."]
    target: Annotated[int, "The virtue value, or 10 with no virtue, plus the request's `modifier`."]
    modifier: Modifier
    virtue: Applied = None
    orc: Annotated[OlogOrc, "The orc, unchanged."]


class CheckOdds(Struct, frozen=True):
    """The exact odds of a virtue check."""

    chances: Annotated[SuccessChances, "The chance of passing."]


class Check(Struct, frozen=True):
    rules: Rules
    orc: OlogOrc
    virtues: Sequence[str] = ()
    modifier: int = 0  # the GM's, beside the virtue's

    @property
    def target(self) -> int:
        best = self.orc.best_of(self.virtues)
        return (best.value if best else BASE_VALUE) + self.modifier

    def passes(self, natural: int) -> bool:
        return natural <= self.target if self.rules.check_ties else natural < self.target

    def roll(self, dice: Dice) -> CheckResult:
        natural = PLAIN.roll(dice, "check")
        modifier, id = _applied(self.orc, self.virtues)
        return CheckResult(
            success=self.passes(natural),
            natural=natural,
            target=self.target,
            modifier=modifier,
            virtue=id,
            orc=self.orc,
        )

    def odds(self) -> CheckOdds:
        return CheckOdds(SuccessChances(chance(share_of(PLAIN.spread(), self.passes))))


class Stat(Struct, frozen=True):
    """A derived stat, and the virtues that can apply to it."""

    name: Annotated[str, "What you call it."]
    virtues: Applying
    base: Annotated[int, "Its value before the modifier."] = 0


class DerivedStat(Struct, frozen=True, omit_defaults=True):
    """A stat worked out from virtues."""

    name: Annotated[str, "The name that you gave it."]
    value: Annotated[int, "`base` + `modifier`."]
    modifier: Modifier
    virtue: Applied = None


class DeriveResult(Struct, frozen=True):
    """An orc's derived stats."""

    stats: Annotated[tuple[DerivedStat, ...], "Each stat, in order."]
    orc: Annotated[OlogOrc, "The orc, unchanged."]


def derive(orc: OlogOrc, stats: Sequence[Stat]) -> DeriveResult:
    derived = []
    for stat in stats:
        modifier, id = _applied(orc, stat.virtues)
        derived.append(DerivedStat(stat.name, stat.base + modifier, modifier, id))
    return DeriveResult(tuple(derived), orc)


def _applied(orc: OlogOrc, virtues: Sequence[str]) -> tuple[int, str | None]:
    best = orc.best_of(virtues)
    return (best.modifier, best.id) if best else (0, None)
