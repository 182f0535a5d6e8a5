"""A module for each type of place that a plan can have."""

from importlib import import_module

from service.grunt.towngeon.layout.places import PLACES
from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import PlaceTable

TABLES: dict[str, PlaceTable] = {id: import_module(f"{__name__}.{id}").TABLE for id in (*PLACES, "servants_hut")}


def table_of(kind: Kind, place: str) -> PlaceTable:
    return TABLES["servants_hut" if (kind, place) == ("wizard_tower", "hut") else place]
