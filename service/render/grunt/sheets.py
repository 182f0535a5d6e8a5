"""Character sheets."""

from collections.abc import Iterator

from msgspec import structs

from service.grunt.model.items import Armor, Weapon
from service.grunt.model.orc import Orc
from service.grunt.model.talents import Effect
from service.olog.virtues import OlogOrc
from service.render.markup import Facts
from service.render.words import listed, opening

Row = tuple[str, str]


def sheet(orc: Orc | OlogOrc) -> Facts:
    if isinstance(orc, Orc):
        heading, rows = f"{opening(orc.label)}, level {orc.level}", [*_numbers(orc), *_belongings(orc)]
    else:
        heading = opening(orc.called)
        rows = [(each.name, f"{each.modifier:+}, value {each.value}") for each in orc.virtues] or [("Virtues", "none")]
    return Facts(heading, rows + [(label, own) for label, own in (("Ref", orc.ref), ("Notes", orc.notes)) if own])


def looks_in_brief(orc: Orc | OlogOrc) -> str:
    looks = structs.asdict(orc.looks) if isinstance(orc, Orc) and orc.looks else {}
    return " ".join(f"{part.title()}: {look}." for part, look in looks.items())


def _numbers(orc: Orc) -> Iterator[Row]:
    derived = orc.derived
    assert derived, "a sheet is made from a finished reply"
    yield "HP", f"{orc.hp} of {orc.max_hp}" + " (down)" * orc.down
    yield "Defense", f"{derived.defense}, armor stops {derived.damage_reduction}, speed {derived.speed} ft"
    for ability, under in structs.asdict(derived.ability_defense).items():
        yield ability.title(), f"+{orc.bonus(ability)}, saves under {under}"
    yield "Deeds", f"{orc.xp:,} XP, {orc.kills:,} killed" + ", ready to level up" * derived.can_level_up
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
    stats = weapon.damage + ", two hands" * (weapon.hands == 2) + f", {weapon.range} ft" * weapon.ranged
    return " ".join(filter(None, (f"{stats}.", weapon.description, weapon.effect)))


def _armor(piece: Armor, orc: Orc) -> str:
    if not piece.quality:
        return "broken"
    return (
        f"stops {piece.reduction}, quality {piece.quality}"
        + ", halves speed" * piece.heavy
        + ", hinders Sharp" * (piece.slot == "helmet")
        + ", takes a hand" * (piece.slot == "shield")
        + ", idle while both are busy" * (piece.reduction > 0 and piece not in orc.protection)
        + (f". {piece.description}" if piece.description else "")
    )
