"""The CPU time of usual and of the costliest odds and fights: `python -m tests.tools.costliest`.

Prints a Markdown table. Run it after changing how service/grunt/encounter counts `work`.
"""

import json
from time import process_time

from tests.support.client import APP, get, grunt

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
SIEGE = {"orcs": [HOARDER] * 20, "foes": [{**TITAN, "count": 100}], "max_rounds": 20}
# Each blast catches a crowd, and each of them rolls.
BLAST = {"kind": "harm", "amount": "1d2", "range": 9999, "radius": 10, "save": "ego"}
BOMBER = {"name": NAME, "hp": 999, "ego": 2, "idols": [{"name": NAME, "effects": [BLAST] * 2}]}
BARRAGE = {
    "orcs": [BOMBER] * 20,
    "foes": [{"name": NAME, "hp": 999, "hd": 1, "speed": 0, "count": 100}],
    "distance": 200,
}
CRUSH = {"orcs": [{"level": 30}] * 20, "foes": [{"hp": 999, "hd": 0, "defense": 100, "damage": 0, "count": 100}]}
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
        ("fight", "20 orcs with every list full against 100 foes, for 20 rounds", SIEGE),
        ("fight?format=markdown", "The same", SIEGE),
        ("fight", "120 fighters in a crush, for 20 rounds", CRUSH),
        ("fight", "20 orcs who blast a crowd at every turn", BARRAGE),
        ("encounter/act", "One action, four rolled orcs against six guards", first_action(usual)),
        ("encounter/act", "One action in the crush", first_action(CRUSH)),
        ("fight/odds", "Four rolled orcs against six guards", usual),
        ("fight/odds", "The slowest four found: two staffs, and two bows in full armor", slowest),
        ("fight/odds", "The same, until the budget is spent", {**slowest, "trials": 10_000}),
        ("fight/odds", "The 20 orcs and 100 foes above, for 100 rounds", {**SIEGE, "max_rounds": 100}),
        ("fight/odds", "The crush, for 100 rounds", {**CRUSH, "max_rounds": 100}),
        ("fight/odds", "The blasts, for 100 rounds", {**BARRAGE, "max_rounds": 100}),
    ]


def first_action(fight):
    return {"encounter": grunt("encounter", **fight)["encounter"], "actions": [{"do": "auto"}]}


def fellows():
    packed = {"orc": {**HOARDER, "weapons": [{"id": "maul"}] * 50, "wielding": "maul"}}
    return {"close": [packed] * 50, "nearby": [packed] * 50}


def timed(call, body):
    start = process_time()
    response = APP.test_client().post(f"/v1/grunt/{call}", data=body)
    assert response.status_code == 200 or response.json["code"] == "over_limit", response.text
    return process_time() - start, f"{len(response.data) / 1000:,.0f} KB" if response.status_code == 200 else "409"


def main():
    print("| Call | Request | CPU time | Reply |\n|---|---|--:|--:|")
    for call, words, body in requests():
        text = json.dumps({**body, "seed": 1}, separators=(",", ":"))
        seconds, reply = min(timed(call, text) for _ in range(2))
        print(f"| `/{call}` | {words} | {1000 * seconds:,.0f} ms | {reply} |", flush=True)


if __name__ == "__main__":
    main()
