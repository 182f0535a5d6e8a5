"""Walking, being thrown, and what lies underfoot. Nobody blocks the way, but no two end on one square."""

from service.core.refusal import Refusal
from service.dice.damage import parse
from service.grunt.encounter.document import Hazard
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.fire import fire_between, singes
from service.grunt.encounter.grid import FEET, Square, along, gap, inside, stops
from service.grunt.encounter.orders import Action
from service.grunt.encounter.wounds import afflict, wound

_THROUGH_FIRE = "A fire is in the way: name a square in `to`, to go round it or through."
_PAST_A_FIRE = 5  # how many straight lines a mover tries
_CRUSH = 12  # how many squares short a mover will settle for, when a crowd has taken the better ones


def move(field: Field, mover: Anyone, action: Action) -> None:
    """`to` may spend the action on a run. `toward` does so only if one move will not get there."""
    most = mover.feet_left(running=True)
    if action.toward:
        goal = field.named(action.toward)
        square = nearer(field, mover, goal.at, 1, most)
        if square is None:
            why = _THROUGH_FIRE if fire_between(field, mover.at, goal.at) else _range_of(mover)
            raise Refusal("out_of_range", f"'{mover.id}' can get no nearer to '{goal.id}'. {why}")
    else:
        assert action.to is not None
        square = action.to
        if not inside(square, field.area):
            raise Refusal("bad_square", f"{list(square)} is outside the area {list(field.area)}. Stay within it.")
        if other := field.taken.get(square):
            raise Refusal("bad_square", f"'{other.id}' stands at {list(square)}. Choose a free square.")
        if (feet := gap(mover.at, square) * FEET) > most:
            raise Refusal("out_of_range", f"{list(square)} is {feet} ft from '{mover.id}'. {_range_of(mover)}")
    walk(field, mover, square, field.named(aim) if (aim := action.toward or action.target) else None)


def way_to(field: Field, mover: Anyone, goal: Square, reach: int, feet: int | None = None) -> Square | None:
    """The nearest free square with the goal in reach, its own included, that its move or `feet` gets to unburnt."""
    apart = gap(mover.at, goal)
    if apart <= reach:
        return mover.at
    most = (mover.feet_left() if feet is None else feet) // FEET
    if apart - reach > most:
        return None
    (column, row), tries = mover.at, _PAST_A_FIRE
    for steps, across, down in stops(goal[0] - column, goal[1] - row, reach):
        if steps > most or not tries:
            break
        square = (column + across, row + down)
        if square not in field.taken and inside(square, field.area):
            if not (field.ground and singes(field, mover, square)):
                return square
            tries -= 1
    return None


def nearer(field: Field, mover: Anyone, goal: Square, reach: int, feet: int) -> Square | None:
    """A square as near to having the goal within reach as the mover can get; None if that is where it stands."""
    apart = gap(mover.at, goal)
    best = max(reach, apart - feet // FEET)
    for within in range(best, min(apart, best + _CRUSH)):
        if square := way_to(field, mover, goal, within, feet):
            return square
    return None


def close_in(field: Field, mover: Anyone, goal: Square, reach: int, what: str) -> bool:
    """Come within reach on what is left of its move. False if something on the way stopped it."""
    square = way_to(field, mover, goal, reach)
    if square is mover.at:
        return True
    if square is None:
        apart, left = gap(mover.at, goal) * FEET, mover.feet_left()
        why = "no free square is near enough"
        if apart > reach * FEET + left:
            why = f"it can move {left} ft"
        elif fire_between(field, mover.at, goal):
            why = "a fire is in the way"
        detail = f"'{mover.id}' is {apart} ft from {what} and reaches {reach * FEET} ft, but {why}."
        raise Refusal("out_of_range", f"{detail} Move instead, or choose another target.")
    walk(field, mover, square)
    return mover.standing and (mover.at is square or gap(mover.at, goal) <= reach)


def walk(field: Field, mover: Anyone, square: Square, toward: Anyone | None = None) -> None:
    """In a straight line, and no further than a trap."""
    start, met = mover.at, None
    if field.ground:
        square, met = _crossing(field, mover, square)
    feet = gap(start, square) * FEET
    field.put(mover, square)
    mover.moved += feet
    running = mover.moved > mover.kit.speed
    mover.acted = mover.acted or running
    field.events.append(Note("runs" if running else "moves", mover.name, "", feet, 0, toward.name if toward else ""))
    for hazard in met or ():
        suffer(field, mover, hazard)


def push(field: Field, victim: Anyone, away_from: Square, feet: int) -> int:
    """Straight back, until someone or the edge is in the way. Gives the feet that it went."""
    if not victim.standing or victim.at == away_from or "held" in victim.conditions:
        return 0
    start, landing, apart = victim.at, victim.at, gap(away_from, victim.at)
    for steps in range(1, feet // FEET + 1):
        if not field.free(square := along(away_from, start, apart + steps)):
            break
        landing = square
    field.work += feet // FEET
    field.put(victim, landing)
    return gap(start, landing) * FEET


def land(field: Field, figure: Anyone) -> None:
    """Meet whatever lies on the square that it has been thrown onto."""
    for hazard in _underfoot(field, figure, figure.at):
        suffer(field, figure, hazard)


def suffer(field: Field, victim: Anyone, hazard: Hazard) -> None:
    if not victim.standing:
        return
    if hazard.kind == "trap":
        field.ground = tuple([each for each in field.ground if each is not hazard])
    field.events.append(Note("springs" if hazard.kind == "trap" else "burns", victim.name, hazard.name))
    wound(field, victim, parse(hazard.amount).roll(field.dice, "damage"), field.everyone.get(hazard.by or ""))
    if hazard.condition:
        afflict(field, victim, hazard.condition, hazard.rounds or 1)


def _underfoot(field: Field, figure: Anyone, square: Square) -> list[Hazard]:
    """At most one trap and one fire: the newest. A side steps over its own traps."""
    found = {
        hazard.kind: hazard
        for hazard in field.ground
        if hazard.covers(square)
        and (hazard.kind == "fire" or not hazard.by or field.everyone[hazard.by].side != figure.side)
    }
    return list(found.values())


def _crossing(field: Field, mover: Anyone, goal: Square) -> tuple[Square, list[Hazard]]:
    """Where a walk ends, and what it meets. A fire that it started in burns it only if it is still there later."""
    start, length = mover.at, gap(mover.at, goal)
    # Only a step that is as far from the start as part of some hazard can be in one.
    spans = [(gap(start, hazard.at), hazard.radius // FEET) for hazard in field.ground]
    suspects = sorted({steps for apart, radius in spans for steps in range(apart - radius, apart + radius + 1)})
    met: dict[str, Hazard] = {}
    for square in (along(start, goal, steps) for steps in suspects if 0 < steps <= length):
        field.work += len(field.ground) // 2
        for hazard in _underfoot(field, mover, square):
            # A trap would stop the mover, which it cannot do where someone else stands.
            spared = square in field.taken if hazard.kind == "trap" else hazard.covers(start)
            if not spared:
                met.setdefault(hazard.kind, hazard)
        if "trap" in met:
            return square, list(met.values())
    return goal, list(met.values())


def _range_of(mover: Anyone) -> str:
    if "held" in mover.conditions:
        return "It is held, and cannot move."
    return f"It can move {mover.feet_left(running=True)} ft more this turn."
