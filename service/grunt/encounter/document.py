"""A fight in progress, as the caller keeps it."""

from typing import Annotated, Literal

from msgspec import Struct

from service.grunt.encounter.grid import FEET, Area, Square, gap
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import ConditionId
from service.grunt.model.rules import Rules

Side = Literal["orcs", "foes"]
Winner = Literal["orcs", "foes", "undecided"]
Status = Literal["standing", "down", "dead", "fled"]

MAX_ROUNDS = 20
OTHER: dict[Side, Side] = {"orcs": "foes", "foes": "orcs"}


class Condition(Struct, frozen=True):
    """Something that has hold of a fighter for a while."""

    id: Annotated[ConditionId, "Which: see the `conditions` table."]
    rounds: Annotated[int, "Rounds left."]
    name: Annotated[str, "Its display name."] = ""
    description: Annotated[str, "What it does."] = ""


class Hazard(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A set trap or a fire."""

    kind: Annotated[Literal["trap", "fire"], "A trap springs once. A fire burns whoever walks in or stays."]
    name: Annotated[str, "What to call it."]
    at: Annotated[Square, "The square at its middle."]
    radius: Annotated[int, "It also covers the squares within this many feet."] = 0
    amount: Annotated[str, "Its damage."]
    condition: Annotated[ConditionId | None, "What a trap leaves its victim with."] = None
    rounds: Annotated[int | None, "How long that lasts, or how long a fire still burns."] = None
    by: Annotated[str | None, "The id of whoever made it, whose side steps over a trap."] = None
    squares: Annotated[tuple[Square, ...], "Every square that it covers."] = ()

    def covers(self, square: Square) -> bool:
        return gap(self.at, square) * FEET <= self.radius


class Fighter(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """An orc or a foe in an encounter. Its `standing`, `status`, `move_left` and `run_left` are worked out afresh."""

    id: Annotated[str, "`o1`, `o2` and so on for orcs, and `f1`, `f2` for foes. It never changes."]
    name: Annotated[str, "What to call it. Namesakes are numbered."]
    side: Annotated[Side, "Whose side it is on."]
    at: Annotated[Square, "Its square, as `[column, row]`."]
    standing: Annotated[bool, "Whether it is still in the fight."]
    status: Annotated[Status, "At 0 HP, an orc is `down` and a foe is `dead`."]
    fled: Annotated[bool, "Whether it has fled or left."] = False
    moved: Annotated[int, "Feet moved this turn."]
    acted: Annotated[bool, "Whether its action is spent."]
    ended: Annotated[bool, "Whether it has given up the rest of its turn."] = False
    move_left: Annotated[int, "Feet that it can move now and keep its action."]
    run_left: Annotated[int, "Feet that it can move now if it spends its action too."]
    max_hp: Annotated[int, "Its HP when unhurt. For a foe, that is what it came in with."]
    conditions: Annotated[tuple[Condition, ...], "What has hold of it."]
    spent: Annotated[tuple[str, ...], "The ids of the tools and spells that it has used in this fight."] = ()
    orc: Annotated[Orc | None, "Its sheet, if it is an orc."] = None
    foe: Annotated[Foe | None, "Its stats, if it is a foe."] = None


class Encounter(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A fight in progress. Send it back as it is, or edited."""

    round: Annotated[int, "From 1."]
    side: Annotated[Side, "Whose turn it is."]
    winner: Annotated[Winner | None, "`undecided` if the rounds ran out or both sides fell."] = None
    surprised: Annotated[bool, "Whether the orcs act second in each round."]
    morale: Annotated[bool, "Whether foes may flee when their leader falls, and when over half are out."]
    max_rounds: Annotated[int, "Rounds before the fight is called undecided. Raise it to play on."]
    rules: Annotated[Rules, "The house rules that it began with."]
    area: Annotated[Area | None, "`[left, top, right, bottom]`: nobody moves out of these squares."] = None
    ground: Annotated[tuple[Hazard, ...], "Traps and fires."]
    fighters: Annotated[tuple[Fighter, ...], "Everyone, the fallen included: orcs, then foes."]


class Placed(Struct, frozen=True):
    """An orc or a foe on its way into a fight."""

    sheet: Orc | Foe
    at: Square | None = None
