"""Everything that the rules look up, laid out for publication."""

from collections.abc import Iterable, Iterator
from typing import Any

from service.core.reference import Table, catalogue, rolled_table
from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import ARMOR, IDOLS, ITEMS, TOOLS, WEAPONS
from service.grunt.content.equipment import ARMOR_TABLE, MISC_TABLE, WEAPON_TABLE, OneOf
from service.grunt.content.names import NAME_PARTS
from service.grunt.content.rewards import DEEDS, RAISES, ROLLED_CHOICES
from service.grunt.content.war_paths import WAR_PATHS
from service.grunt.model.looks import LOOKS
from service.grunt.model.talents import KINDS


def _named(names: Iterable[str]) -> Iterator[dict[str, Any]]:
    return ({"name": name} for name in names)


def _equipment(entries: Iterable[str | OneOf]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        if isinstance(entry, OneOf):
            yield {"name": entry.name, "options": entry.options}
        else:
            yield {"id": entry, "name": ITEMS[entry].name if entry in ITEMS else entry.title()}


_DEEDS = tuple(
    {"id": id, "name": id.replace("_", " ").title(), "xp": xp, "source": "grunt"} for id, xp in DEEDS.items()
)
_CHOICES = [{"name": name} | ({"amount": RAISES[name]} if name in RAISES else {}) for name in ROLLED_CHOICES]
_EFFECTS = tuple(
    {"id": id, "name": id, "description": kind.description, "takes": kind.takes, "source": "house"}
    for id, kind in KINDS.items()
)

TABLES = {
    table.id: table
    for table in (
        *(rolled_table(id, id.title(), "grunt", _named(entries)) for id, entries in LOOKS.items()),
        rolled_table("starting_weapon", "Starting weapon", "grunt", _equipment(WEAPON_TABLE)),
        rolled_table("starting_armor", "Starting armor", "grunt", _equipment(ARMOR_TABLE)),
        rolled_table("starting_misc", "Starting misc.", "grunt", _equipment(MISC_TABLE)),
        catalogue("weapons", "Weapons", "grunt", WEAPONS.values()),
        catalogue("armor", "Armor", "grunt", ARMOR.values()),
        rolled_table("tools", "Tools", "grunt", TOOLS.values()),
        rolled_table("idols", "Idols", "grunt", IDOLS.values()),
        Table("deeds", "XP for deeds", "grunt", _DEEDS),
        rolled_table("choices", "Rolled level-up choices", "house", _CHOICES),
        *(rolled_table(path.id, path.name, path.source, path.talents) for path in WAR_PATHS.values()),
        Table("effects", "Talent effects", "house", _EFFECTS),
        catalogue("foes", "Foes", "house", FOES.values()),
        *(rolled_table(f"name_{id}", f"Name {id}", "house", _named(parts)) for id, parts in NAME_PARTS.items()),
    )
}
