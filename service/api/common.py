"""Fields and replies that both games share."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from service.api.schema.endpoint import Call
from service.api.schema.fields import NOTES_LENGTH, Text, Whole
from service.core.names import NAME_LENGTH
from service.core.reference import Table
from service.dice.source import Dice, member_seeds
from service.render.words import listed

WARBAND_SIZE = 5

REF = Text("Your own reference, such as a token's id. It comes back untouched.", NAME_LENGTH)
NOTES = Text("Your own notes: loot, scars. They come back untouched.", NOTES_LENGTH)
COUNT = Whole(f"How many orcs. A larger count only adds members. Default: {WARBAND_SIZE}.", 1, 1_000)


class Tables(Struct, frozen=True):
    """A game's tables."""

    tables: Annotated[tuple[Table, ...], "Every table and catalogue."]


def all_tables(tables: Iterable[Table]) -> tuple[Tables, str]:
    result = Tables(tuple(tables))
    return result, f"The tables are {listed(table.id for table in result.tables)}."


def members_dice(call: Call, game: str, count: int) -> list[Dice]:
    """Each member rolls as a call to `/orc` would, with a seed of its own."""
    stream = f"{game}/orc"
    return [Dice(stream, seed, logged=False) for seed in member_seeds(f"{game}/warband", call.dice.seed, count)]
