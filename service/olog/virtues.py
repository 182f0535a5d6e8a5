"""The ten virtues, the modifier table, and the orc who holds some of them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from service.core.reference import Table, rolled_table
from service.core.refusal import Refusal

BASE_VALUE = 10

VIRTUES = {
    "ACU": ("Acumen", "Handiwork and practical wits."),
    "DIL": ("Diligence", "Care, watchfulness and focus."),
    "FOR": ("Fortitude", "Hardiness of body and mind."),
    "GRA": ("Grace", "Nimbleness and balance."),
    "MIG": ("Might", "Muscle, and knowing where to put it."),
    "PAS": ("Passion", "Zeal, and the pull it has on others."),
    "PRE": ("Presence", "Bearing: the impression made without trying."),
    "RES": ("Resolve", "Will, and staying the course."),
    "SAG": ("Sagacity", "Book learning and recall."),
    "WIT": ("Wit", "A fast mind and a ready tongue."),
}

MODIFIERS = {range(3, 6): -3, range(6, 8): -2, range(8, 11): -1, range(11, 14): 1, range(14, 17): 2, range(17, 19): 3}
MODIFIER_FOR = {total: modifier for totals, modifier in MODIFIERS.items() for total in totals}

TABLES = (
    rolled_table(
        "virtues",
        "Virtues",
        "olog",
        ({"id": id, "name": name, "description": words} for id, (name, words) in VIRTUES.items()),
    ),
    Table(
        "modifiers",
        "Virtue modifiers",
        "olog",
        tuple(
            {"faces": list(totals), "name": f"{modifier:+}", "modifier": modifier, "source": "olog"}
            for totals, modifier in MODIFIERS.items()
        ),
        die="3d6",
    ),
)


class Virtue(Struct, frozen=True):
    """A virtue that an orc holds."""

    id: Annotated[str, "Its abbreviation."]
    name: Annotated[str, "Its name."]
    modifier: Annotated[int, "From −3 to +3."]
    value: Annotated[int, "10 + 2 × modifier: the target of a check."]


def virtue(id: str, modifier: int) -> Virtue:
    return Virtue(id, VIRTUES[id][0], modifier, BASE_VALUE + 2 * modifier)


class OlogOrc(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """An OLOG orc. Send it back unchanged to any call that takes one."""

    name: Annotated[str | None, "Its name, if you gave one."] = None
    ref: Annotated[str | None, "Your own reference, untouched."] = None
    virtues: Annotated[tuple[Virtue, ...], "The virtues that it holds."]
    notes: Annotated[str | None, "Your own notes, untouched."] = None

    def __post_init__(self) -> None:
        ids = [held.id for held in self.virtues]
        for id in ids:
            if ids.count(id) > 1:
                raise Refusal("duplicate_virtue", f"{id} is listed twice. Keep one.")

    @property
    def called(self) -> str:
        return self.name or "the orc"

    def best_of(self, ids: Sequence[str]) -> Virtue | None:
        """The best of those held, even if it is a penalty."""
        return max((held for held in self.virtues if held.id in ids), key=lambda held: held.modifier, default=None)
