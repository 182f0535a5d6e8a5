"""Finding the threat that gives the raiders the chance asked for, and then measuring that chance afresh.

Work is counted in the engine's units, and never timed, so that a seed gives the same town anywhere.
"""

from math import exp, fsum, log

from service.dice.source import Dice
from service.grunt.encounter.muster import Placed, begin
from service.grunt.encounter.trials import Trials, estimate
from service.grunt.model.rules import Rules
from service.grunt.towngeon.document import Difficulty, RaidOdds
from service.grunt.towngeon.forecast import forecast
from service.grunt.towngeon.garrison import MOST_THREAT, Garrison
from service.grunt.towngeon.raiders import Raiders

BANDS: dict[Difficulty, tuple[float, float]] = {"easy": (0.85, 1.0), "fair": (0.6, 0.8), "deadly": (0.25, 0.5)}

_AIMS: dict[Difficulty, float] = {"easy": 0.94, "fair": 0.7, "deadly": 0.375}
_BUDGET_FOR_FOUR = 270_000
_BUDGET_FOR_MORE = 440_000
_TUNING_SHARE = 0.6
_STEPS = 10
_SETTING_UP = 40  # the work of putting one fighter on a field
_THREATS = range(-200, MOST_THREAT + 200, 5)  # wider than can be had, so that the ends are reached


class Rehearsal:
    """The route's fights, played from the very bodies that are published."""

    def __init__(self, garrison: Garrison, raiders: Raiders, rules: Rules, trials: int) -> None:
        """`trials` is the most to play in tuning, and again in measuring."""
        self._garrison, self._raiders, self._rules, self._trials = garrison, raiders, rules, trials
        self._dice = Dice("grunt/towngeon/trials", garrison.plan.seed, logged=False)
        self.left = (_BUDGET_FOR_FOUR if raiders.count <= 4 else _BUDGET_FOR_MORE) - raiders.work

    def tune(self, difficulty: Difficulty) -> int:
        """Start from a forecast, play at the best guess so far, and let each result reweigh every threat (Bayes)."""
        aim = _AIMS[difficulty]
        lead = log(aim / (1 - aim))
        expected = forecast(self._garrison, self._raiders)
        first_guess = expected.even - lead * expected.slope
        # A wide-tailed prior, since homebrew can make the forecast far out.
        weights = [(1 + ((threat - first_guess) / expected.doubt) ** 2 / 4) ** -2.5 for threat in _THREATS]
        allowance = int(self.left * _TUNING_SHARE)
        reserve = self.left - allowance
        steps = min(_STEPS, self._trials)
        for steps_left in range(steps, 0, -1):
            if self.left <= reserve:
                break
            tried = _mean(weights)
            wins, trials = self.play(tried, (self.left - reserve) // steps_left, self._trials // steps)
            for index, threat in enumerate(_THREATS):
                # Were this the right threat. Every raid leaves a little to luck.
                chance = 0.005 + 0.99 / (1 + exp((tried - threat) / expected.slope - lead))
                weights[index] *= chance**wins * (1 - chance) ** (trials - wins)
            heaviest = max(weights)
            weights = [weight / heaviest for weight in weights]
        return _mean(weights)

    def measure(self, threat: int) -> RaidOdds:
        wins, trials = self.play(threat, self.left, self._trials)
        chance = estimate(wins, trials)
        return RaidOdds(round(chance.probability, 6), chance.low, chance.high, trials)

    def play(self, threat: int, work: int, most: int) -> tuple[int, int]:
        """Raids won and raids played, of which there is one at least."""
        until = self.left - work
        fights = [self._fight(id, threat) for id in self._garrison.fights]
        wins = trials = 0
        while not trials or (trials < most and self.left > until):
            wins += self._raid(fights)
            trials += 1
        return wins, trials

    def _fight(self, id: str, threat: int) -> Trials:
        body = self._garrison.encounter(id, threat)
        orcs = [Placed(orc) for orc in self._raiders.pool[: self._raiders.count]]
        foes = [Placed(each.foe, each.at) for each in body.foes]
        self.left -= _SETTING_UP * (len(orcs) + len(foes)) + (self._raiders.work // 4 if self._raiders.posted else 0)
        encounter = begin(
            self._rules, orcs, foes, start=body.start, area=body.area, furniture=body.furniture, morale=body.morale
        )
        return Trials(encounter, self._dice)

    def _raid(self, fights: list[Trials]) -> bool:
        orcs, kits = self._raiders.warband()
        for fight in fights:
            ending = fight.play(orcs, kits)
            self.left -= ending.work
            if ending.winner != "orcs":
                return False
            orcs, kits = ending.orcs, ending.kits
        return True


def _mean(weights: list[float]) -> int:
    mean = fsum(threat * weight for threat, weight in zip(_THREATS, weights, strict=True)) / fsum(weights)
    return min(max(round(mean), 0), MOST_THREAT)
