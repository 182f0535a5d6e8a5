"""Rolling an OLOG orc."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.olog.virtues import MODIFIER_FOR, VIRTUES, OlogOrc, Virtue, virtue

VIRTUE_ROLLS = 5

_IDS = tuple(VIRTUES)


class RolledVirtue(Struct, frozen=True):
    """A virtue as it was rolled."""

    id: Annotated[str, "Its abbreviation."]
    copies: Annotated[int, "How many of the five d10s gave it."]
    sum: Annotated[int, "The best three of its d6s."]
    modifier: Annotated[int, "What that sum gives."]


class Creation(Struct, frozen=True):
    orc: Annotated[OlogOrc, "The orc, after erasing."]
    rolled: Annotated[tuple[RolledVirtue, ...], "Its virtues before erasing, in order of first appearance."]
    erased: Annotated[str, "The id of the virtue erased. To choose, repeat the request with its seed and `erase`."]
    may_reroll: Annotated[bool, "Whether its modifiers add up to less than 0."]
    rerolls: Annotated[int, "How many orcs `reroll` threw away first."]


def roll_orc(dice: Dice, name: str | None = None, erase: str | None = None, reroll: bool = False) -> Creation:
    """`erase` applies to the set that is kept, so choosing one never changes which set that is."""
    rolled, rerolls = _roll_virtues(dice), 0
    while reroll and _may_reroll(_without(rolled, _lowest(rolled))):
        rolled, rerolls = _roll_virtues(dice), rerolls + 1
    erased = erase or _lowest(rolled)
    kept = _without(rolled, erased)
    if len(kept) == len(rolled):
        ids = ", ".join(each.id for each in rolled)
        detail = f"{erased} was not rolled with seed '{dice.seed}'. Send that seed and erase one of: {ids}."
        raise Refusal("virtue_not_rolled", detail)
    return Creation(OlogOrc(name=name, virtues=kept), rolled, erased, _may_reroll(kept), rerolls)


def _lowest(rolled: Sequence[RolledVirtue]) -> str:
    return min(rolled, key=lambda each: each.modifier).id


def _without(rolled: Sequence[RolledVirtue], erased: str) -> tuple[Virtue, ...]:
    return tuple([virtue(each.id, each.modifier) for each in rolled if each.id != erased])


def _may_reroll(kept: Sequence[Virtue]) -> bool:
    return sum([each.modifier for each in kept]) < 0


def _roll_virtues(dice: Dice) -> tuple[RolledVirtue, ...]:
    """Each unique virtue gets 3d6, plus a die for each extra copy, and keeps the best three."""
    faces = dice.roll("virtues", VIRTUE_ROLLS, len(_IDS))
    rolled = []
    for face in dict.fromkeys(faces):
        id, copies = _IDS[face - 1], faces.count(face)
        total = dice.keep(id, 2 + copies, 6, keep=3, highest=True)
        rolled.append(RolledVirtue(id, copies, total, MODIFIER_FOR[total]))
    return tuple(rolled)
