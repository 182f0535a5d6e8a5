"""What follows an action without anyone asking: morale, and the passing of sides and rounds."""

from msgspec import structs

from service.grunt.encounter.document import OTHER
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.movement import suffer
from service.grunt.encounter.wounds import scare
from service.grunt.model.powers import CONDITIONS


def next_to_act(field: Field) -> Anyone | None:
    for figure in field.orcs if field.side == "orcs" else field.foes:
        if not figure.acted:
            return figure
    return None


def settle(field: Field, may_pass: bool) -> Anyone | None:
    """After each action. Gives whoever is next to act, unless the fight is over or the turn is held open."""
    if field.fallen:
        _check_morale(field)
    if field.winner:
        return None
    if (following := next_to_act(field)) or not may_pass:
        return following
    _pass_side(field)
    return None if field.winner else next_to_act(field)


def _pass_side(field: Field) -> None:
    """A bane counts down as its bearer's side ends, and a boon as the enemy's does, so each gets its full rounds."""
    ending = field.side
    if field.ground:
        _burn(field)
        _check_morale(field)
        if field.winner:
            return
    for figure in field.everyone.values():
        figure.moved, figure.acted, figure.ended = 0, False, False
        if figure.conditions:
            _count_down(figure, boons=figure.side != ending)
    field.side = OTHER[ending]
    if (ending == "orcs") == field.surprised:
        field.round += 1


def _count_down(figure: Anyone, boons: bool) -> None:
    left = {id: rounds - 1 if CONDITIONS[id].boon == boons else rounds for id, rounds in figure.conditions.items()}
    figure.conditions = {id: rounds for id, rounds in left.items() if rounds}


def _check_morale(field: Field) -> None:
    """All who stand test once when the leader goes out, and once when over half are out. One can set off the other."""
    while field.fallen:
        fallen, field.fallen = field.fallen, []
        if not field.orcs:
            return
        foes = [each for each in field.everyone.values() if each.side == "foes"]
        out = len(foes) - len(field.foes)
        leader = next((each for each in _leaders(foes) if each in fallen), None)
        causes = [Note("leader_out", leader.name)] if leader else []
        if 2 * (out - len(fallen)) <= len(foes) < 2 * out:
            causes.append(Note("half_out"))
        field.work += len(foes) // 2
        for cause in causes:
            if field.foes:
                field.events.append(cause)
            for foe in field.foes.copy():
                scare(field, foe)


def _leaders(foes: list[Anyone]) -> list[Anyone]:
    """Those marked, or else the one with more HD than any other."""
    if marked := [each for each in foes if each.sheet.leader]:
        return marked
    most = max([each.sheet.hd or 0 for each in foes])
    greatest = [each for each in foes if (each.sheet.hd or 0) == most]
    return greatest if len(greatest) == 1 else []


def _burn(field: Field) -> None:
    """Fire harms those who end their side's turn in it, and burns down as its maker's enemies end theirs."""
    fires = [hazard for hazard in reversed(field.ground) if hazard.kind == "fire"]
    field.work += len(fires) * len(field.everyone) // 4
    for figure in field.standing(field.side).copy():
        if fire := next((each for each in fires if each.covers(figure.at)), None):
            suffer(field, figure, fire)
    ground = []
    for hazard in field.ground:
        makers = field.everyone[hazard.by].side if hazard.by else "orcs"
        if hazard.kind != "fire" or hazard.rounds is None or makers == field.side:
            ground.append(hazard)
        elif hazard.rounds > 1:
            ground.append(structs.replace(hazard, rounds=hazard.rounds - 1))
    field.ground = tuple(ground)
