"""Foes, and the house bestiary."""

from typing import Annotated, Any

from msgspec import Struct, structs

from service.grunt.items import CLOSE, Description, Origin
from service.rulebook.refusal import Refusal

HP_PER_HD = 4


class Foe(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A foe. Send it back unchanged to any call that takes one."""

    id: Annotated[str | None, "The house foe that it is based on."] = None
    name: Annotated[str | None, "What to call it."] = None
    ref: Annotated[str | None, "Your own reference, untouched."] = None
    defense: Annotated[int, "Armor Defense: the total needed to hit it."]
    hd: Annotated[int | None, "Hit dice; counted as 0 when absent."] = None
    hp: Annotated[int | None, "Hit points left; absent when they are not tracked. It is dead at 0."] = None
    attack: Annotated[int, "Added to its attack rolls."]
    damage: Annotated[str, "Its damage, such as `1d6`."]
    morale: Annotated[int, "It flees when 2d6 beats this."]
    range: Annotated[int, "How far it can attack in a fight, in feet."]
    speed: Annotated[int, "Feet in one move in a fight."]
    rabble: Annotated[bool, "Whether it can be fought in a group at any level."]
    ally: Annotated[bool, "Whether it is on the orc's side: never cleaved, and no kill to count."]
    source: Origin
    description: Description = None
    notes: Annotated[str | None, "Your own notes, untouched."] = None

    @property
    def called(self) -> str:
        return self.name or ("the ally" if self.ally else "the foe")

    @property
    def dead(self) -> bool:
        return self.hp == 0

    def must_be_alive(self) -> None:
        if self.dead:
            raise Refusal("already_dead", f"'{self.called}' is dead at 0 HP. Choose another, or raise its hp.")

    def hurt(self, damage: int) -> "Foe":
        return self if self.hp is None else structs.replace(self, hp=max(0, self.hp - damage))


_PLAIN = {"defense": 10, "damage": "1d6", "morale": 7, "range": CLOSE, "speed": 40, "rabble": False, "ally": False}

# HP and attack are left to follow from HD, so that they also follow a caller's change to it.
_BESTIARY: dict[str, tuple[str, dict[str, Any]]] = {
    "peasant": ("A pitchfork and a grudge.", {"hd": 0, "damage": "1d4", "morale": 5, "rabble": True}),
    "hound": ("Smells orc a mile off.", {"hd": 1, "defense": 11, "damage": "1d4", "morale": 6, "speed": 60}),
    "guard": ("Paid to watch the gate, not to die at it.", {"hd": 1, "defense": 12}),
    "archer": ("Brave at a distance.", {"hd": 1, "defense": 11, "morale": 6, "range": 120}),
    "soldier": ("Drilled, mailed and sober.", {"hd": 2, "defense": 14, "damage": "1d8", "morale": 8}),
    "priest": ("Swings the censer like a flail.", {"hd": 3, "defense": 12, "morale": 10}),
    "knight": ("Plate, lance and a vow.", {"hd": 4, "defense": 16, "damage": "2d6", "morale": 9, "speed": 20}),
    "wizard": ("Soft, if you can get to him.", {"hd": 5, "defense": 11, "damage": "3d6", "morale": 8, "range": 60}),
}


def fill_in(id: str | None = None, source: str | None = None, **given: Any) -> Foe:
    """A whole foe from the stats given, on top of a house foe's if one is named."""
    source = "house" if id and source != "custom" else "custom"
    if id and source == "house":
        description, stats = _BESTIARY[id]
        given = {"name": id.title(), "description": description, **stats, **given}
    if "hd" in given:
        given.setdefault("hp", max(1, HP_PER_HD * given["hd"]))
    return Foe(**{**_PLAIN, "id": id, "attack": given.get("hd", 0), **given, "source": source})


FOES = {id: fill_in(id) for id in _BESTIARY}
