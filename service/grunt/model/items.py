"""Weapons, armor, tools and idols: what they are, and how one is found among others."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Struct

from service.core.names import did_you_mean, fold
from service.core.reference import Source
from service.core.refusal import Refusal
from service.grunt.model.powers import GearEffect

CLOSE = 5  # feet
NEARBY = 60

ALIASES = {"axe": "battleaxe", "improvisedarmor": "improvised", "lightarmor": "light", "heavyarmor": "heavy"}

Slot = Literal["set", "shield", "helmet"]
ItemId = Annotated[str, "Its id. Where two share one, it means the first."]
DisplayName = Annotated[str, "Its display name."]
Origin = Annotated[Source, "`grunt` if the game prints it, `house` if we wrote it, `custom` if you did."]
Description = Annotated[str | None, "What it is or does, in words."]
Effects = Annotated[
    tuple[GearEffect, ...] | None, "What it does in an encounter. Absent, it is as the `gear_effects` table says."
]


class Weapon(Struct, frozen=True, omit_defaults=True):
    """A weapon. A house weapon's description is a trick for the GM to judge, and changes no roll."""

    id: ItemId
    name: DisplayName
    damage: Annotated[str, "Its damage, such as `2d6`."]
    hands: Annotated[int, "1 or 2. A shield gives nothing while two are in use."]
    range: Annotated[int, "Its reach in feet. Over 5 is ranged."]
    cleave: Annotated[bool, "Whether a kill carries one damage die on to the next enemy."]
    idol: Annotated[bool, "Whether it also counts as an idol, as the Crooked Staff does."]
    source: Origin
    description: Description = None
    effect: Annotated[str | None, "What it does when used as an idol."] = None

    @property
    def ranged(self) -> bool:
        return self.range > CLOSE

    @property
    def fists(self) -> bool:
        return self.id == "unarmed" and self.source != "custom"


class Armor(Struct, frozen=True, omit_defaults=True):
    """A piece of armor."""

    id: ItemId
    name: DisplayName
    slot: Annotated[Slot, "Where it is worn. A `shield` takes a hand; a `helmet` hinders Sharp."]
    reduction: Annotated[int, "Damage that it stops."]
    quality: Annotated[int, "Wear that it can still take. At 0 it is broken."]
    heavy: Annotated[bool, "Whether it halves movement."]
    source: Origin
    description: Description = None


class Tool(Struct, frozen=True, omit_defaults=True):
    """A tool."""

    id: ItemId
    name: DisplayName
    source: Origin
    description: Description = None
    kind: Annotated[
        Literal["tool"] | None, "Set on homebrew that `/gear` lists as dropped, so that it can be taken."
    ] = None
    effects: Effects = None


class Idol(Struct, frozen=True, omit_defaults=True):
    """An idol."""

    id: ItemId
    name: DisplayName
    source: Origin
    effect: Annotated[str | None, "What happens when it works."] = None
    description: Description = None
    kind: Annotated[
        Literal["idol"] | None, "Set on homebrew that `/gear` lists as dropped, so that it can be taken."
    ] = None
    effects: Effects = None


UNARMED = Weapon(
    id="unarmed",
    name="Unarmed",
    damage="1d3",
    hands=1,
    range=CLOSE,
    cleave=False,
    idol=False,
    source="house",
    description="Grab instead of hurting: the foe stays put until it breaks free.",
)

Item = Weapon | Armor | Tool | Idol
AnyItem = TypeVar("AnyItem", bound=Item)


class NotCarried(Refusal):
    """Finding the nearest name is slow, and a request can hold a hundred of these, so it waits until it is read."""

    def __init__(self, kind: str, wanted: str, items: Sequence[Item]) -> None:
        super().__init__("not_carried", f"The orc has no {kind} '{wanted}'.")
        self._wanted, self._ids = wanted, dict.fromkeys(item.id for item in items)

    @property
    def detail(self) -> str:
        return super().detail + (did_you_mean(self._wanted, self._ids) or f" It has: {', '.join(self._ids) or 'none'}.")


def find(items: Sequence[AnyItem], wanted: str, kind: str) -> AnyItem:
    """The first item with this id, else with this name, else the first that answers to it in any spelling."""
    for item in items:
        if item.id == wanted:
            return item
    for item in items:
        if item.name == wanted:
            return item
    folded = fold(wanted)
    for spelling in (folded, ALIASES[folded]) if folded in ALIASES else (folded,):
        for item in items:
            if spelling in (fold(item.id), fold(item.name)):
                return item
    raise NotCarried(kind, wanted, items)
