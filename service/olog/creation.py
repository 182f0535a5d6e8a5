"""Rolling an OLOG orc."""

from typing import Annotated

from msgspec import Struct

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.olog.virtues import MODIFIER_FOR, VIRTUES, OlogOrc, virtue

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
    if erase and reroll:
        raise Refusal("conflicting_options", "A reroll brings new virtues, so send erase or reroll, not both.")
    rerolls = 0
    while True:
        rolled = _roll_virtues(dice)
        erased = erase or min(rolled, key=lambda each: each.modifier).id
        kept = tuple([virtue(each.id, each.modifier) for each in rolled if each.id != erased])
        if len(kept) == len(rolled):
            ids = ", ".join(each.id for each in rolled)
            detail = f"{erased} was not rolled with seed '{dice.seed}'. Send that seed and erase one of: {ids}."
            raise Refusal("virtue_not_rolled", detail)
        may_reroll = sum([each.modifier for each in kept]) < 0
        if not (reroll and may_reroll):
            return Creation(OlogOrc(name=name, virtues=kept), rolled, erased, may_reroll, rerolls)
        rerolls += 1


def _roll_virtues(dice: Dice) -> tuple[RolledVirtue, ...]:
    """Each unique virtue gets 3d6, plus a die for each extra copy, and keeps the best three."""
    faces = dice.roll("virtues", VIRTUE_ROLLS, len(_IDS))
    rolled = []
    for face in dict.fromkeys(faces):
        id, copies = _IDS[face - 1], faces.count(face)
        total = dice.keep(id, 2 + copies, 6, keep=3, highest=True)
        rolled.append(RolledVirtue(id, copies, total, MODIFIER_FOR[total]))
    return tuple(rolled)
