"""A foe: anyone that an orc fights."""

from typing import Annotated

from msgspec import Struct, structs

from service.core.reference import Source
from service.core.refusal import Refusal
from service.grunt.model.items import Description

HP_PER_HD = 4


class Foe(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A foe. Send it back unchanged to any call that takes one."""

    id: Annotated[str | None, "The house foe that it is based on."] = None
    name: Annotated[str | None, "What to call it."] = None
    ref: Annotated[str | None, "Your own reference, untouched."] = None
    defense: Annotated[int, "Armor Defense: the total needed to hit it."]
    hd: Annotated[int | None, "Hit dice. Without them, it joins a group as if it had 1 for every 4 HP."] = None
    hp: Annotated[
        int | None, "Hit points left; dead at 0. Unless given, 4 × `hd`. With neither, they are not tracked."
    ] = None
    attack: Annotated[int, "Added to its attack rolls. Unless given, its `hd`."]
    damage: Annotated[str, "Its damage, such as `1d6`."]
    morale: Annotated[int, "It flees when 2d6 beats this."]
    range: Annotated[int, "How far it can attack in a fight, in feet."]
    speed: Annotated[int, "Feet in one move in a fight."]
    rabble: Annotated[bool, "Whether it can be fought in a group at any level."]
    ally: Annotated[bool, "Whether it is on the orc's side: never cleaved, and no kill to count."]
    spells: Annotated[tuple[str, ...] | None, "Ids from the `spells` table. It casts each once in a fight."] = None
    leader: Annotated[bool | None, "Whether the others test their morale when it falls."] = None
    fled: Annotated[bool | None, "Whether it has run from a fight, and takes no part in one."] = None
    source: Annotated[Source, "`house` if it starts from a house foe. A `custom` one inherits nothing from its `id`."]
    description: Description = None
    notes: Annotated[str | None, "Your own notes, untouched."] = None

    @property
    def called(self) -> str:
        return self.name or ("the ally" if self.ally else "the foe")

    @property
    def hit_dice(self) -> int:
        """With no HD it is sized up by its HP, or else a dragon would fall to one point of damage in a group."""
        return (self.hp or 0) // HP_PER_HD if self.hd is None else self.hd

    @property
    def dead(self) -> bool:
        return self.hp == 0

    def must_be_alive(self) -> None:
        if self.dead:
            raise Refusal("already_dead", f"'{self.called}' is dead at 0 HP. Choose another, or raise its hp.")

    def hurt(self, damage: int) -> "Foe":
        return self if self.hp is None else structs.replace(self, hp=max(0, self.hp - damage))
