"""The house foes, and the stats of a foe that gives none."""

from typing import Any

from service.grunt.model.foes import HP_PER_HD, Foe
from service.grunt.model.items import CLOSE

PLAIN_FOE = {"defense": 10, "damage": "1d6", "morale": 7, "range": CLOSE, "speed": 40, "rabble": False, "ally": False}
_PRAYERS = ("bless", "mend", "holy_light")
_SORCERIES = ("fireburst", "grasping_roots", "blur")

# HP and attack follow from HD, and from a caller's change to it. With 1 HP, one cleave would fell a whole village.
_BESTIARY: dict[str, tuple[str, dict[str, Any]]] = {
    "peasant": ("A pitchfork and a grudge.", {"hd": 0, "hp": 3, "damage": "1d4", "morale": 5, "rabble": True}),
    "hound": ("Smells orc a mile off.", {"hd": 1, "defense": 11, "damage": "1d4", "morale": 6, "speed": 60}),
    "guard": ("Paid to watch the gate, not to die at it.", {"hd": 1, "defense": 12}),
    "archer": ("Brave at a distance.", {"hd": 1, "defense": 11, "morale": 6, "range": 120}),
    "soldier": ("Drilled, mailed and sober.", {"hd": 2, "defense": 14, "damage": "1d8", "morale": 8}),
    "priest": ("Swings the censer like a flail.", {"hd": 3, "defense": 12, "morale": 10, "spells": _PRAYERS}),
    "knight": ("Plate, lance and a vow.", {"hd": 4, "defense": 16, "damage": "2d6", "morale": 9, "speed": 20}),
    "wizard": (
        "Soft, if you can get to him.",
        {"hd": 5, "defense": 11, "damage": "3d6", "morale": 8, "range": 60, "spells": _SORCERIES},
    ),
}


def fill_in(id: str | None = None, source: str | None = None, **given: Any) -> Foe:
    """A whole foe from the stats given, on top of a house foe's if one is named."""
    source = "house" if id and source != "custom" else "custom"
    if id and source == "house":
        description, stats = _BESTIARY[id]
        if given.get("hd", stats["hd"]) != stats["hd"]:
            stats = {stat: value for stat, value in stats.items() if stat != "hp"}
        given = {"name": id.title(), "description": description, **stats, **given}
    if "hd" in given:
        given.setdefault("hp", max(1, HP_PER_HD * given["hd"]))
    return Foe(**{**PLAIN_FOE, "id": id, "attack": given.get("hd", 0), **given, "source": source})


FOES = {id: fill_in(id) for id in _BESTIARY}
