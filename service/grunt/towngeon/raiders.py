"""Whom a Towngeon is tuned for: the orcs that were sent, or else rolled warbands of some size and level."""

from collections.abc import Sequence

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.career.creation import Pins, roll_orc
from service.grunt.encounter.kit import Kit, orc_kit
from service.grunt.encounter.trials import work_of_checking
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules

_LEVELS_ROLLED = 2_000  # in all, to draw warbands from
_MOST_ROLLED = 240
_ROLLING = 22  # the work of rolling one level


class Raiders:
    def __init__(self, pool: Sequence[Orc], count: int, rules: Rules, *, posted: bool, work: int) -> None:
        if all(orc.down for orc in pool):
            raise Refusal("orc_is_down", "Every orc is down at 0 HP. Rest them, or raise the hp of one at least.")
        self.pool, self.count, self.posted, self.work = pool, count, posted, work
        self.kits = [orc_kit(orc, rules) for orc in pool]
        self.level = (2 * sum(orc.level for orc in pool) + len(pool)) // (2 * len(pool))
        self.xp = max(orc.xp for orc in pool)
        self._next = 0

    @classmethod
    def sent(cls, orcs: Sequence[Orc], rules: Rules) -> "Raiders":
        return cls(orcs, len(orcs), rules, posted=True, work=work_of_checking(orcs))

    @classmethod
    def rolled(cls, seed: str, count: int, level: int, rules: Rules) -> "Raiders":
        """As `/warband` rolls them. One warband's luck would say little about another's, so there are many."""
        dice, pins = Dice("grunt/towngeon/raiders", seed, logged=False), Pins(level=level)
        size = min(_MOST_ROLLED, _LEVELS_ROLLED // (level + 1))
        pool = [roll_orc(dice, rules, pins)[0] for _ in range(size)]
        return cls(pool, count, rules, posted=False, work=_ROLLING * size * (level + 2))

    def warband(self) -> tuple[list[Orc], list[Kit]]:
        """The next to be tried. Each pass through the pool groups its orcs differently."""
        if self.posted:
            return list(self.pool), self.kits
        size = len(self.pool)
        lap, first = divmod(self._next, size)
        self._next += self.count
        members = [(first + (lap + 1) * member) % size for member in range(self.count)]
        return [self.pool[each] for each in members], [self.kits[each] for each in members]
