"""How much each talent is worth in a fight: `python -m tests.tools.balance`. docs/war-paths.md explains the method.

Prints a Markdown table, and fails if a house talent is far stronger than the best of The Brute in any scenario.
"""

import sys

from tests.support.client import get, grunt

TRIALS = 1000
FAR_STRONGER = 1.25
# Saves at a task, morale and idols never come up in a whole fight.
OUTSIDE_FIGHTS = {"save_advantage", "force_morale", "idol_dice", "idol_bonus", "less_weird"}


def orc(level, weapon, armor="light", strong=3, sharp=3, ego=3):
    """Every slot is full, to suit the talents that count weapons, tools or idols."""
    return {
        "level": level,
        "strong": strong,
        "sharp": sharp,
        "ego": ego,
        "weapons": [weapon] + ["dagger"] * (strong - 1),
        "armor": [armor],
        "tools": ["net"] * sharp,
        "idols": ["dillo_jerky"] * ego,
    }


# The orc, of which there are four; the foe and how many; the feet between them.
SCENARIOS = {
    "Mob": (orc(1, "sword"), "guard", 13, 30),
    "Line": (orc(3, "sword"), "soldier", 10, 30),
    "Knights": (orc(5, "maul", "heavy"), "knight", 6, 30),
    "Volley": (orc(3, "orcbow"), "soldier", 10, 240),
    "Knives": (orc(3, "sword", strong=1, sharp=5), "soldier", 9, 30),
    "Charge": (orc(1, "sword", "heavy"), "archer", 11, 120),
}


def wins(scenario, talents):
    """The percentage of fights won."""
    sheet, foe, count, distance = SCENARIOS[scenario]
    orcs, foes = [{**sheet, "talents": talents}] * 4, [{"id": foe, "count": count}]
    played = won = batch = 0
    while played < TRIALS:  # a call may play fewer than it is asked to
        batch += 1
        odds = grunt("fight/odds", orcs=orcs, foes=foes, distance=distance, trials=TRIALS - played, seed=batch)
        played += odds["trials"]
        won += odds["trials"] * odds["chances"]["orcs"]["probability"]
    return 100 * won / played


def fighting_talents(path):
    rows = get(f"/v1/grunt/tables/{path}")["rows"]
    return [row for row in rows if {effect["kind"] for effect in row["effects"]} - OUTSIDE_FIGHTS]


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    base = {scenario: wins(scenario, []) for scenario in SCENARIOS}
    print_row("Talent", "Path", *SCENARIOS)
    print("|---|---|" + "--:|" * len(SCENARIOS))
    print_row("None: fights won", "", *(f"{share:.0f}%" for share in base.values()))
    best_brute = dict.fromkeys(SCENARIOS, 0)
    too_strong = []
    for path in ("brute", "sneak", "dark"):
        for talent in fighting_talents(path):
            gains = {scenario: wins(scenario, [talent["id"]]) - base[scenario] for scenario in SCENARIOS}
            print_row(talent["name"], path.title(), *(f"{round(gain):+}" for gain in gains.values()))
            for scenario, gain in gains.items():
                if path == "brute":
                    best_brute[scenario] = max(best_brute[scenario], gain)
                elif gain > FAR_STRONGER * best_brute[scenario]:
                    too_strong.append(f"{talent['name']} in {scenario}")
    if too_strong:
        sys.exit(f"Far stronger than the best of The Brute: {', '.join(too_strong)}.")


if __name__ == "__main__":
    main()
