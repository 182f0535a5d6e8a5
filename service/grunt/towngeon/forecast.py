"""A first guess at the threat that suits a warband, so that tuning spends its trials close to the answer.

The weights are a least-squares fit to simulated raids by some 400 rolled warbands, in points of threat for each unit of
their term. They are no rule of the game, and need only be near: tuning corrects them, and `odds` never uses them.
`docs/checks.md` says how to check and refit them.
"""

from math import hypot, log, sqrt
from statistics import fmean
from typing import NamedTuple

from service.grunt.model.orc import STARTING_DEFENSE, STARTING_HP
from service.grunt.towngeon.garrison import MOST_THREAT, Garrison
from service.grunt.towngeon.raiders import Raiders


class Forecast(NamedTuple):
    """All in points of threat."""

    even: float  # where the raiders win half of the time
    slope: float  # how much more divides their odds by e
    doubt: float  # how far out `even` usually is


def forecast(garrison: Garrison, raiders: Raiders) -> Forecast:
    orcs, count = raiders.pool, raiders.count
    hp = max(1.0, fmean(orc.hp for orc in orcs))
    even = (
        320
        + (36 * log(hp) - 30) * log(hp)  # staying power
        + 62 * log(fmean(kit.threat for kit in raiders.kits))  # damage dealt
        + 67 * fmean(orc.damage_reduction for orc in orcs) / sqrt(hp)  # armor, which weak foes feel most
        + 51 * fmean(orc.full_defense - STARTING_DEFENSE for orc in orcs) / sqrt(hp)
        + 430 * fmean(orc.boost("retaliate") for orc in orcs) / hp
        + 16 * fmean(min(orc.strong, 10) if orc.talents.giving("cheat_death") else 0 for orc in orcs)
        + 34 * fmean(any(weapon.cleave for weapon in orc.weapons) for orc in orcs)
        + 24 * fmean(bool(kit.uses) for kit in raiders.kits)  # a tool or an idol
        + 153 * log(count / (garrison.heads * len(garrison.fights)))  # orcs to a defender
        + 33 * (len(garrison.fights) - 2)  # the same defenders, met in smaller bands
        + 43 * log(count)
    )
    # Luck counts for more in a small or a green warband, and more again where each trial has a new one.
    slope = 14 + 45 / (count * sqrt(hp / STARTING_HP))
    if not raiders.posted:
        slope = hypot(slope, 30 / sqrt(count))
    return Forecast(min(max(even, 0), MOST_THREAT), slope, 16 + 14 / count)
