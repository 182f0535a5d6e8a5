"""Whether one more foe ever helps the orcs: `python -m tests.tools.one_more_foe`. It would show a hole in the tactics.

Fails if the orcs gain more than noise in a fight where no rule explains it.
"""

import sys
from math import sqrt
from random import Random
from typing import NamedTuple

from service.grunt.content.bestiary import FOES
from tests.support.client import grunt
from tests.support.skirmishes import random_fight

NOISE = 3.5  # standard deviations: over 300 fights, chance passes this in one run out of fifteen at most


class Gain(NamedTuple):
    deviations: float
    seed: int
    added: str
    before: float
    after: float
    rule: str


def rule_that_rewards(body, added):
    """The rules by which a foe more is a chance more: it is something to kill, or it makes a group."""
    if any(weapon["cleave"] for orc in body["orcs"] for weapon in orc["weapons"]):
        return "cleave"
    if "blood_feast" in str(body["orcs"]):
        return "Blood Feast"
    return "groups" if any(2 * FOES[added].hd <= orc["level"] for orc in body["orcs"]) else ""


def gains(fights, trials):
    """Morale is off, since a leader more is a rout more. Each foe is added last, so that nobody else is moved."""
    for seed in range(fights):
        body, added = random_fight(seed) | {"morale": False}, Random(-seed).choice(list(FOES))
        odds = [
            grunt("fight/odds", **body | {"foes": foes}, trials=trials, seed=seed)
            for foes in (body["foes"], [*body["foes"], added])
        ]
        before, after = (each["chances"]["orcs"]["probability"] for each in odds)
        mean = (before + after) / 2
        deviation = sqrt(mean * (1 - mean) * sum(1 / each["trials"] for each in odds)) or 1
        yield Gain((after - before) / deviation, seed, added, before, after, rule_that_rewards(body, added))


def main():
    found = sorted(gains(fights=300, trials=200), reverse=True)
    print(f"One more foe changes the orcs' chance by {100 * sum(g.after - g.before for g in found) / len(found):+.1f}.")
    for gain in found[:5]:
        print(f"Fight {gain.seed} with a {gain.added}: {gain.before:.0%} to {gain.after:.0%},", end=" ")
        print(f"{gain.deviations:.1f} deviations. {gain.rule}")
    if unexplained := [gain.seed for gain in found if gain.deviations > NOISE and not gain.rule]:
        sys.exit(f"No rule explains the gain in fights {unexplained}.")


if __name__ == "__main__":
    main()
