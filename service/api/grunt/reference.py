"""Grunt's tables."""

from service.api.common import Tables, all_tables
from service.api.grunt.game import GRUNT
from service.api.http.problems import Rejection, Unknown
from service.api.schema.endpoint import Call
from service.api.schema.fields import Id
from service.core.reference import Table
from service.grunt.content.tables import TABLES

_NAME = Id("The table's id.", TABLES, {table.name: id for id, table in TABLES.items()})


@GRUNT.call("GET", "/tables", {}, example={"format": "json"})
def tables(call: Call) -> tuple[Tables, str]:
    """List the tables

    Every table, item, talent and foe, from the data that the rules use.
    """
    return all_tables(TABLES.values())


@GRUNT.call("GET", "/tables/{name}", {}, in_path={"name": _NAME}, example={"name": "brute"})
def table(call: Call) -> tuple[Table, str]:
    """Get one table

    One entry of `/tables`, by its id.
    """
    id = _NAME.match(call.given["name"])
    if id is None:
        raise Rejection(404, "not_found", Unknown("table", TABLES).explain(call.given["name"]))
    table = TABLES[id]
    house = " It is house content, not the game's." * (table.source == "house")
    return table, f"{table.name} has {len(table.rows)} entries.{house}"
