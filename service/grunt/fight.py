"""A whole fight, by house tactics, on a line. Every blow goes through the ordinary rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from msgspec import Struct, structs

from service.dice.source import Dice
from service.grunt import limits
from service.grunt.attack import Attack, AttackResult, Bystander, Fellow
from service.grunt.defend import DefendResult, Defense
from service.grunt.foes import Foe
from service.grunt.group import GroupAttack, GroupAttackResult, lesser
from service.grunt.items import CLOSE, NEARBY
from service.grunt.orc import Orc
from service.grunt.rules import Rules
from service.grunt.swing import Swing
from service.grunt.tactics import group_kills_more, swings_of
from service.rulebook.refusal import Refusal

Side = Literal["orcs", "foes"]
Winner = Literal["orcs", "foes", "undecided"]
Fighter = TypeVar("Fighter", Orc, Foe)


class Fight(Struct, frozen=True):
    """A fight before it starts."""

    orcs: tuple[Orc, ...]
    foes: tuple[Foe, ...]
    surprised: bool = False
    distance: int = 30
    max_rounds: int = 20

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
    name: str
    moved: int
    blow: AttackResult | GroupAttackResult | DefendResult | None = None


class Battle:
    """One playing of a fight. Orcs start at 0 ft and foes at `distance`."""

    def __init__(self, fight: Fight, dice: Dice, rules: Rules) -> None:
        self.fight, self.dice, self.rules = fight, dice, rules
        self._start = _numbered(fight.orcs, "Orc"), _numbered(fight.foes, "Foe")
        self._opening_swings = [swings_of(orc, orc) for orc in fight.orcs]
        self._speeds = [orc.speed for orc in fight.orcs]
        self.work = 0  # a count of effort, for those who must bound it

    def play(self) -> Iterator[Turn]:
        """Fight from the start, with whatever the dice give next."""
        self.orcs, self.foes = list(self._start[0]), list(self._start[1])
        self._orc_at, self._foe_at = [0] * len(self.orcs), [self.fight.distance] * len(self.foes)
        self._up = [index for index, orc in enumerate(self.orcs) if not orc.down]
        self._alive = [index for index, foe in enumerate(self.foes) if not foe.dead]
        self.work += len(self.orcs) + len(self.foes)
        sides = (self._foes_act, self._orcs_act) if self.fight.surprised else (self._orcs_act, self._foes_act)
        for number in range(1, self.fight.max_rounds + 1):
            for act in sides:
                for turn in act(number):
                    yield turn
                    if not (self._up and self._alive):
                        return

    @property
    def winner(self) -> Winner:
        if bool(self._up) == bool(self._alive):
            return "undecided"
        return "orcs" if self._up else "foes"

    def survivors(self) -> tuple[tuple[Orc, ...], tuple[Foe, ...]]:
        """Both sides as they ended, the fallen included, under their own names again."""
        return _renamed(self.orcs, self.fight.orcs), _renamed(self.foes, self.fight.foes)

    def _orcs_act(self, number: int) -> Iterator[Turn]:
        for actor in tuple(self._up):
            if not self.orcs[actor].down:
                yield self._orc_turn(number, actor)

    def _foes_act(self, number: int) -> Iterator[Turn]:
        for rank, actor in enumerate(tuple(self._alive)):
            yield self._foe_turn(number, actor, rank)

    def _orc_turn(self, number: int, actor: int) -> Turn:
        """Attack the first standing foe with the first weapon that can get there, or else run at it."""
        orc, first = self.orcs[actor], self.fight.orcs[actor]
        unworn = orc.armor is first.armor
        swings = self._opening_swings[actor] if unworn else swings_of(orc, first)
        speed = self._speeds[actor] if unworn else orc.speed
        target = self._alive[0]
        gap = abs(self._foe_at[target] - self._orc_at[actor])
        self.work += 10 if unworn else 10 + len(orc.weapons)
        for swing in swings:
            if gap <= speed + swing.weapon.range:
                moved = _advance(self._orc_at, actor, self._foe_at[target], gap - swing.weapon.range)
                blow = self._strike_group(actor, target, swing) or self._strike(actor, target, swing)
                self.orcs[actor] = blow.orc
                self.work += swing.damage.count + len(orc.weapons) + 3 * len(blow.hits)
                return Turn(number, "orcs", actor, orc.called, moved, blow)
        run = min(2 * speed, gap - CLOSE)
        return Turn(number, "orcs", actor, orc.called, _advance(self._orc_at, actor, self._foe_at[target], run))

    def _strike_group(self, actor: int, target: int, swing: Swing) -> GroupAttackResult | None:
        orc, here = self.orcs[actor], self._orc_at[actor]
        if not lesser(self.foes[target], orc) or abs(self._foe_at[target] - here) > CLOSE:
            return None
        self.work += 10 + len(self._alive) // 2
        members = [i for i in self._alive if abs(self._foe_at[i] - here) <= CLOSE and lesser(self.foes[i], orc)]
        attack = GroupAttack(orc, tuple([self.foes[i] for i in members[: limits.GROUP]]), swing)
        if not group_kills_more(attack, self.rules):
            return None
        blow = attack.roll(self.dice, self.rules)
        for index, foe in zip(members, blow.slain, strict=False):
            self._update_foe(index, foe)
        return blow

    def _strike(self, actor: int, target: int, swing: Swing) -> AttackResult:
        close, nearby = self._around(actor, target) if swing.weapon.ranged or swing.cleave else ([], [])
        attack = Attack(self.orcs[actor], self.foes[target], swing, self._who(close), self._who(nearby))
        blow = attack.roll(self.dice, self.rules)
        for hit in blow.hits:
            victim = blow.victim_of(hit)
            index = target if hit.list == "target" else (close if hit.list == "close" else nearby)[hit.index]
            if isinstance(victim, Fellow):
                self._update_orc(~index, victim.orc)
                continue
            self._update_foe(index, victim)
            if blow.knockback and hit.cause != "cleave":
                away = 1 if self._foe_at[index] >= self._orc_at[actor] else -1
                self._foe_at[index] += away * blow.knockback
        return blow

    def _around(self, actor: int, target: int) -> tuple[list[int], list[int]]:
        """Who is Close to the target and who Nearby, nearest first: a foe's index, or an orc's inverted."""
        there = self._foe_at[target]
        gaps = {i: abs(self._foe_at[i] - there) for i in self._alive if i != target}
        gaps.update({~i: abs(self._orc_at[i] - there) for i in self._up if i != actor})
        self.work += 5 + len(gaps)
        nearest = sorted(gaps, key=gaps.__getitem__)[: 2 * limits.LIST]
        return [i for i in nearest if gaps[i] <= CLOSE], [i for i in nearest if CLOSE < gaps[i] <= NEARBY]

    def _who(self, indexes: Sequence[int]) -> tuple[Bystander, ...]:
        return tuple([self.foes[i] if i >= 0 else Fellow(self.orcs[~i]) for i in indexes]) if indexes else ()

    def _foe_turn(self, number: int, actor: int, rank: int) -> Turn:
        """Foes share out the standing orcs that they can get at, or else run at the nearest."""
        foe, here, at = self.foes[actor], self._foe_at[actor], self._orc_at
        reach = foe.speed + foe.range
        within = [index for index in self._up if -reach <= at[index] - here <= reach]
        self.work += 10 + len(self._up) // 4
        if not within:
            there = min([at[index] for index in self._up], key=lambda place: abs(place - here))
            run = min(2 * foe.speed, abs(there - here) - foe.range)
            return Turn(number, "foes", actor, foe.called, _advance(self._foe_at, actor, there, run))
        target = within[rank % len(within)]
        moved = _advance(self._foe_at, actor, at[target], abs(at[target] - here) - foe.range)
        blow = Defense(self.orcs[target], foe).roll(self.dice, self.rules)
        self.work += len(blow.orc.weapons)
        self._update_orc(target, blow.orc)
        self._update_foe(actor, blow.attacker)
        return Turn(number, "foes", actor, foe.called, moved, blow)

    def _update_orc(self, index: int, orc: Orc) -> None:
        self.orcs[index] = orc
        if orc.down:
            self._up.remove(index)

    def _update_foe(self, index: int, foe: Foe) -> None:
        self.foes[index] = foe
        if foe.dead:
            self._alive.remove(index)


def _advance(places: list[int], who: int, toward: int, feet: int) -> int:
    if feet <= 0:
        return 0
    places[who] += feet if toward > places[who] else -feet
    return feet


def _numbered(side: Sequence[Fighter], nameless: str) -> tuple[Fighter, ...]:
    """Namesakes become Guard 1 and Guard 2, so that the log can tell them apart."""
    namesakes = Counter(each.called for each in side)
    return tuple(
        structs.replace(each, name=f"{each.name or nameless} {number}") if namesakes[each.called] > 1 else each
        for number, each in enumerate(side, 1)
    )


def _renamed(side: Sequence[Fighter], originals: Sequence[Fighter]) -> tuple[Fighter, ...]:
    return tuple(structs.replace(each, name=first.name) for each, first in zip(side, originals, strict=True))
