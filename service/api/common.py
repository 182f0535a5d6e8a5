"""Fields and replies that both games share."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Struct

from service.api.schema.calls import Answer
from service.api.schema.fields import NOTES_LENGTH, Text, WholeNumber
from service.core.names import NAME_LENGTH
from service.core.reference import Table
from service.dice.source import Dice, member_seeds
from service.render.markup import Block
from service.render.pages import sections
from service.render.words import listed

WARBAND_SIZE = 5

REF = Text(NAME_LENGTH)
NOTES = Text(NOTES_LENGTH)
MODIFIER = WholeNumber(-99, 99)
Count = Annotated[int, "How many orcs. A larger count only adds members.", WholeNumber(1, 1_000)]


class Tables(Struct, frozen=True):
    """A game's tables."""

    tables: Annotated[tuple[Table, ...], "Every table and catalogue."]


@sections.register
def _(result: Tables) -> Iterator[Block]:
    for table in result.tables:
        yield from sections(table)


def all_tables(tables: Iterable[Table]) -> Answer[Tables]:
    result = Tables(tuple(tables))
    return Answer(result, f"The tables are {listed(table.id for table in result.tables)}.")


def members_dice(game: str, seed: str, count: int) -> list[Dice]:
    """Each member rolls as a call to `/orc` would, with a seed of its own."""
    return [Dice(f"{game}/orc", each, logged=False) for each in member_seeds(f"{game}/warband", seed, count)]
