"""Seeds, supplied faces and the roll log."""

import json

import pytest

from tests.support.client import get, grunt, post, refusal
from tests.support.table import GRUNT, OLOG, having, invalid, play

DUEL = {"orc": {"strong": 3, "weapons": ["maul"]}, "target": {"defense": 0}}
LEVEL_UP = "war_path name choices tool idol"
PURPOSES = {
    GRUNT + "orc": ({}, "strong sharp ego looks gear armor_choice weapon_choice staff_effect " + LEVEL_UP),
    GRUNT + "level-up": ({"orc": {"kills": 1}}, LEVEL_UP),
    GRUNT + "attack": (DUEL, "attack damage stray cleave wear save"),
    GRUNT + "group-attack": ({"orc": {}, "group": [{}]}, "attack damage cleave"),
    GRUNT + "defend": ({"orc": {}, "attacker": {}}, "attack damage wear save"),
    GRUNT + "damage": ({"orc": {}, "amount": 1}, "damage wear save"),
    GRUNT + "save": ({"orc": {}, "ability": "ego"}, "save"),
    GRUNT + "idol": ({"orc": {"idols": ["dillo_jerky"]}}, "idol"),
    GRUNT + "morale": ({"target": {}}, "morale"),
    GRUNT + "gear": ({"orc": {}}, "staff_effect"),
    OLOG + "orc": ({}, "virtues ACU DIL FOR GRA MIG PAS PRE RES SAG WIT"),
    OLOG + "check": ({"orc": {}}, "check"),
}


@pytest.mark.parametrize(
    ("number", "text"), [(2, "2"), (2.0, "2"), (0, "0"), (-7, "-7"), (2**53 - 1, "9007199254740991")]
)
def test_a_whole_number_is_the_same_seed_as_its_text(number, text):
    assert grunt("orc", seed=number) == grunt("orc", seed=text) == get("/v1/grunt/orc", seed=text)
    assert grunt("orc", seed=number)["seed"] == text


def test_any_other_difference_makes_another_seed():
    seeds = ["grok", "Grok", "grok ", "2", "02", "\u00fc", "u\u0308"]
    assert len({json.dumps(grunt("orc", seed=seed)["rolls"]) for seed in seeds}) == len(seeds)


def test_a_missing_seed_is_made_afresh_starts_with_a_letter_and_repeats_the_roll():
    replies = [grunt("attack", **DUEL) for _ in range(20)]
    assert len({reply["seed"] for reply in replies}) == 20
    for reply in replies:
        assert reply["seed"][0].isalpha()
        assert grunt("attack", seed=reply["seed"], **DUEL) == reply


@pytest.mark.parametrize("path", PURPOSES)
def test_a_call_takes_faces_for_its_own_purposes_and_no_others(path):
    body, own = PURPOSES[path]
    assert post(path, dice={purpose: [1] for purpose in own.split()}, **body)["summary"]
    for other in {purpose for _, purposes in PURPOSES.values() for purpose in purposes.split()} - set(own.split()):
        assert invalid(path, game="", dice={other: [1]}, **body) == [f"/dice/{other}"]


def test_supplied_faces_come_first_and_the_seed_supplies_the_rest_from_its_start():
    attack, damage = grunt("attack", seed="s", **DUEL)["rolls"]
    rolls = grunt("attack", seed="s", dice={"damage": [6]}, **DUEL)["rolls"]
    assert rolls[0] == attack
    assert having(rolls[1], "faces", "supplied") == ([6, *damage["faces"][:2]], 1)


def test_on_a_get_dice_are_json_text():
    assert get("/v1/grunt/orc", dice='{"strong":[6,5,6]}')["orc"]["strong"] == 5


def test_faces_that_were_not_needed_come_back():
    reply = grunt("attack", dice={"attack": [5, 6], "damage": [1, 2, 3], "cleave": [4]}, **DUEL)
    assert reply["unused_dice"] == {"attack": [6], "cleave": [4]}


