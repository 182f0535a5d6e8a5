"""The table of each type of place."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import PlaceTable
from service.grunt.towngeon.tables.places import (
    farms,
    keep,
    outskirts,
    studies,
    tower,
    town,
    trades,
    village,
    walls,
    wonders,
)

# GREAT_HALL is the table of `great_hall`.
TABLES = {
    name.lower(): table
    for module in (farms, keep, outskirts, studies, tower, town, trades, village, walls, wonders)
    for name, table in vars(module).items()
    if isinstance(table, PlaceTable)
}


def table_of(kind: Kind, place: str) -> PlaceTable:
    return wonders.SERVANTS_HUT if (kind, place) == ("wizard_tower", "hut") else TABLES[place]
