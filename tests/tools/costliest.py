"""The CPU time of usual and of the costliest odds and fights: `python -m tests.tools.costliest`.

Prints a Markdown table. Run it after changing a price in service/grunt/encounter/budget.py.
"""

import json
from time import process_time

from tests.support.client import APP, get

PERS = ({}, {"per": "weapon"}, {"per": "tool"}, {"per": "idol"}, {"per": "level"})
WHENS = ({}, {"when": "melee"}, {"when": "ranged"})
EFFECTS = [
    *({"kind": kind} for kind in ("explode", "reroll_ones", "cheat_death")),
    *({"kind": kind, **per} for kind in ("defense_bonus", "damage_reduction", "retaliate") for per in PERS),
    *({"kind": kind, **per, **when} for kind in ("attack_bonus", "heal_on_kill") for per in PERS for when in WHENS),
    *[{"kind": "speed"}] * 200,
]
NAME = "*_" * 32  # all of which Markdown must escape
# Every list is full, and the weapon in hand is the one that takes longest to find.
HOARDER = {
    "name": NAME,
    "hp": 999,
    "strong": 0,
    "sharp": 0,
    "ego": 0,
    "weapons": [{"id": "w", "name": f"W{number}", "damage": "20d6-66", "range": 9999} for number in range(50)],
    "wielding": "W49",
    "armor": [{"name": slot, "slot": slot, "reduction": 99, "quality": 99} for slot in ("set", "shield", "helmet")],
    "tools": [{"name": "T"}] * 50,
    "idols": [{"name": "I"}] * 50,
    "talents": [{"name": f"T{number}", "effects": EFFECTS[4 * number : 4 * number + 4]} for number in range(50)],
}
TITAN = {"name": NAME, "hp": 999, "attack": 100, "damage": "20d20-150"}
SIEGE = {"orcs": [HOARDER] * 20, "foes": [{**TITAN, "count": 100}], "max_rounds": 100}
EXPLODING = {"weapons": [{"name": "W", "damage": "20d6-999"}], "talents": ["exploding_damage", "reroll_ones"]}
LONG_SHOT = {"orc": EXPLODING, "target": {"hp": 999}, "advantage": True}
STAFF = {"weapons": ["crooked_staff"]}
CLANKER = {"level": 1, "weapons": ["orcbow"], "armor": ["heavy", "shield", "helmet"], "talents": ["knockback"]}


def requests():
    band = [member["orc"] for member in get("/v1/grunt/warband", count=4, seed="gate")["members"]]
    usual = {"orcs": band, "foes": [{"id": "guard", "count": 6}]}
    slowest = {**usual, "orcs": [CLANKER, CLANKER, STAFF, STAFF]}
    return [
        ("attack/odds", "A rolled orc against a guard", {"orc": band[0], "target": "guard"}),
        ("attack/odds", "Exploding 20d6−999 against 999 HP", LONG_SHOT),
        ("attack/odds", "The same, with 100 fellow orcs by, every list full", {**LONG_SHOT, **fellows()}),
        ("fight", "Four rolled orcs against six guards", usual),
        ("fight", "20 orcs with every list full against 100 foes, for 100 rounds", SIEGE),
        ("fight?format=markdown", "The same", SIEGE),
        ("fight/odds", "Four rolled orcs against six guards", usual),
        ("fight/odds", "The slowest four found: two staffs, and two bows in full armor", slowest),
        ("fight/odds", "The same, until the budget is spent", {**slowest, "trials": 10_000}),
        ("fight/odds", "The 20 orcs and 100 foes above", SIEGE),
    ]


def fellows():
    packed = {"orc": {**HOARDER, "weapons": [{"id": "maul"}] * 50, "wielding": "maul"}}
    return {"close": [packed] * 50, "nearby": [packed] * 50}


def timed(call, body):
    start = process_time()
    response = APP.test_client().post(f"/v1/grunt/{call}", data=body)
    assert response.status_code == 200, response.text
    return process_time() - start


def main():
    print("| Call | Request | CPU time |\n|---|---|--:|")
    for call, words, body in requests():
        text = json.dumps({**body, "seed": 1}, separators=(",", ":"))
        print(f"| `/{call}` | {words} | {1000 * min(timed(call, text) for _ in range(3)):,.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
