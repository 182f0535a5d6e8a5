"""Where an encounter stands, in a sentence and as a list."""

from collections.abc import Iterator

from service.grunt.encounter.document import Encounter, Fighter, Hazard
from service.render.markup import Block, Facts
from service.render.words import counted, listed, opening

_NAMED = 3  # more than this are counted instead


def state(encounter: Encounter) -> str:
    orcs = [each for each in encounter.fighters if each.side == "orcs"]
    foes = [each for each in encounter.fighters if each.side == "foes"]
    rounds = counted(min(encounter.round, encounter.max_rounds), "round")
    if encounter.winner is None:
        standing = f"{_standing(orcs, 'orc')} and {_standing(foes, 'foe')}"
        return f"Round {encounter.round}: the {encounter.side} to act, with {standing} standing."
    if encounter.winner != "undecided":
        verdict = f"The {encounter.winner} win in"
    else:
        verdict = "The fight is undecided after" if any(each.standing for each in foes) else "Both sides fall in"
    dead, fled = (sum(each.status == status for each in foes) for status in ("dead", "fled"))
    toll = f"{dead} of {counted(len(foes), 'foe')} dead" + (f", {fled} fled" if fled else "")
    return f"{verdict} {rounds}, with {toll} and {_losses(orcs)} down."


def field(encounter: Encounter) -> Iterator[Block]:
    for side in ("orcs", "foes"):
        yield Facts(side.title(), [(each.id, _fighter(each)) for each in encounter.fighters if each.side == side])
    if encounter.ground:
        yield Facts("On the ground", [("", _hazard(each)) for each in encounter.ground])


def _standing(side: list[Fighter], noun: str) -> str:
    standing = sum(each.standing for each in side)
    return counted(standing, noun) if standing == len(side) else f"{standing} of {counted(len(side), noun)}"


def _losses(orcs: list[Fighter]) -> str:
    """The fallen by name, when they are few and each name says who."""
    labels = [each.orc.label for each in orcs if each.orc]
    down = [each.orc.label for each in orcs if each.orc and each.orc.down]
    if not down:
        return "no orc"
    if len(down) > _NAMED or any(labels.count(label) > 1 for label in down):
        return f"{len(down)} of {len(orcs)} orcs"
    return listed(down)


def _fighter(fighter: Fighter) -> str:
    sheet = fighter.orc or fighter.foe
    if not sheet or not fighter.standing:
        return f"{opening(fighter.name)}: {fighter.status}"
    facts = [f"{sheet.hp} of {fighter.max_hp} HP at {list(fighter.at)}"]
    facts += [f"{each.name.lower()} for {counted(each.rounds, 'round')}" for each in fighter.conditions]
    return f"{opening(fighter.name)}: {', '.join([*facts, 'has acted'] if fighter.acted else facts)}"


def _hazard(hazard: Hazard) -> str:
    burns = f", burning for {counted(hazard.rounds, 'round')}" if hazard.kind == "fire" and hazard.rounds else ""
    return f"{hazard.name} at {list(hazard.at)}{burns}"
