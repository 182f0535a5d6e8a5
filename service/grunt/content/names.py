"""House names and surnames. The game asks for both and prints neither."""

import re

from service.dice.source import Dice
from service.grunt.model.items import Weapon

NAME_PARTS = {
    "start": ("Gro", "Kra", "Thu", "Sna", "Bru", "Dra", "Mo", "Za", "Sku", "Gha", "Nu", "Vo"),
    "middle": ("k", "g", "rg", "zg", "sh", "gn", "rz", "dg", "mb", "kr", "zn", "lg"),
    "end": ("", "ak", "uk", "ash", "og", "ul", "a", "ar", "um", "ish", "oth", "az"),
}

_KILLERS = {
    "sword": "carver",
    "battleaxe": "splitter",
    "maul": "crusher",
    "dagger": "sticker",
    "orcbow": "piercer",
    "crooked_staff": "thumper",
    "unarmed": "throttler",
}
_BETWEEN_WORDS = re.compile(r"[\s!-&(-/:-@\[-`{-~]+")
_WORD = re.compile(r"(?!(?:the|an|of)$)[^\d']{2,24}", re.IGNORECASE)


def roll_name(dice: Dice) -> str:
    faces = dice.roll("name", len(NAME_PARTS), 12)
    return "".join(parts[face - 1] for parts, face in zip(NAME_PARTS.values(), faces, strict=True))


def surname_for(victim: str | None, weapon: Weapon, *, landed: bool, kills: int) -> str:
    """The deed in one word: who was struck, and how it went. Killing a Guard by axe is Guardsplitter."""
    words = [word for word in _BETWEEN_WORDS.split(victim or "") if _WORD.fullmatch(word)]
    whom = words[-1].capitalize() if words else "Foe"
    if kills > 1:
        return f"{whom}reaper"
    if kills:
        return whom + _KILLERS.get(weapon.id, "slayer")
    return f"{whom}bleeder" if landed else f"{whom}scarer"
