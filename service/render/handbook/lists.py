"""The handbook's shortlists and bestiary, read from the data that the rules use."""

from collections.abc import Iterable, Mapping

from service.core.reference import Source
from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import ARMOR, IDOLS, TOOLS, WEAPONS
from service.grunt.content.names import NAME_PARTS
from service.grunt.content.powers import SPELLS, effects_of
from service.grunt.content.tables import TABLES
from service.grunt.content.war_paths import WAR_PATHS
from service.grunt.content.weirdness import WEIRD, WEIRDER
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE, Armor, Idol, Tool, Weapon
from service.grunt.model.looks import LOOKS
from service.grunt.model.orc import ABILITY_DEFENSE
from service.grunt.model.powers import CONDITIONS, POWER_KINDS, Power
from service.render.handbook.parts import HandbookChapter as Chapter
from service.render.handbook.parts import HandbookEntry as Entry

_STARTING_GEAR = {"Weapon": "starting_weapon", "Armor": "starting_armor", "Extra": "starting_misc"}
_DRAWBACKS = {"shield": "Needs a free hand.", "helmet": "Sharp rolls have disadvantage."}
_USING = (
    "Using one is an action. A tool or spell works once a fight, and an idol any number of times. "
    "A mark is whoever or wherever it is aimed at. A burst from the user spares the user, unless it helps."
)
_FOE_COLUMNS = ("HD", "HP", "Defense", "Attack", "Damage", "Range", "Speed", "Morale")


def chapters() -> Iterable[Chapter]:
    yield _side_by_side("starting_gear", "Starting gear", "grunt", _STARTING_GEAR)
    yield _side_by_side("looks", "Looks", "grunt", {id.title(): id for id in LOOKS})
    yield Chapter(
        "weapons",
        "Weapons",
        "grunt",
        tuple(map(_weapon, WEAPONS.values())),
        "† Hands and ranges are ours throughout. The GM judges any trick in the notes.",
        ("Damage", "Hands", "Range"),
    )
    yield Chapter(
        "armor",
        "Armor",
        "grunt",
        tuple(map(_armor, ARMOR.values())),
        "One suit, one shield and one helmet at most. What they stop adds up.",
        ("Stops", "Quality"),
    )
    yield Chapter("tools", "Tools", "grunt", tuple(map(_gear, TOOLS.values())))
    yield Chapter("idols", "Idols", "grunt", tuple(map(_gear, IDOLS.values())))
    yield Chapter("effects", "Tools, idols and spells in a fight", "house", _effects(), _USING)
    yield Chapter("weird", "Weird", "house", _powers(WEIRD), die=f"d{len(WEIRD)}")
    yield Chapter("weirder", "Weirder", "house", _powers(WEIRDER), die=f"d{len(WEIRDER)}")
    for path in WAR_PATHS.values():
        talents = tuple(Entry(each.name, each.description or "", id=each.id) for each in path.talents)
        note = "† The names and distances are ours." if path.source == "grunt" else None
        yield Chapter(path.id, f"War Path: {path.name}", path.source, talents, note, die=f"d{len(talents)}")
    yield Chapter(
        "foes",
        "Bestiary",
        "house",
        tuple(map(_foe, FOES.values())),
        f"HD is hit dice. A foe attacks with d20 + Attack, and saves on a d20 below {ABILITY_DEFENSE} + HD.",
        _FOE_COLUMNS,
    )
    yield Chapter("spells", "Spells", "house", _powers(SPELLS.values()))
    yield _side_by_side("names", "Names", "house", {part.title(): f"name_{part}" for part in NAME_PARTS})


def _side_by_side(id: str, title: str, source: Source, tables: Mapping[str, str]) -> Chapter:
    """Tables of one die, as the columns of one."""
    columns = [[row["name"] or "–" for row in TABLES[table].rows] for table in tables.values()]
    entries = tuple(Entry(str(face), "", stats=row) for face, row in enumerate(zip(*columns, strict=True), 1))
    return Chapter(id, title, source, entries, f"A d{len(entries)} for each column.", tuple(tables))


def _unless_printed(source: Source) -> Source | None:
    return None if source == "grunt" else source


def _range(feet: int) -> str:
    return "Close" if feet == CLOSE else f"{feet} ft"


def _weapon(weapon: Weapon) -> Entry:
    stats = weapon.damage, str(weapon.hands), _range(weapon.range)
    return Entry(weapon.name, weapon.description or "", None, stats, _unless_printed(weapon.source), weapon.id)


def _armor(piece: Armor) -> Entry:
    drawback = "Half speed." if piece.heavy else _DRAWBACKS.get(piece.slot, "")
    return Entry(piece.name, drawback, None, (str(piece.reduction), str(piece.quality)), id=piece.id)


def _gear(item: Tool | Idol) -> Entry:
    """Even for a printed item, the numbers are ours."""
    words = (item.effect if isinstance(item, Idol) else item.description) or ""
    numbers = " ".join(effect.in_words for effect in effects_of(item))
    if item.source == "grunt":
        return Entry(item.name, words, numbers, id=item.id)
    return Entry(item.name, f"{words} {numbers}", source=item.source, id=item.id)


def _effects() -> tuple[Entry, ...]:
    conditions = (Entry(each.name, each.description, id=id) for id, each in CONDITIONS.items())
    return *conditions, Entry("Trap", POWER_KINDS["trap"].description), Entry("Fire", POWER_KINDS["fire"].description)


def _powers(powers: Iterable[Power]) -> tuple[Entry, ...]:
    return tuple(Entry(power.name, power.in_words, id=power.id) for power in powers)


def _foe(foe: Foe) -> Entry:
    words = [foe.description or ""]
    if foe.rabble:
        words.append("Rabble.")
    if foe.spells:
        words.append(f"Casts {', '.join(SPELLS[id].name for id in foe.spells)}.")
    stats = foe.hd, foe.hp, foe.defense, f"{foe.attack:+}", foe.damage, _range(foe.range), f"{foe.speed} ft", foe.morale
    return Entry(foe.called, " ".join(words), stats=tuple(map(str, stats)), id=foe.id)
