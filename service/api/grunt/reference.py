"""Look up Grunt's tables, items and foes, or print its handbook."""

from typing import Annotated

from flask import Blueprint

from service.api.common import Tables, all_tables
from service.api.grunt.game import GRUNT, GruntCall
from service.api.http.formats import READABLE, as_html
from service.api.http.problems import Rejection, UnknownId
from service.api.openapi.advertised import ignores_house_rules
from service.api.schema.calls import Answer, Request
from service.api.schema.fields import Id
from service.api.serving import api_call
from service.core.reference import Table
from service.grunt.content.tables import TABLES
from service.render import handbook as book

blueprint = Blueprint("look_things_up", __name__)

_NAME = Id(TABLES, {table.name: id for id, table in TABLES.items()})


class TableRequest(Request, frozen=True, kw_only=True):
    name: Annotated[str, "The table's id.", _NAME]


@blueprint.get("/tables")
@api_call(GRUNT, example={"format": "json"})
@ignores_house_rules
def tables(asked: Request, call: GruntCall) -> Answer[Tables]:
    """List the tables

    Every table, item, talent and foe, from the data that the rules use.
    """
    return all_tables(TABLES.values())


@blueprint.get("/tables/<name>")
@api_call(GRUNT, example={"name": "brute"})
@ignores_house_rules
def table(asked: TableRequest, call: GruntCall) -> Answer[Table]:
    """Get one table

    One entry of `/tables`, by its id.
    """
    id = _NAME.match(asked.name)  # a value in the path comes unchecked, since a wrong one is a 404
    if id is None:
        raise Rejection(404, "not_found", UnknownId(asked.name, TABLES, "table").explain())
    table = TABLES[id]
    house = " It is house content, not the game's." if table.source == "house" else ""
    return Answer(table, f"{table.name} has {len(table.rows)} entries.{house}")


@blueprint.get("/handbook")
@api_call(GRUNT, example={"format": "html"}, formats=(as_html(book.html), *READABLE))
def handbook(asked: Request, call: GruntCall) -> Answer[book.Handbook]:
    """Print the handbook

    The rules at a glance, the gear, the War Paths and the bestiary, on four sheets of A4 or Letter. It is made from the
    data that the rules use, and follows any house rules that you send.
    """
    return Answer(book.compiled(call.rules), book.SUMMARY)
