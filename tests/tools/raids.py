"""How often Towngeons land in their bands, by replaying their routes far more often than the service can afford to.

Seeds, warbands and dice are new for each run. Half of the warbands are posted. For the rest, each replay rolls one.
"""

import argparse
import random
import secrets
from collections import defaultdict
from statistics import fmean

import msgspec

from service.dice.source import Dice
from service.grunt.career.creation import Pins, roll_orc
from service.grunt.encounter.kit import orc_kit
from service.grunt.encounter.muster import Placed, begin
from service.grunt.encounter.trials import Trials
from service.grunt.model.limits import RAIDS
from service.grunt.model.rules import Rules
from service.grunt.towngeon.document import ReadyEncounter
from service.grunt.towngeon.plan import KINDS
from service.grunt.towngeon.tuning import BANDS
from tests.support.client import grunt

LEVELS = (0, 0, 1, 2, 3, 5, 7, 10)
RULES = Rules()


def replayed(town, warband, replays, dice):
    """The share of raids won, from the bodies as published."""
    places = {place["id"]: place for place in town["places"]}
    fights = []
    for id in town["route"]:
        if "encounter" in places[id]:
            body = msgspec.convert(places[id]["encounter"], ReadyEncounter)
            orcs, foes = list(map(Placed, warband())), [Placed(each.foe, each.at) for each in body.foes]
            ground = {"start": body.start, "area": body.area, "furniture": body.furniture}
            fights.append(Trials(begin(RULES, orcs, foes, morale=body.morale, **ground), dice))

    def wins(orcs):
        kits = [orc_kit(orc, RULES) for orc in orcs]
        for fight in fights:
            ending = fight.play(orcs, kits)
            if ending.winner != "orcs":
                return False
            orcs, kits = ending.orcs, ending.kits
        return True

    return fmean(wins(warband()) for _ in range(replays))


def try_one(kind, difficulty, posted, replays, trials):
    seed, count, level = secrets.token_hex(6), random.randint(1, 8), random.choice(LEVELS)
    dice = Dice("replay", seed, logged=False)

    def roll():
        return [roll_orc(dice, RULES, Pins(level=level))[0] for _ in range(count)]

    orcs = roll()
    raiders = {"orcs": msgspec.json.decode(msgspec.json.encode(orcs))} if posted else {"count": count, "level": level}
    reply = grunt("towngeon", seed=seed, kind=kind, difficulty=difficulty, trials=trials, **raiders)
    true = replayed(reply["towngeon"], (lambda: orcs) if posted else roll, replays, dice)
    low, high = BANDS[difficulty]
    return {
        "true": true,
        "hit": low <= true <= high,
        "owned_up": "cannot be made" in reply["summary"],
        "odds": reply["towngeon"]["odds"],
        "raiders": f"{'posted' if posted else 'rolled'} {count} of level {level}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towns", type=int, default=12, help="for each kind and difficulty")
    parser.add_argument("--replays", type=int, default=400)
    parser.add_argument("--trials", type=int, default=RAIDS, help="for tuning; 1 leaves little but the forecast")
    options = parser.parse_args()
    print("| Kind | Difficulty | In band | Lowest | Median | Highest |\n|---|---|--:|--:|--:|--:|")
    towns = defaultdict(list)
    for kind in KINDS:
        for difficulty in BANDS:
            cell = [
                try_one(kind, difficulty, each % 2, options.replays, options.trials) for each in range(options.towns)
            ]
            towns[difficulty] += cell
            rates = sorted(each["true"] for each in cell)
            spread = " | ".join(f"{rate:.0%}" for rate in (rates[0], rates[len(rates) // 2], rates[-1]))
            print(
                f"| {kind} | {difficulty} | {sum(each['hit'] for each in cell)} of {len(cell)} | {spread} |", flush=True
            )
    every = [each for cell in towns.values() for each in cell]
    print(f"\nIn band: {sum(each['hit'] for each in every)} of {len(every)}.")
    bias = fmean(each["odds"]["probability"] - each["true"] for each in every)
    covered = fmean(each["odds"]["low"] <= each["true"] <= each["odds"]["high"] for each in every)
    print(f"`odds` is {bias:+.1%} from the replays on average, and its interval holds them in {covered:.0%}.")
    for difficulty, cell in towns.items():
        for each in (each for each in cell if not each["hit"]):
            owned_up = ", and said so" if each["owned_up"] else ""
            print(f"Missed {difficulty}: {each['true']:.0%}, {each['raiders']}{owned_up}")


if __name__ == "__main__":
    main()
