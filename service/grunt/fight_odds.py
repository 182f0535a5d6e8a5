"""The odds of a whole fight, by playing it many times."""

from collections import Counter
from math import sqrt
from typing import Annotated

from msgspec import Struct

from service.dice.source import Dice
from service.grunt.fight import Battle, Fight
from service.grunt.rules import Rules

# In `Battle.work`, of which a plain turn is about 10. It counts work and not time so that seeds reproduce.
WORK_BUDGET = 700_000

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


class Estimate(Struct, frozen=True):
    """A chance measured over the trials, with its 95% Wilson interval."""

    probability: Annotated[float, "The share of trials."]
    low: Annotated[float, "The bottom of the interval."]
    high: Annotated[float, "The top of the interval."]


class FightChances(Struct, frozen=True):
    """How the trials ended."""

    orcs: Annotated[Estimate, "That the orcs win."]
    foes: Annotated[Estimate, "That the foes win."]
    undecided: Annotated[Estimate, "That the rounds run out, or both sides fall."]


class FightOdds(Struct, frozen=True):
    """The odds of a fight."""

    trials: Annotated[int, "The fights played: fewer than asked for if the work budget ran out."]
    chances: Annotated[FightChances, "Who wins."]
    down: Annotated[tuple[float, ...], "Each orc's chance of ending at 0 HP, in order."]
    mean_rounds: Annotated[float, "How long the fight lasts on average."]


def play_trials(dice: Dice, rules: Rules, fight: Fight, trials: int) -> FightOdds:
    battle = Battle(fight, dice, rules)
    winners: Counter[str] = Counter()
    downs = [0] * len(fight.orcs)
    played = rounds = 0
    while played < trials and battle.work < WORK_BUDGET:
        *_, last_turn = battle.play()
        played += 1
        rounds += last_turn.round
        winners[battle.winner] += 1
        downs = [count + orc.down for count, orc in zip(downs, battle.orcs, strict=True)]
    chances = FightChances(*(estimate(winners[side], played) for side in ("orcs", "foes", "undecided")))
    return FightOdds(played, chances, tuple(count / played for count in downs), rounds / played)


def estimate(count: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest at 0 and at every trial."""
    middle = (count + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    share = count / trials
    return Estimate(share, min(share, max(0.0, round(middle - reach, 6))), max(share, round(middle + reach, 6)))
