"""The shapes in which a game publishes its tables, rulings and house-rule options."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct, structs, to_builtins

Source = Literal["grunt", "olog", "house", "custom"]


class Ruling(Struct, frozen=True):
    """Our reading of a rule where the game is silent or ambiguous."""

    id: Annotated[str, "A stable id."]
    game: Annotated[Literal["grunt", "olog"], "The game it belongs to."]
    ruling: Annotated[str, "What the service does."]
    reason: Annotated[str, "Why."]
    source: Annotated[Literal["ruling", "house"], "`ruling` reads the text; `house` adds to it."] = "ruling"


class Option(Struct, frozen=True):
    """A house rule that a table may switch in `rules`."""

    id: Annotated[str, "Its name in `rules`, and as a query parameter."]
    game: Annotated[str, "The game whose calls accept it."]
    values: Annotated[tuple[str | bool, ...], "What it may be, the default first."]
    default: Annotated[str | bool, "What it is when left out."]
    description: Annotated[str, "What it changes."]


class Table(Struct, frozen=True, omit_defaults=True):
    """A table or catalogue, as the rules use it."""

    id: Annotated[str, "The table's id."]
    name: Annotated[str, "Its heading."]
    source: Annotated[Source, "The game that prints it, or `house` if we wrote it."]
    rows: Annotated[
        tuple[dict[str, Any], ...],
        "Its entries. Each has a `name` and a `source`, and the `faces` that give it if the table is rolled.",
    ]
    die: Annotated[str | None, "What is rolled on it; absent for a catalogue."] = None


def options(game: str, rules: type[Struct]) -> tuple[Option, ...]:
    """A game's options, read from the fields of its `Rules`."""
    found = []
    for field in structs.fields(rules):
        kind, description = get_args(field.type)
        values = get_args(kind) or (field.default, not field.default)
        found.append(Option(field.name, game, values, field.default, description))
    return tuple(found)


def catalogue(id: str, name: str, source: Source, entries: Iterable[Struct]) -> Table:
    return Table(id, name, source, tuple(to_builtins(entry) for entry in entries))


def rolled_table(id: str, name: str, source: Source, entries: Iterable[Struct | Mapping[str, Any]]) -> Table:
    """A table with one entry for each face of a die."""
    rows = tuple({"faces": [face], "source": source, **to_builtins(entry)} for face, entry in enumerate(entries, 1))
    return Table(id, name, source, rows, f"d{len(rows)}")
