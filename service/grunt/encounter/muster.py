"""Bringing fighters onto the field: their ids, their names and their squares."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, count, filterfalse

from service.core.names import NAME_LENGTH, fold
from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.encounter.document import MAX_ROUNDS, Encounter, Side
from service.grunt.encounter.document import Placed as Placed
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.grid import FEET, Area, Square, clamped, outward
from service.grunt.encounter.saving import check_inside, check_numbers, checked_area, figure_of, save
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules

DISTANCE = 30


def begin(
    rules: Rules,
    orcs: Sequence[Placed],
    foes: Sequence[Placed],
    *,
    start: Square | None = None,
    distance: int = DISTANCE,
    area: Area | None = None,
    furniture: Collection[Square] = (),
    surprised: bool = False,
    morale: bool = False,
    max_rounds: int = MAX_ROUNDS,
) -> Encounter:
    """An encounter before its first turn. Nothing is rolled."""
    bounds = checked_area(area)
    for entry in (*orcs, *foes):
        if entry.at:
            check_inside(entry.at, bounds, f"'{entry.sheet.called}'")
    if start:
        check_inside(start, bounds, "The start")
    no_dice = Dice("", "", logged=False)
    field = Field(no_dice, rules, bounds, surprised, morale, max_rounds, 1, "foes" if surprised else "orcs", ())
    _muster(field, orcs, foes, start or clamped((0, 0), bounds), distance, furniture)
    if all(each.sheet.hp == 0 for each in orcs):
        raise Refusal("orc_is_down", "Every orc is down at 0 HP. Raise the hp of one at least.")
    if not field.foes:
        raise Refusal("already_dead", "Every foe is dead at 0 HP or has fled, so there is nobody to fight.")
    return save(field)


def join(field: Field, orcs: Sequence[Placed], foes: Sequence[Placed]) -> None:
    """Newcomers with no square of their own form up as they would have, had the first orc stood at the start."""
    first = next(chain(field.orcs, (each for each in field.everyone.values() if each.side == "orcs")))
    for figure in _muster(field, orcs, foes, clamped(first.at, field.area), DISTANCE):
        field.events.append(Note("joins", figure.name))
    field.outlook = None


def formation(area: Area, start: Square, furniture: Collection[Square], orcs: int) -> set[Square]:
    """The squares that so many orcs form up on, if nobody else stands there."""
    squares = _ranks(area, start, DISTANCE, furniture)["orcs"]
    taken: set[Square] = set()
    while len(taken) < orcs:
        taken.add(next(squares))
    return taken


def free_square(field: Field, squares: Iterator[Square]) -> Square:
    for square in squares:
        if square not in field.taken:
            return square
    raise Refusal("bad_square", f"The area {list(field.area)} has no free square left. Make it larger.")


def _muster(
    field: Field,
    orcs: Sequence[Placed],
    foes: Sequence[Placed],
    start: Square,
    distance: int,
    furniture: Collection[Square] = (),
) -> list[Anyone]:
    present = Counter(each.side for each in field.everyone.values())
    check_numbers(present["orcs"] + len(orcs), present["foes"] + len(foes))
    entries = (*orcs, *foes)
    names = {each.name for each in field.everyone.values()}
    figures = [*_enlisted(field, orcs, "orcs", names), *_enlisted(field, foes, "foes", names)]
    ranks = _ranks(field.area, start, distance, furniture)
    spots = {entry.at: outward(entry.at, field.area) for entry in entries if entry.at}
    # Those who ask for a square choose first. The rest are added in order once all have one.
    for entry, figure in sorted(zip(entries, figures, strict=True), key=lambda pair: not pair[0].at):
        if figure.status == "standing":
            figure.at = free_square(field, spots[entry.at] if entry.at else ranks[figure.side])
            field.taken[figure.at] = figure
        else:
            figure.at = clamped(entry.at or start, field.area)
    for figure in figures:
        field.add(figure)
    return figures


def _enlisted(field: Field, entries: Sequence[Placed], side: Side, names: set[str]) -> Iterator[Anyone]:
    """Namesakes take the number of their id, as Guard 2 does for f2, so that the log can tell them apart."""
    fellows = [each for each in field.everyone.values() if each.side == side]
    namesakes = Counter([each.own_name or each.name for each in fellows] + [each.sheet.called for each in entries])
    in_use = set(map(fold, field.everyone))
    numbers = (number for number in count(len(fellows) + 1) if f"{side[0]}{number}" not in in_use)
    for entry, number in zip(entries, numbers, strict=False):
        name = entry.sheet.called
        if namesakes[name] > 1 or name in names:
            has_face = isinstance(entry.sheet, Orc) and entry.sheet.looks and entry.sheet.looks.face
            stem = (name if entry.sheet.name or has_face else side[:-1].title())[: NAME_LENGTH - 4]
            numbered = (f"{stem} {each}" for each in count(number))
            name = next(each for each in numbered if each not in names and each not in namesakes)
        names.add(name)
        yield figure_of(f"{side[0]}{number}", name, entry.sheet, (0, 0), field.rules)


def _ranks(area: Area, start: Square, distance: int, furniture: Collection[Square]) -> dict[Side, Iterator[Square]]:
    """Each side's squares, in the order filled. The foes are to the right, or else wherever there is most room."""
    left, top, right, bottom = area
    (column, row), apart = start, -(-distance // FEET)
    ways: list[tuple[int, Square, Area, Area]] = [
        (right - column, (column + apart, row), (left, top, column, bottom), (column + apart, top, right, bottom)),
        (column - left, (column - apart, row), (column, top, right, bottom), (left, top, column - apart, bottom)),
        (bottom - row, (column, row + apart), (left, top, right, row), (left, row + apart, right, bottom)),
        (row - top, (column, row - apart), (left, row, right, bottom), (left, top, right, row - apart)),
    ]
    room, front, behind_orcs, behind_foes = max(ways, key=lambda way: min(way[0], apart))
    orcs = chain(outward(start, behind_orcs), outward(start, area))
    foes = chain(outward(front, behind_foes if room >= apart else area), outward(front, area))
    in_the_way = set(furniture).__contains__
    return {"orcs": filterfalse(in_the_way, orcs), "foes": filterfalse(in_the_way, foes)}
