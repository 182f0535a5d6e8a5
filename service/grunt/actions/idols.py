"""Using an idol."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.model import limits
from service.grunt.model.items import Idol, find
from service.grunt.model.orc import Orc

WORKS_ON = 4


class IdolResult(Struct, frozen=True):
    """How the use of an idol went."""

    success: Annotated[bool, "Whether its effect happens."]
    weirdness: Annotated[int, "0 for no matching dice, 1 for doubles, 2 for triples, and so on."]
    idol: Annotated[Idol, "The idol used, with its effect. It is not used up."]
    orc: Annotated[Orc, "The orc, unchanged."]


class Rite(Struct, frozen=True):
    """An idol about to be used with `count` d6s."""

    orc: Orc
    idol: Idol
    count: int

    def works(self, face: int) -> bool:
        return face >= WORKS_ON - self.orc.boost("idol_bonus")

    def weirdness(self, largest_set: int) -> int:
        """Matching dice are weird whether or not the idol works."""
        return max(0, largest_set - 1 - self.orc.boost("less_weird"))

    def roll(self, dice: Dice) -> IdolResult:
        faces = dice.roll("idol", self.count, 6)
        return IdolResult(self.works(max(faces)), self.weirdness(_largest_set(faces)), self.idol, self.orc)


def idols_of(orc: Orc) -> tuple[Idol, ...]:
    """Its idols, and then its staffs as idols."""
    return (*orc.idols, *[Idol(each.id, each.name, each.source, each.effect) for each in orc.weapons if each.idol])


def most_dice(orc: Orc) -> int:
    return orc.ego + orc.boost("idol_dice")


def declare_rite(orc: Orc, idol: str | None = None, count: int | None = None, supplied: int = 0) -> Rite:
    """With no `count`, roll as many dice as were supplied, else as many as the orc may."""
    orc.must_be_up("use an idol")
    held = idols_of(orc)
    if not held:
        raise Refusal("not_carried", "The orc holds no idol or staff. Give it one first.")
    chosen = find(held, idol, "idol") if idol else held[0]
    most = most_dice(orc)
    count = count or min(supplied or most, limits.IDOL_DICE)
    if not 1 <= count <= most:
        detail = f"With Ego {orc.ego} this orc's idol dice are limited to {most}. Roll no more, or raise its Ego."
        raise Refusal("too_many_dice", detail)
    return Rite(orc, chosen, count)


def _largest_set(faces: Iterable[int]) -> int:
    return max(Counter(faces).values())
