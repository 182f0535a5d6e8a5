"""What tools, idols and spells do, as data over a closed set, so that printed, house and homebrew ones work alike."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from service.core.refusal import Refusal

Ability = Literal["strong", "sharp", "ego"]
PowerKind = Literal["harm", "heal", "condition", "push", "scare", "trap", "fire"]
ConditionId = Literal["held", "blinded", "hardened", "frenzied", "shrouded"]
Whom = Literal["friends", "enemies"]

HARDENING = 3


class Kind(Struct, frozen=True):
    """A kind of effect, and the settings that it reads."""

    description: str
    takes: tuple[str, ...] = ()


class ConditionKind(Struct, frozen=True):
    name: str
    description: str
    boon: bool


CONDITIONS: dict[ConditionId, ConditionKind] = {
    "held": ConditionKind("Held", "Cannot move, attacks with disadvantage, and is attacked with advantage.", False),
    "blinded": ConditionKind("Blinded", "Attacks with disadvantage.", False),
    "hardened": ConditionKind("Hard as steel", f"Takes {HARDENING} less from each blow or blast.", True),
    "frenzied": ConditionKind("Frenzied", "Attacks with advantage.", True),
    "shrouded": ConditionKind("Shrouded", "Is attacked with disadvantage.", True),
}

_AREA = ("range", "radius", "only")

POWER_KINDS: dict[PowerKind, Kind] = {
    "harm": Kind("Deals damage, rolled once for all. Armor counts.", ("amount", "save", *_AREA)),
    "heal": Kind("Restores HP, and gets a downed orc up.", ("amount", *_AREA)),
    "condition": Kind("Gives a condition for some rounds.", ("condition", "rounds", "save", *_AREA)),
    "push": Kind("Throws its victims away from the user.", ("feet", "save", *_AREA)),
    "scare": Kind("Foes test their morale, and flee if it fails.", ("range", "radius")),
    "trap": Kind(
        "Lies in wait until an enemy steps in, who stops there and takes the damage and any condition.",
        ("amount", "condition", "rounds", "range", "radius"),
    ),
    "fire": Kind(
        "Burns for some rounds, harming anyone caught in it, or who walks in, or ends its side's turn there.",
        ("amount", "rounds", "range", "radius"),
    ),
}


class GearEffect(Struct, frozen=True, omit_defaults=True):
    """One thing that a tool, an idol or a spell does in an encounter."""

    kind: Annotated[PowerKind, "Which effect: see the `gear_kinds` table."]
    amount: Annotated[str | None, "Its damage or healing, such as `1d6`."] = None
    condition: Annotated[ConditionId | None, "The condition that it gives."] = None
    rounds: Annotated[int | None, "How long the condition or the fire lasts."] = None
    feet: Annotated[int | None, "How far it pushes."] = None
    range: Annotated[int, "How far off it can be aimed, in feet. At 0 it falls on the user, or around it."] = 0
    radius: Annotated[int, "It takes in everyone within this many feet."] = 0
    only: Annotated[Whom | None, "The only ones that it touches."] = None
    save: Annotated[Ability | None, "The save that avoids it."] = None

    @property
    def helps(self) -> bool:
        return self.kind == "heal" or (self.condition is not None and CONDITIONS[self.condition].boon)

    @property
    def in_words(self) -> str:
        """Such as "1d6 damage: all within 5 ft of a mark up to 30 ft off."."""
        lasting = f"for {self.rounds} round{'' if self.rounds == 1 else 's'}"
        state = f"{CONDITIONS[self.condition].name} {lasting}" if self.condition else ""
        what = {
            "harm": f"{self.amount} damage",
            "heal": f"Heals {self.amount}",
            "condition": state,
            "push": f"Thrown back {self.feet} ft",
            "scare": "A morale test",
            "trap": f"A trap of {self.amount} damage" + (f", then {state.lower()}" if state else ""),
            "fire": f"A fire of {self.amount} damage {lasting}",
        }[self.kind]
        where = f"a mark up to {self.range} ft off" if self.range else "the user"
        whom = f"{self.only or 'all'} within {self.radius} ft of {where}" if self.radius else where
        return f"{what}: {whom}." + (f" {self.save.title()} saves." if self.save else "")


class Power(Struct, frozen=True):
    """A tool, an idol or a spell, with what it does."""

    id: str
    name: str
    effects: tuple[GearEffect, ...]
    description: str | None = None

    @property
    def in_words(self) -> str:
        return " ".join(filter(None, (self.description, *(effect.in_words for effect in self.effects))))


def gear_effect(kind: PowerKind, **settings: Any) -> GearEffect:
    """An effect, refusing a setting that its kind would not read."""
    takes = POWER_KINDS[kind].takes
    for setting in settings:
        if setting not in takes:
            raise Refusal("bad_effect", f"The effect '{kind}' has no '{setting}'. It takes: {', '.join(takes)}.")
    needed = next((setting for setting in ("amount", "condition", "feet") if setting in takes), None)
    if needed and needed not in settings:
        raise Refusal("bad_effect", f"The effect '{kind}' needs '{needed}'.")
    if kind == "fire" or "condition" in settings:
        settings.setdefault("rounds", 1)
    elif "rounds" in settings:
        raise Refusal("bad_effect", f"The effect '{kind}' has 'rounds', but no 'condition' to last them.")
    return GearEffect(kind, **settings)
