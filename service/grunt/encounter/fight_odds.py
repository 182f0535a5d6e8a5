"""The odds of a whole fight, by playing it many times."""

from collections import Counter
from math import sqrt
from typing import Annotated, get_args

from msgspec import Struct

from service.dice.source import Dice
from service.grunt.encounter.budget import Budget
from service.grunt.encounter.fight import Battle, Fight, Winner
from service.grunt.model.rules import Rules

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
    """Play the fight `trials` times, or until the work budget is spent: once at least, and never in part."""
    battle = Battle(fight, dice, rules)
    budget = Budget(battle)
    winners: Counter[Winner] = Counter()
    downs = [0] * len(fight.orcs)
    played = rounds = 0
    while played < trials and not (played and budget.spent):
        turns = list(battle.play())
        budget.pay_for(turns)
        played += 1
        rounds += turns[-1].round
        winners[battle.winner] += 1
        for orc in battle.orcs.everyone:
            downs[orc.index] += orc.sheet.down
    chances = FightChances(*(estimate(winners[side], played) for side in get_args(Winner)))
    return FightOdds(played, chances, tuple(count / played for count in downs), rounds / played)


def estimate(count: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest at 0 and at every trial."""
    middle = (count + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    share = count / trials
    return Estimate(
        share, min(share, max(0.0, round(middle - reach, 6))), max(share, min(1.0, round(middle + reach, 6)))
    )
