"""A finished reply, laid out as a page: its summary, then whichever parts it has."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from service.dice.odds import Chance, Distribution
from service.dice.source import Roll
from service.grunt.model.foes import Foe
from service.render.grunt.sheets import looks_in_brief, sheet
from service.render.markup import Block, Chart, Facts
from service.render.words import opening, percent

_ROW_NAMING = ("modifier", "faces", "id", "name", "source", "description", "effects", "path")


def page(reply: Mapping[str, Any]) -> Iterator[Block]:
    yield reply["summary"]
    for round in reply.get("rounds", ()):
        yield Facts(f"Round {round.number}", [("", turn.summary) for turn in round.turns])
    if "members" in reply:
        rows = [(each.seed, f"{each.summary} {looks_in_brief(each.orc)}") for each in reply["members"]]
        yield Facts("Members, by seed", rows)
    if "orc" in reply:
        yield sheet(reply["orc"])
    for number, facts in enumerate(map(sheet, reply.get("orcs", ())), 1):
        yield Facts(f"{facts.heading} (orc {number})", facts.rows)
    for listed in ("foes", "slain", "group"):
        if reply.get(listed):
            yield Facts(listed.title(), [("", _foe(foe)) for foe in reply[listed]])
    if reply.get("choices"):
        rows = [(each.field, f"{each.chosen} (from: {' / '.join(each.options)})") for each in reply["choices"]]
        yield Facts("Yours to choose", rows)
    if "rolled" in reply:
        rows = [(each.id, f"sum {each.sum}, modifier {each.modifier:+}") for each in reply["rolled"]]
        yield Facts("Rolled, before erasing", rows)
    yield from _odds(reply)
    for table in [reply] if "rows" in reply else map(structs.asdict, reply.get("tables", ())):
        yield Facts(f"{table['name']} ({table['source']})", [_table_row(row, table["source"]) for row in table["rows"]])
    if "rulings" in reply:
        for game in ("grunt", "olog"):
            rulings = [each for each in reply["rulings"] if each.game == game]
            yield Facts(f"Rulings: {game}", [(each.id, f"{each.ruling} Why: {each.reason}") for each in rulings])
        yield Facts("Options", [(each.id, each.description) for each in reply["options"]])
    if "seed" in reply:
        # A fight's dice would be longer than the fight, which already tells what they gave.
        rolls = () if "rounds" in reply else reply.get("rolls", ())
        unused = [("unused", f"{purpose}: {_faces(faces)}") for purpose, faces in reply.get("unused_dice", {}).items()]
        yield Facts("Dice", [*_by_purpose(rolls), *unused, ("seed", reply["seed"])])


def _foe(foe: Foe) -> str:
    return opening(foe.called) + ("" if foe.hp is None else ": dead" if foe.dead else f": {foe.hp} HP")


def _odds(reply: Mapping[str, Any]) -> Iterator[Block]:
    if "chances" in reply:
        yield Facts("Chances", [(name, _chance(each)) for name, each in structs.asdict(reply["chances"]).items()])
    if "down" in reply:
        yield Facts("Going down", [(f"orc {number}", percent(each)) for number, each in enumerate(reply["down"], 1)])
    for name, part in reply.items():
        if isinstance(part, Distribution):
            yield Chart(f"{name.title()}, mean {part.mean:.2f}", [(b.value, b.probability) for b in part.distribution])


def _chance(chance: Struct) -> str:
    if isinstance(chance, Chance):
        return percent(chance.probability) + f" ({chance.fraction})" * (len(chance.fraction) < 20)
    return "{} ({} to {})".format(*map(percent, structs.astuple(chance)))


def _by_purpose(rolls: Sequence[Roll]) -> list[tuple[str, str]]:
    """One row for each purpose, since a veteran takes dozens of rolls and Discord only 2,000 characters."""
    rows: dict[str, list[str]] = {}
    for roll in rolls:
        total = f" = {roll.total}" if not roll.separate and roll.faces != (roll.total,) else ""
        rows.setdefault(f"{roll.purpose} {roll.formula}", []).append(
            _faces(roll.faces, roll.dropped + (roll.overruled or ())) + total
        )
    return [(label, ", ".join(results)) for label, results in rows.items()]


def _faces(faces: Sequence[int], dropped: Sequence[int] = ()) -> str:
    return " ".join(f"({face})" if index in dropped else str(face) for index, face in enumerate(faces))


def _table_row(row: Mapping[str, Any], source: str) -> tuple[str, str]:
    faces = row.get("faces", ())
    label = "–".join(map(str, sorted({faces[0], faces[-1]}))) if faces else row["id"]
    stats = ", ".join(_stat(key, value) for key, value in row.items() if key not in _ROW_NAMING and value)
    name = "" if row["name"] == label else row["name"] or "(nothing)"
    name += f" ({row['source']})" * (row["source"] != source)
    return label, " · ".join(filter(None, (name, stats, row.get("description"))))


def _stat(key: str, value: Any) -> str:
    if value is True:
        return key
    return f"{key} {'/'.join(value) if isinstance(value, list | tuple) else value}"
