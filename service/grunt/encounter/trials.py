"""The odds of a whole fight, by playing it many times."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Annotated, get_args

from msgspec import Struct, structs

from service.dice.source import Dice
from service.grunt.encounter.document import Encounter, Winner
from service.grunt.encounter.kit import Kit
from service.grunt.encounter.saving import load, own_sheet
from service.grunt.encounter.step import TO_THE_END, step
from service.grunt.model.orc import Orc

# Work is counted, and never time, so that a seed gives the same trials anywhere. A unit is about a microsecond.
BUDGET = 600_000

_ENTRY = 20  # an item, talent or effect of the request, which had to be checked before the first trial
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
    cut_short: Annotated[bool, "Whether a trial was too long to play out, and so counts as undecided."]


class Ending(Struct, frozen=True):
    """How one trial ended."""

    winner: Winner
    orcs: list[Orc]
    kits: list[Kit]
    rounds: int
    work: int


class Trials:
    """An encounter that can be played out any number of times, with whatever the dice give next."""

    def __init__(self, encounter: Encounter, dice: Dice) -> None:
        self._opening = load(encounter, dice)
        self._opening.look_out()

    def play(self, orcs: Sequence[Orc] = (), kits: Sequence[Kit] = ()) -> Ending:
        """`orcs` with their `kits`, such as an earlier fight's ending gives, stand in for the encounter's own."""
        field, stand_ins = self._opening.again(), zip(orcs, kits, strict=True)
        for figure in map(structs.replace, self._opening.everyone.values()):
            if orcs and figure.side == "orcs":
                figure.sheet, figure.kit = next(stand_ins)
                figure.own_name, figure.max_hp = figure.sheet.name, figure.sheet.max_hp
            field.add(figure)
        if orcs:
            field.look_out()
        field.allowance = BUDGET
        step(field, TO_THE_END)
        band = [each for each in field.everyone.values() if each.side == "orcs"]
        rounds = max(0, min(field.round, field.max_rounds) - self._opening.round + 1)
        work = field.work + 8 + len(field.everyone)
        winner = field.winner or "undecided"
        return Ending(winner, list(map(own_sheet, band)), [each.kit for each in band], rounds, work)


def play_trials(encounter: Encounter, dice: Dice, trials: int) -> FightOdds:
    """Play it out `trials` times, or until one more could overdraw the budget; but once at least."""
    fight, orcs = Trials(encounter, dice), [each.orc for each in encounter.fighters if each.orc]
    winners: Counter[Winner] = Counter()
    downs = [0] * len(orcs)
    left = BUDGET - work_of_checking(orcs)
    played = rounds = longest = 0
    while played < trials and (not played or left > longest):
        ending = fight.play()
        left, longest = left - ending.work, max(longest, ending.work)
        played += 1
        rounds += ending.rounds
        winners[ending.winner] += 1
        for index, orc in enumerate(ending.orcs):
            downs[index] += orc.down
    chances = FightChances(*(estimate(winners[side], played) for side in get_args(Winner)))
    return FightOdds(played, chances, tuple(count / played for count in downs), rounds / played, longest > BUDGET)


def estimate(count: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest at 0 and at every trial."""
    middle = (count + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    share = count / trials
    return Estimate(
        share, min(share, max(0.0, round(middle - reach, 6))), max(share, min(1.0, round(middle + reach, 6)))
    )


def work_of_checking(orcs: Sequence[Orc]) -> int:
    entries = sum(len(each) for orc in orcs for each in (orc.weapons, orc.tools, orc.idols, orc.talents))
    effects = sum(len(talent.effects) for orc in orcs for talent in orc.talents)
    return _ENTRY * (entries + effects)
