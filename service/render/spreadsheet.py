"""A warband as CSV, one orc to a row."""

import csv
import re
from functools import singledispatch
from io import StringIO

from msgspec import structs

from service.grunt.model.orc import Orc
from service.olog.virtues import VIRTUES, OlogOrc
from service.render.grunt.summaries import credited
from service.render.words import one_line

_NUMBERS = ("level", "xp", "kills", "hp", "max_hp", "defense", "strong", "sharp", "ego")
_LISTS = ("weapons", "armor", "tools", "idols", "talents")
# Where `;` separates, as in much of Europe, a cell starts after each one, whatever our quotes say.
_FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])')

Cell = str | int


@singledispatch
def spreadsheet_rows(result: object) -> list[dict[str, Cell]]:
    """Each type of result that can be a CSV registers its own."""
    raise NotImplementedError(type(result))


def spreadsheet(result: object) -> str:
    rows = spreadsheet_rows(result)
    out = StringIO()
    writer = csv.writer(out)
    writer.writerow(rows[0])
    writer.writerows([_defused(cell) if isinstance(cell, str) else cell for cell in row.values()] for row in rows)
    table = out.getvalue()
    # Excel reads UTF-8 only after a byte order mark, which scripts would rather not meet.
    return table if table.isascii() else "\ufeff" + table


def grunt_row(orc: Orc) -> dict[str, Cell]:
    row: dict[str, Cell] = {"name": orc.label, **{number: getattr(orc, number) for number in _NUMBERS}}
    row["defense"] = orc.full_defense
    row |= structs.asdict(orc.looks) if orc.looks else {}
    for listed in _LISTS:
        row[listed] = "; ".join(map(credited, getattr(orc, listed)))
    row["staff_effect"] = next((weapon.effect for weapon in orc.weapons if weapon.effect), "")
    return row


def olog_row(orc: OlogOrc) -> dict[str, Cell]:
    row: dict[str, Cell] = dict.fromkeys(VIRTUES, "")
    return row | {virtue.id: virtue.modifier for virtue in orc.virtues}


def _defused(cell: str) -> str:
    """A leading apostrophe makes a spreadsheet show a formula rather than run it."""
    return _FORMULA_START.sub("'", one_line(cell))