@pytest.mark.parametrize(("purpose", "face", "sides"), [("attack", 21, 20), ("attack", 0, 20), ("damage", 7, 6)])
def test_a_face_that_the_die_does_not_have_is_refused(purpose, face, sides):
    problem = refusal("/v1/grunt/attack", dice={purpose: [face]}, **DUEL)
    assert having(problem, "code", "purpose", "sides") == ("no_such_face", purpose, sides)


@pytest.mark.parametrize(
    ("dice", "wanted"),
    [({}, ("attack", 1, 20)), ({"attack": [5]}, ("damage", 3, 6)), ({"attack": [5], "damage": [1]}, ("damage", 2, 6))],
)
def test_dice_only_names_the_purpose_and_die_to_roll_next(dice, wanted):
    problem = refusal("/v1/grunt/attack", dice=dice, dice_only=True, **DUEL)
    assert having(problem, "code", "purpose", "count", "sides") == ("missing_die", *wanted)


@pytest.mark.parametrize(("path", "body"), [(GRUNT + "orc", {"level": 6}), (OLOG + "orc", {"reroll": True})])
def test_the_log_holds_every_face_so_it_replays_without_the_seed(path, body):
    for seed in range(20):
        first, dice = post(path, seed=seed, **body), {}
        for roll in first["rolls"]:
            dice.setdefault(roll["purpose"], []).extend(roll["faces"])
        again = play(path, dice, game="", **body)
        assert again["orc"] == first["orc"]
        assert again["rolls"] == [roll | {"supplied": len(roll["faces"])} for roll in first["rolls"]]


def test_the_log_shows_dropped_dice_and_modifiers():
    orc = {"strong": 3, "weapons": ["sword"], "talents": ["exploding_damage", "reroll_ones", "arsenal"]}
    rolls = play("attack", {"attack": [4, 17], "damage": [6, 1, 3, 2]}, orc=orc, target={}, advantage=True)["rolls"]
    assert [having(roll, "purpose", "formula", "sides", "faces", "dropped", "total", "supplied") for roll in rolls] == [
        ("attack", "2d20kh1+3", 20, [4, 17], [0], 20, 2),
        ("damage", "2d6r1x+1", 6, [6, 1, 3, 2], [1], 12, 4),
    ]


def test_of_equal_dice_the_earlier_is_kept():
    assert play("save", {"save": [7, 7]}, orc={}, ability="ego", advantage=True)["rolls"][0]["dropped"] == [1]
    assert post(OLOG + "orc", dice={"virtues": [1, 1, 2, 3, 4], "ACU": [2, 2, 5, 2]})["rolls"][1]["dropped"] == [3]


def test_a_table_rolled_again_is_one_entry_with_the_rejected_faces_dropped():
    orc = {"name": "Grok", "kills": 1, "talents": ["terror"]}
    [roll] = play("level-up", {"war_path": [2, 2, 5]}, orc=orc, choices=["brute", "hp", "hp"])["rolls"]
    assert having(roll, "formula", "faces", "dropped", "total") == ("1d8", [2, 2, 5], [0, 1], 5)


def test_a_plain_roll_is_logged_with_no_modifier():
    [morale] = play("morale", {"morale": [2, 5]}, target={})["rolls"]
    [save] = play("save", {"save": [9]}, orc={"ego": 3}, ability="ego")["rolls"]
    strong = grunt("orc", dice={"strong": [4, 2, 6]})["rolls"][0]
    logged = [having(roll, "formula", "total") for roll in (morale, save, strong)]
    assert logged == [("2d6", 7), ("1d20", 9), ("3d6kl1", 2)]


def test_dice_only_asks_for_a_d2_but_never_a_d1():
    assert play("damage", orc={}, amount="2d1")["damage"] == 2
    problem = refusal("/v1/grunt/damage", orc={}, amount="1d2", dice_only=True)
    assert having(problem, "code", "sides") == ("missing_die", 2)
