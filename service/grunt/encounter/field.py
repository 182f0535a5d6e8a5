"""An encounter while it is being played: light, changed in place, and never seen by the caller."""

from collections.abc import Callable, Sequence
from math import inf
from operator import attrgetter
from typing import Any, Generic, TypeVar

from msgspec import Struct

from service.core.names import fold
from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.actions.group import lesser
from service.grunt.encounter.document import Hazard, Side, Status, Winner
from service.grunt.encounter.events import Event, Turn
from service.grunt.encounter.grid import Area, Square, inside
from service.grunt.encounter.kit import REFITTING, Kit, orc_kit
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import HARDENING, ConditionId
from service.grunt.model.rules import Rules

Sheet = TypeVar("Sheet", Orc, Foe)


class Figure(Struct, Generic[Sheet], eq=False):
    """A fighter on the field. Its sheet goes by the fighter's name, so that each blow can be told as it stands."""

    id: str
    name: str
    side: Side
    at: Square
    sheet: Sheet
    own_name: str | None
    max_hp: int
    kit: Kit
    conditions: dict[ConditionId, int]  # rounds left; replaced and never changed, since trials share it
    spent: tuple[str, ...] = ()
    moved: int = 0
    acted: bool = False
    ended: bool = False
    fled: bool = False
    standing: bool = False

    @property
    def status(self) -> Status:
        if self.sheet.hp:
            return "fled" if self.fled else "standing"
        return "down" if self.side == "orcs" else "dead"

    @property
    def ward(self) -> int:
        return HARDENING if "hardened" in self.conditions else 0

    def feet_left(self, running: bool = False) -> int:
        """To run is to spend the action on a second move."""
        if self.ended or "held" in self.conditions:
            return 0
        left = self.kit.speed * (2 if running and not self.acted else 1) - self.moved
        return left if left > 0 else 0


Anyone = Figure[Any]
HP: Callable[[Anyone], int] = attrgetter("sheet.hp")


class Outlook(Struct, frozen=True):
    """What holds for the whole of a fight, until someone joins. It saves the tactics from looking in vain."""

    worst_threat: dict[Side, float]
    has_groups: bool


class Field(Struct, eq=False):
    dice: Dice
    rules: Rules
    area: Area
    surprised: bool
    morale: bool
    max_rounds: int
    round: int
    side: Side
    ground: tuple[Hazard, ...]
    outlook: Outlook | None = None
    flames: tuple[tuple[Hazard, ...], dict[Square, Hazard]] = ((), {})  # some ground, and its burning squares
    everyone: dict[str, Anyone] = {}
    orcs: list[Figure[Orc]] = []
    foes: list[Figure[Foe]] = []
    taken: dict[Square, Anyone] = {}
    fallen: list[Figure[Foe]] = []
    events: list[Event] = []
    turns: list[Turn] | None = None  # kept only for those who will tell them
    told: int = 0  # how many of the rolls those turns hold
    work: int = 0  # counted wherever it is done, in units of about a microsecond
    allowance: float = inf  # the work at which the tactics give up

    def again(self) -> "Field":
        """The same field with nobody on it yet."""
        settings = self.rules, self.area, self.surprised, self.morale, self.max_rounds
        return Field(self.dice, *settings, self.round, self.side, self.ground, self.outlook)

    @property
    def winner(self) -> Winner | None:
        if self.orcs and self.foes:
            return "undecided" if self.round > self.max_rounds else None
        if self.orcs or self.foes:
            return "orcs" if self.orcs else "foes"
        return "undecided"

    def standing(self, side: Side) -> list[Anyone]:
        return self.orcs if side == "orcs" else self.foes

    def enemies(self, figure: Anyone) -> list[Anyone]:
        return self.foes if figure.side == "orcs" else self.orcs

    def look_out(self) -> Outlook:
        """A foe with no HD may yet be cut down to size."""
        orcs, foes = ([each for each in self.everyone.values() if each.side == side] for side in ("orcs", "foes"))
        veteran = max((orc.sheet for orc in orcs), key=lambda orc: orc.level)
        self.outlook = Outlook(
            {"orcs": max(orc.kit.threat for orc in orcs), "foes": max(foe.kit.threat for foe in foes)},
            any(foe.sheet.hd is None or lesser(foe.sheet, veteran) for foe in foes),
        )
        return self.outlook

    def named(self, id: str) -> Anyone:
        if id in self.everyone:
            return self.everyone[id]
        wanted = fold(id)
        for figure in self.everyone.values():
            if fold(figure.id) == wanted:
                return figure
        raise Refusal("no_such_fighter", f"No fighter has the id '{id}'. Standing: {ids(self.orcs + self.foes)}.")

    def free(self, square: Square) -> bool:
        return square not in self.taken and inside(square, self.area)

    def add(self, figure: Anyone) -> None:
        self.everyone[figure.id] = figure
        figure.standing = figure.sheet.hp > 0 and not figure.fled
        if figure.standing:
            self.taken[figure.at] = figure
            (self.orcs if figure.side == "orcs" else self.foes).append(figure)

    def put(self, figure: Anyone, square: Square) -> None:
        del self.taken[figure.at]
        figure.at = square
        self.taken[square] = figure

    def update(self, figure: Anyone, sheet: Orc | Foe) -> None:
        """Give it the sheet that a rule returned."""
        if isinstance(sheet, Orc) and sheet.armor is not figure.sheet.armor:
            self.refit(figure, sheet)
        figure.sheet = sheet
        if not sheet.hp:
            self.take_out(figure)

    def refit(self, figure: Figure[Orc], orc: Orc) -> None:
        """A broken helmet no longer spoils a shot, nor a broken heavy set a run."""
        if [not piece.quality for piece in orc.armor] != [not piece.quality for piece in figure.sheet.armor]:
            figure.kit = orc_kit(orc, self.rules)
            self.outlook = None
            self.work += REFITTING * figure.kit.effort

    def take_out(self, figure: Anyone) -> None:
        if figure.standing:
            figure.standing, figure.conditions = False, {}
            del self.taken[figure.at]
            self.standing(figure.side).remove(figure)
            if self.morale and figure.side == "foes":
                self.fallen.append(figure)

    def stand_up(self, figure: Anyone, square: Square) -> None:
        """Back in its old place in the order, where a saved encounter would have it."""
        figure.standing, figure.at = True, square
        self.taken[square] = figure
        self.standing(figure.side)[:] = [
            each for each in self.everyone.values() if each.standing and each.side == figure.side
        ]


def within(figures: Sequence[Anyone], centre: Square, far: int) -> list[Anyone]:
    """Those no more than so many squares off."""
    left, right, top, bottom = centre[0] - far, centre[0] + far, centre[1] - far, centre[1] + far
    return [each for each in figures if left <= each.at[0] <= right and top <= each.at[1] <= bottom]


def ids(figures: list[Any]) -> str:
    """For a refusal, to say who would do instead."""
    more = ", …" if len(figures) > 12 else ""
    return ", ".join(each.id for each in figures[:12]) + more or "nobody"
