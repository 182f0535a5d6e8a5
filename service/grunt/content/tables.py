"""Everything that the rules look up, laid out for publication."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import structs, to_builtins

from service.core.reference import Table, catalogue, rolled_table
from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import ARMOR, IDOLS, ITEMS, PRINTED_IDOLS, PRINTED_TOOLS, TOOLS, WEAPONS
from service.grunt.content.equipment import ARMOR_TABLE, MISC_TABLE, WEAPON_TABLE, OneOf
from service.grunt.content.names import NAME_PARTS
from service.grunt.content.powers import IDOL_EFFECTS, SPELLS, TOOL_EFFECTS
from service.grunt.content.rewards import DEEDS, RAISES, ROLLED_CHOICES
from service.grunt.content.war_paths import WAR_PATHS
from service.grunt.content.weirdness import WEIRD, WEIRDER
from service.grunt.model.items import Idol, Tool
from service.grunt.model.looks import LOOKS
from service.grunt.model.powers import CONDITIONS, POWER_KINDS, Kind, Power
from service.grunt.model.talents import KINDS


def _named(names: Iterable[str]) -> Iterator[dict[str, Any]]:
    return ({"name": name} for name in names)


def _equipment(entries: Iterable[str | OneOf]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        if isinstance(entry, OneOf):
            yield {"name": entry.name, "options": entry.options}
        else:
            yield {"id": entry, "name": ITEMS[entry].name if entry in ITEMS else entry.title()}


def _ours(items: Iterable[Tool | Idol]) -> list[Tool | Idol]:
    """They come by choice or as loot, so they are kept off the tables that seeds roll on."""
    return [item for item in items if item.source == "house"]


def _kinds(kinds: Mapping[Any, Kind]) -> tuple[dict[str, Any], ...]:
    return tuple(
        {"id": id, "name": id, "description": kind.description, "takes": kind.takes, "source": "house"}
        for id, kind in kinds.items()
    )


def _powers(powers: Iterable[Power]) -> tuple[dict[str, Any], ...]:
    return tuple(
        {**to_builtins(structs.replace(each, description=each.in_words)), "source": "house"} for each in powers
    )


_DEEDS = tuple(
    {"id": id, "name": id.replace("_", " ").title(), "xp": xp, "source": "grunt"} for id, xp in DEEDS.items()
)
_CHOICES = [{"name": name} | ({"amount": RAISES[name]} if name in RAISES else {}) for name in ROLLED_CHOICES]
_GEAR = [Power(id, ITEMS[id].name, effects) for id, effects in (TOOL_EFFECTS | IDOL_EFFECTS).items()]
_CONDITIONS = tuple(
    {"id": id, "name": each.name, "description": each.description, "source": "house"} for id, each in CONDITIONS.items()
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
        rolled_table("tools", "Tools", "grunt", PRINTED_TOOLS),
        catalogue("house_tools", "House tools", "house", _ours(TOOLS.values())),
        rolled_table("idols", "Idols", "grunt", PRINTED_IDOLS),
        catalogue("house_idols", "House idols", "house", _ours(IDOLS.values())),
        Table("deeds", "XP for deeds", "grunt", _DEEDS),
        rolled_table("choices", "Rolled level-up choices", "house", _CHOICES),
        *(rolled_table(path.id, path.name, path.source, path.talents) for path in WAR_PATHS.values()),
        Table("effects", "Talent effects", "house", _kinds(KINDS)),
        Table("gear_effects", "What tools and idols do", "house", _powers(_GEAR)),
        Table("gear_kinds", "Kinds of gear effect", "house", _kinds(POWER_KINDS)),
        Table("conditions", "Conditions", "house", _CONDITIONS),
        Table("spells", "Spells", "house", _powers(SPELLS.values())),
        rolled_table("weird", "Weirdness: doubles", "house", _powers(WEIRD)),
        rolled_table("weirder", "Weirdness: triples and worse", "house", _powers(WEIRDER)),
        catalogue("foes", "Foes", "house", FOES.values()),
        *(rolled_table(f"name_{id}", f"Name {id}", "house", _named(parts)) for id, parts in NAME_PARTS.items()),
    )
}
