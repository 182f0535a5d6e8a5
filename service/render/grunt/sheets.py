"""Character sheets."""

from collections.abc import Iterator

from msgspec import structs

from service.grunt.model.items import Armor, Weapon
from service.grunt.model.orc import Orc
from service.grunt.model.talents import Effect
from service.render.markup import Facts, filled
from service.render.words import listed, opening

Row = tuple[str, str]


def sheet(orc: Orc) -> Facts:
    rows = [*_numbers(orc), *_belongings(orc), *filled(Ref=orc.ref, Notes=orc.notes)]
    return Facts(f"{opening(orc.label)}, level {orc.level}", rows)


def looks_in_brief(orc: Orc) -> str:
    looks = structs.asdict(orc.looks) if orc.looks else {}
    return " ".join(f"{part.title()}: {look}." for part, look in looks.items())


def _numbers(orc: Orc) -> Iterator[Row]:
    derived = orc.derived
    assert derived, "a sheet is made from a finished reply"
    yield "HP", f"{orc.hp} of {orc.max_hp}" + (" (down)" if orc.down else "")
    yield "Defense", f"{derived.defense}, armor stops {derived.damage_reduction}, speed {derived.speed} ft"
    for ability, under in structs.asdict(derived.ability_defense).items():
        yield ability.title(), f"+{orc.bonus(ability)}, saves under {under}"
    yield "Deeds", f"{orc.xp:,} XP, {orc.kills:,} killed" + (", ready to level up" if derived.can_level_up else "")
    if orc.looks:
        yield from ((part.title(), look) for part, look in structs.asdict(orc.looks).items() if look)
    if derived.over_limit:
        yield "Too many", listed(derived.over_limit)


def _belongings(orc: Orc) -> Iterator[Row]:
    wielded = orc.wielded
    for weapon in orc.weapons:
        yield "Wielding" if weapon is wielded else "Weapon", _entry(weapon.name, weapon.source, _weapon(weapon))
    for piece in orc.armor:
        yield "Armor", _entry(piece.name, piece.source, _armor(piece, orc))
    for tool in orc.tools:
        yield "Tool", _entry(tool.name, tool.source, tool.description)
    for idol in orc.idols:
        yield "Idol", _entry(idol.name, idol.source, idol.effect or idol.description)
    for talent in orc.talents:
        does = talent.description or "; ".join(map(_effect, talent.effects))
        yield "Talent", _entry(talent.name, talent.source, does)


def _entry(name: str, source: str, details: str | None) -> str:
    return name + (f" ({source})" if source != "grunt" else "") + (f": {details}" if details else "")


def _effect(effect: Effect) -> str:
    per = effect.per and f"per {effect.per}"
    parts = (effect.kind.replace("_", " "), effect.amount, per, effect.when, effect.ability, *(effect.tasks or ()))
    return " ".join(str(part) for part in parts if part)


def _weapon(weapon: Weapon) -> str:
    stats = [weapon.damage]
    if weapon.hands == 2:
        stats.append("two hands")
    if weapon.ranged:
        stats.append(f"{weapon.range} ft")
    return " ".join(filter(None, (", ".join(stats) + ".", weapon.description, weapon.effect)))


def _armor(piece: Armor, orc: Orc) -> str:
    if not piece.quality:
        return "broken"
    drawbacks = {
        "halves speed": piece.heavy,
        "hinders Sharp": piece.slot == "helmet",
        "takes a hand": piece.slot == "shield",
        "idle while both are busy": piece.reduction > 0 and piece not in orc.protection,
    }
    stats = [
        f"stops {piece.reduction}",
        f"quality {piece.quality}",
        *(words for words, has in drawbacks.items() if has),
    ]
    return ", ".join(stats) + (f". {piece.description}" if piece.description else "")
