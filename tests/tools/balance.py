"""How much talents and gear are worth in a fight: `python -m tests.tools.balance [talents] [gear] [weapons]`.

Prints a Markdown table. It fails if, in any scenario, something of ours is far stronger than the best that the game
prints of its sort; or if carrying some gear does the orcs harm. docs/performance.md explains the method.
"""

import sys

from service.grunt.content.equipment import WEAPON_TABLE
from tests.support.client import get, grunt

TRIALS = 500
FAR_STRONGER = 1.25
NOISE = 9  # points: three standard deviations of a difference
# The tactics make no saves at a task, and these orcs' idols do nothing.
UNMEASURED = {"save_advantage", "idol_dice", "idol_bonus", "less_weird"}


def orc(level, weapon, armor="light", strong=3, sharp=3, ego=3):
    """Every slot is full, to suit the talents that count weapons, tools or idols."""
    return {
        "level": level,
        "strong": strong,
        "sharp": sharp,
        "ego": ego,
        "weapons": [weapon] + ["dagger"] * (strong - 1),
        "armor": [armor],
        "tools": [{"name": "Rope"}] * sharp,
        "idols": [{"name": "Pebble"}] * ego,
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


def wins(scenario, changes, holders=4):
    """The percentage of fights won, when some of the orcs have these changes."""
    sheet, foe, count, distance = SCENARIOS[scenario]
    orcs, foes = [sheet | changes] * holders + [sheet] * (4 - holders), [{"id": foe, "count": count}]
    played = won = batch = 0
    while played < TRIALS:  # a call may play fewer than it is asked to
        batch += 1
        odds = grunt("fight/odds", orcs=orcs, foes=foes, distance=distance, trials=TRIALS - played, seed=batch)
        played += odds["trials"]
        won += odds["trials"] * odds["chances"]["orcs"]["probability"]
    return 100 * won / played


def rows(*tables):
    return [row for table in tables for row in get(f"/v1/grunt/tables/{table}")["rows"]]


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def measure(entries, listed, holders, base):
    """Prints a row for each entry. Gives the gains of those that the game prints, and of ours."""
    printed, ours = {}, {}
    for entry in entries:
        gains = {scenario: wins(scenario, {listed: [entry["id"]]}, holders) - base[scenario] for scenario in SCENARIOS}
        print_row(entry["name"], entry["source"], *(f"{round(gain):+}" for gain in gains.values()))
        (printed if entry["source"] == "grunt" or entry["id"] in WEAPON_TABLE else ours)[entry["name"]] = gains
    return printed, ours


def too_strong(printed, ours):
    best = {scenario: max(gains[scenario] for gains in printed.values()) for scenario in SCENARIOS}
    for name, gains in ours.items():
        for scenario, gain in gains.items():
            if gain > max(FAR_STRONGER * best[scenario], best[scenario] + NOISE):
                yield f"{name} is too strong in {scenario}"


def talents(base):
    every = rows("brute", "sneak", "dark")
    fighting = [row for row in every if {effect["kind"] for effect in row["effects"]} - UNMEASURED]
    yield from too_strong(*measure(fighting, "talents", 4, base))


def gear(base):
    """One orc of the four carries it."""
    tools = measure(rows("tools", "house_tools"), "tools", 1, base)
    idols = measure(rows("idols", "house_idols"), "idols", 1, base)
    printed, ours = tools[0] | idols[0], tools[1] | idols[1]
    yield from too_strong(printed, ours)
    for name, gains in (printed | ours).items():
        yield from (f"{name} does harm in {scenario}" for scenario, gain in gains.items() if gain < -NOISE)


def weapons(base):
    """One orc of the four has it, and no other."""
    yield from too_strong(*measure(rows("weapons")[:-1], "weapons", 1, base))


def main():
    parts = {"talents": talents, "gear": gear, "weapons": weapons}
    base = {scenario: wins(scenario, {}) for scenario in SCENARIOS}
    print_row("With", "Source", *SCENARIOS)
    print("|---|---|" + "--:|" * len(SCENARIOS))
    print_row("Nothing: fights won", "", *(f"{share:.0f}%" for share in base.values()))
    if faults := [fault for part in sys.argv[1:] or parts for fault in parts[part](base)]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
