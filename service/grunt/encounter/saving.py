"""From the caller's document to the field, and back."""

from collections import Counter

from msgspec import structs

from service.core.names import fold
from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.encounter.document import Condition, Encounter, Fighter, Hazard
from service.grunt.encounter.field import Anyone, Field, Figure, Sheet
from service.grunt.encounter.grid import EVERYWHERE, FEET, Area, Square, around, inside
from service.grunt.encounter.kit import foe_kit, orc_kit
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import CONDITIONS
from service.grunt.model.rules import Rules


def load(encounter: Encounter, dice: Dice) -> Field:
    """A GM may have edited it, so one that makes no sense is refused."""
    area = checked_area(encounter.area)
    settings = encounter.rules, area, encounter.surprised, encounter.morale, encounter.max_rounds
    field = Field(dice, *settings, encounter.round, encounter.side, encounter.ground)
    orcs = [each for each in encounter.fighters if each.orc]
    check_numbers(len(orcs), len(encounter.fighters) - len(orcs))
    spellings: dict[str, str] = {}
    for fighter in encounter.fighters:
        if (folded := fold(fighter.id)) in spellings:
            raise Refusal("bad_encounter", f"Two fighters have the id '{fighter.id}'. Give one another.")
        spellings[folded] = fighter.id
        figure = _figure(fighter, field.rules)
        if figure.status == "standing":
            check_inside(fighter.at, area, f"'{fighter.id}'")
            if other := field.taken.get(fighter.at):
                detail = f"'{other.id}' and '{fighter.id}' both stand at {list(fighter.at)}. Move one."
                raise Refusal("bad_encounter", detail)
        field.add(figure)
    field.ground = tuple([_with_maker(hazard, spellings) for hazard in field.ground])
    return field


def save(field: Field) -> Encounter:
    orcs_first = sorted(field.everyone.values(), key=lambda figure: figure.side != "orcs")
    return Encounter(
        round=field.round,
        side=field.side,
        winner=field.winner,
        surprised=field.surprised,
        morale=field.morale,
        max_rounds=field.max_rounds,
        rules=field.rules,
        area=None if field.area == EVERYWHERE else field.area,
        ground=tuple([_with_squares(hazard, field.area) for hazard in field.ground]),
        fighters=tuple([_fighter(field, figure) for figure in orcs_first]),
    )


def figure_of(id: str, name: str, sheet: Orc | Foe, at: Square, rules: Rules) -> Anyone:
    if isinstance(sheet, Orc):
        return Figure(id, name, "orcs", at, called(sheet, name), sheet.name, sheet.max_hp, orc_kit(sheet, rules), {})
    if sheet.hp is None:
        raise Refusal("bad_side", f"'{sheet.called}' has no HP to lose. Give every foe hp or hd.")
    if sheet.ally:
        raise Refusal("bad_side", f"'{sheet.called}' is an ally. Take it out of foes.")
    kit = foe_kit(sheet, rules)
    return Figure(id, name, "foes", at, called(sheet, name), sheet.name, sheet.hp or 1, kit, {}, fled=bool(sheet.fled))


def called(sheet: Sheet, name: str) -> Sheet:
    return sheet if sheet.called == name else structs.replace(sheet, name=name)


def own_sheet(figure: Figure[Sheet]) -> Sheet:
    """Under its own name again."""
    if isinstance(figure.sheet, Foe):
        return structs.replace(figure.sheet, name=figure.own_name, fled=figure.fled or None)
    return structs.replace(figure.sheet, name=figure.own_name)


def checked_area(area: Area | None) -> Area:
    if area and (area[0] > area[2] or area[1] > area[3]):
        raise Refusal("bad_square", f"The area {list(area)} is inside out. Send [left, top, right, bottom].")
    return area or EVERYWHERE


def check_inside(square: Square, area: Area, what: str) -> None:
    if not inside(square, area):
        raise Refusal("bad_square", f"{what} is at {list(square)}, outside the area {list(area)}. Move it in.")


def check_numbers(orcs: int, foes: int) -> None:
    for side, count, most in (("orcs", orcs, limits.FIGHT_ORCS), ("foes", foes, limits.FIGHT_FOES)):
        if count > most:
            raise Refusal("over_limit", f"A fight has at most {most} {side}, not {count}.")
        if not count:
            raise Refusal("bad_encounter", f"The encounter has no {side}. Keep one at least, standing or not.")


def _figure(fighter: Fighter, rules: Rules) -> Anyone:
    sheet = fighter.orc if fighter.side == "orcs" else fighter.foe
    if sheet is None or (fighter.orc and fighter.foe):
        detail = f"'{fighter.id}' is with the {fighter.side}, so it needs `{fighter.side[:-1]}` and no other sheet."
        raise Refusal("bad_encounter", detail)
    figure = figure_of(fighter.id, fighter.name, sheet, fighter.at, rules)
    if fighter.foe:
        figure.max_hp = max(figure.max_hp, fighter.max_hp)
    figure.conditions = {each.id: each.rounds for each in fighter.conditions}
    if len(figure.conditions) < len(fighter.conditions):
        raise Refusal("bad_encounter", f"'{fighter.id}' lists a condition twice. Keep one.")
    carried = [tool.id for tool in sheet.tools] if isinstance(sheet, Orc) else sheet.spells or ()
    figure.spent = tuple((Counter(fighter.spent) & Counter(carried)).elements()) if fighter.spent else ()
    figure.moved, figure.ended = fighter.moved, fighter.ended
    figure.acted, figure.fled = fighter.acted or fighter.ended, figure.fled or fighter.fled
    return figure


def _fighter(field: Field, figure: Anyone) -> Fighter:
    its_turn = figure.standing and figure.side == field.side and not field.winner
    conditions = [(id, rounds, CONDITIONS[id]) for id, rounds in figure.conditions.items()]
    return Fighter(
        id=figure.id,
        name=figure.name,
        side=figure.side,
        at=figure.at,
        standing=figure.standing,
        status=figure.status,
        fled=figure.fled,
        moved=figure.moved,
        acted=figure.acted,
        ended=figure.ended,
        move_left=figure.feet_left() // FEET * FEET if its_turn else 0,
        run_left=figure.feet_left(running=True) // FEET * FEET if its_turn else 0,
        max_hp=figure.max_hp,
        conditions=tuple([Condition(id, rounds, kind.name, kind.description) for id, rounds, kind in conditions]),
        spent=figure.spent,
        orc=own_sheet(figure) if figure.side == "orcs" else None,
        foe=own_sheet(figure) if figure.side == "foes" else None,
    )


def _with_maker(hazard: Hazard, spellings: dict[str, str]) -> Hazard:
    if not hazard.by:
        return hazard
    if fold(hazard.by) not in spellings:
        raise Refusal("bad_encounter", f"'{hazard.name}' is by '{hazard.by}', who is not here. Leave out by.")
    return structs.replace(hazard, by=spellings[fold(hazard.by)])


def _with_squares(hazard: Hazard, area: Area) -> Hazard:
    squares = [each for each in around(hazard.at, hazard.radius // FEET) if inside(each, area)]
    return structs.replace(hazard, squares=tuple(squares))
