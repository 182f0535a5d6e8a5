"""A whole fight, turn by turn, by house tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import GroupAttackResult
from service.grunt.encounter import tactics
from service.grunt.encounter.battlefield import Battlefield
from service.grunt.encounter.kit import kit_of
from service.grunt.encounter.positions import Fighter, Ranks, Sheet
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules

Side = Literal["orcs", "foes"]
Winner = Literal["orcs", "foes", "undecided"]
Blow = AttackResult | GroupAttackResult | DefendResult


class Fight(Struct, frozen=True):
    """A fight before it starts."""

    orcs: tuple[Orc, ...]
    foes: tuple[Foe, ...]
    surprised: bool
    distance: int
    max_rounds: int

    def __post_init__(self) -> None:
        if len(self.foes) > limits.FIGHT_FOES:
            raise Refusal("over_limit", f"A fight has at most {limits.FIGHT_FOES} foes, not {len(self.foes)}.")
        for foe in self.foes:
            if foe.hp is None:
                raise Refusal("bad_side", f"'{foe.called}' has no HP to lose. Give every foe hp or hd.")
            if foe.ally:
                raise Refusal("bad_side", f"'{foe.called}' is an ally. Take it out of foes.")
        if all(orc.down for orc in self.orcs):
            raise Refusal("orc_is_down", "Every orc is down at 0 HP. Raise the hp of one at least.")
        if all(foe.dead for foe in self.foes):
            raise Refusal("already_dead", "Every foe is dead at 0 HP, so there is nobody to fight.")


class Turn(Struct, frozen=True):
    """A move and an action. With no `blow`, the action was a second move."""

    round: int
    side: Side
    actor: int
    sheet: Orc | Foe  # the actor's, as the turn began
    enemy: Orc | Foe  # whom it went for, likewise
    moved: int
    blow: Blow | None

    @property
    def name(self) -> str:
        return self.sheet.called


class Battle:
    """A fight that can be played any number of times. Orcs start at 0 ft and foes at `distance`."""

    def __init__(self, fight: Fight, dice: Dice, rules: Rules) -> None:
        self.fight, self._dice, self._rules = fight, dice, rules
        self.opening_kits = [kit_of(orc) for orc in fight.orcs]
        self._opening_orcs = _numbered(fight.orcs, "Orc")
        self._opening_foes = _numbered(fight.foes, "Foe")

    def play(self) -> Iterator[Turn]:
        """Fight from the start, with whatever the dice give next, until a side has fallen or the rounds run out."""
        self.orcs = Ranks(self._opening_orcs, at=0)
        self.foes = Ranks(self._opening_foes, at=self.fight.distance)
        self._field = Battlefield(self.orcs, self.foes, self._dice, self._rules)
        self._kits = self.opening_kits.copy()
        sides = (self._foes_act, self._orcs_act) if self.fight.surprised else (self._orcs_act, self._foes_act)
        for round in range(1, self.fight.max_rounds + 1):
            for act in sides:
                for turn in act(round):
                    yield turn
                    if not (self.orcs.standing and self.foes.standing):
                        return

    @property
    def winner(self) -> Winner:
        if bool(self.orcs.standing) == bool(self.foes.standing):
            return "undecided"
        return "orcs" if self.orcs.standing else "foes"

    def sheets(self) -> tuple[tuple[Orc, ...], tuple[Foe, ...]]:
        """Both sides as they ended, the fallen included, under their own names again."""
        return _renamed(self.orcs, self.fight.orcs), _renamed(self.foes, self.fight.foes)

    def _orcs_act(self, round: int) -> Iterator[Turn]:
        for orc in self.orcs.standing.copy():
            if orc.sheet.hp:  # a friend's arrow may just have dropped it
                yield self._orc_turn(round, orc)

    def _foes_act(self, round: int) -> Iterator[Turn]:
        queue = sorted(self.orcs.standing, key=self.foes.standing[0].gap_to)
        for foe in self.foes.standing.copy():
            yield self._foe_turn(round, foe, queue)

    def _orc_turn(self, round: int, orc: Fighter[Orc]) -> Turn:
        field, sheet, kit = self._field, orc.sheet, self._kits[orc.index]
        if kit.armor is not sheet.armor:
            kit = self._kits[orc.index] = kit.refitted(sheet)
        foe, swing, reach = tactics.plan(field, orc, kit)
        enemy = foe.sheet
        if swing is None:
            return Turn(round, "orcs", orc.index, sheet, enemy, orc.close_in(foe, reach, 2 * kit.speed), None)
        moved = orc.close_in(foe, reach, kit.speed)
        group = tactics.group_for(field, orc, foe, swing)
        blow = field.attack_group(orc, group, swing) if group else field.attack(orc, foe, swing)
        return Turn(round, "orcs", orc.index, sheet, enemy, moved, blow)

    def _foe_turn(self, round: int, foe: Fighter[Foe], queue: list[Fighter[Orc]]) -> Turn:
        """Attack the first orc in the queue that it can get at, who then goes to the back; or run at the nearest."""
        sheet = foe.sheet
        orc = foe.first_within(sheet.speed + sheet.range, queue)
        if orc is None:
            orc = min(queue, key=foe.gap_to)
            moved = foe.close_in(orc, sheet.range, 2 * sheet.speed)
            return Turn(round, "foes", foe.index, sheet, orc.sheet, moved, None)
        enemy, moved = orc.sheet, foe.close_in(orc, sheet.range, sheet.speed)
        blow = self._field.defend(orc, foe)
        queue.remove(orc)
        if blow.orc.hp:
            queue.append(orc)
        return Turn(round, "foes", foe.index, sheet, enemy, moved, blow)


def _numbered(side: Sequence[Sheet], nameless: str) -> tuple[Sheet, ...]:
    """Namesakes take their place in the list, as Guard 1 and Guard 2, so that the log can tell them apart."""
    namesakes = Counter(each.called for each in side)
    return tuple(
        structs.replace(each, name=f"{each.name or nameless} {number}") if namesakes[each.called] > 1 else each
        for number, each in enumerate(side, 1)
    )


def _renamed(ranks: Ranks[Sheet], originals: Sequence[Sheet]) -> tuple[Sheet, ...]:
    return tuple(structs.replace(each.sheet, name=originals[each.index].name) for each in ranks.everyone)
