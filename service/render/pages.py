"""A reply laid out as a page: its summary, the sections that its result's type calls for, and its dice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import singledispatch
from typing import Any

from msgspec import Struct

from service.core.reference import Table
from service.dice.source import Roll
from service.render.markup import Block, Facts

_ROW_NAMING = ("modifier", "faces", "id", "name", "source", "description", "effects", "path")


class Reply(Struct, frozen=True, kw_only=True):
    """A result, and what the service adds around it."""

    summary: str
    result: Struct
    seed: str | None
    rolls: Sequence[Roll] | None
    unused_dice: Mapping[str, Sequence[int]] | None


class Narrated(Struct, frozen=True):
    """A result whose log already tells what each die gave, so that its page leaves the rolls out."""


def page(reply: Reply) -> Iterator[Block]:
    yield reply.summary
    yield from sections(reply.result)
    if reply.seed:
        rolls = () if isinstance(reply.result, Narrated) else reply.rolls or ()
        unused = [("unused", f"{purpose}: {_faces(faces)}") for purpose, faces in (reply.unused_dice or {}).items()]
        yield Facts("Dice", [*_by_purpose(rolls), *unused, ("seed", reply.seed)])


@singledispatch
def sections(result: object) -> Iterable[Block]:
    """What to show of a result. Each type registers its own, unless its summary says it all."""
    return ()


@sections.register
def _(table: Table) -> Iterator[Block]:
    yield Facts(f"{table.name} ({table.source})", [_table_row(row, table.source) for row in table.rows])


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
    if row["source"] != source:
        name += f" ({row['source']})"
    return label, " · ".join(filter(None, (name, stats, row.get("description"))))


def _stat(key: str, value: Any) -> str:
    if value is True:
        return key
    return f"{key} {'/'.join(value) if isinstance(value, list | tuple) else value}"
