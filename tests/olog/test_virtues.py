"""Rolling an OLOG orc."""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from tests.support.client import olog
from tests.support.printed import MODIFIERS, VIRTUES
from tests.support.table import OLOG, having, ids, play, refused

IZEC = {"virtues": [1, 4, 6, 10, 10], "ACU": [1, 3, 4], "GRA": [6, 2, 3], "PAS": [3, 3, 3], "WIT": [5, 1, 6, 3]}
GIVING = {-3: [1, 1, 1], -2: [2, 2, 2], -1: [3, 3, 3], 1: [4, 4, 4], 2: [5, 5, 5], 3: [6, 6, 6]}


def rolled(dice, **body):
    return play("orc", dice, game=OLOG, **body)


def five(*modifiers):
    """Dice that give WIT, SAG, RES, PRE and PAS these modifiers, in that order."""
    virtues = zip(["WIT", "SAG", "RES", "PRE", "PAS"], modifiers, strict=True)
    return {"virtues": [10, 9, 8, 7, 6], **{id: GIVING[modifier] for id, modifier in virtues}}


def test_izec_is_rolled_as_in_the_games_example():
    reply = rolled(IZEC, name="Izec", erase="Passion")
    assert reply["rolled"] == [
        {"id": "ACU", "copies": 1, "sum": 8, "modifier": -1},
        {"id": "GRA", "copies": 1, "sum": 11, "modifier": 1},
        {"id": "PAS", "copies": 1, "sum": 9, "modifier": -1},
        {"id": "WIT", "copies": 2, "sum": 14, "modifier": 2},
    ]
    assert having(reply, "erased", "may_reroll") == ("PAS", False)
    assert reply["orc"] == {
        "name": "Izec",
        "virtues": [
            {"id": "ACU", "name": "Acumen", "modifier": -1, "value": 8},
            {"id": "GRA", "name": "Grace", "modifier": 1, "value": 12},
            {"id": "WIT", "name": "Wit", "modifier": 2, "value": 14},
        ],
    }


@pytest.mark.parametrize(("face", "id"), list(enumerate(VIRTUES, 1)))
def test_five_of_a_kind_keeps_the_best_three_of_7d6_and_leaves_no_virtues(face, id):
    reply = rolled({"virtues": [face] * 5, id: [1, 6, 2, 5, 1, 3, 6]})
    assert reply["rolled"] == [{"id": id, "copies": 5, "sum": 17, "modifier": 3}]
    assert having(reply, "orc", "erased", "may_reroll") == ({"virtues": []}, id, False)


def test_virtues_keep_their_order_of_first_appearance():
    reply = rolled({"virtues": [9, 2, 9, 5, 2], "SAG": [6] * 4, "DIL": [5] * 4, "MIG": [1] * 3})
    assert [having(each, "id", "copies") for each in reply["rolled"]] == [("SAG", 2), ("DIL", 2), ("MIG", 1)]
    assert ids(reply["orc"]["virtues"]) == ["SAG", "DIL"]


def test_1_to_5_unique_virtues_come_up_10_1350_18000_50400_and_30240_times_in_100000():
    uniques = Counter()
    for faces in combinations_with_replacement(range(1, 11), 5):
        orders = factorial(5) // prod(map(factorial, Counter(faces).values()))
        uniques[len(olog("orc", seed=0, dice={"virtues": faces})["rolled"])] += orders
    assert uniques == {1: 10, 2: 1350, 3: 18000, 4: 50400, 5: 30240}


@pytest.mark.parametrize(("copies", "ways"), [(1, [10, 25, 73, 73, 31, 4]), (2, [15, 59, 275, 487, 385, 75])])
def test_every_roll_of_the_d6s_gives_the_printed_modifier_as_often_as_it_should(copies, ways):
    modifiers = Counter()
    for faces in product(range(1, 7), repeat=2 + copies):
        first = olog("orc", seed=0, dice={"virtues": [1] * copies + [2] * (5 - copies), "ACU": faces})["rolled"][0]
        assert first["sum"] == sum(sorted(faces)[-3:])
        assert first["sum"] in MODIFIERS[first["modifier"]]
        modifiers[first["modifier"]] += 1
    assert modifiers == dict(zip(MODIFIERS, ways, strict=True))


def test_the_lowest_modifier_is_erased_by_default():
    assert rolled(five(1, -1, -2, 3, 2))["erased"] == "RES"


def test_the_first_rolled_is_erased_on_a_tie_whatever_the_sums():
    assert rolled(five(1, -1, 2, -1, 3) | {"SAG": [4, 3, 3], "PRE": [2, 3, 3]})["erased"] == "SAG"


def test_a_player_looks_then_repeats_the_request_to_erase_any_virtue_rolled():
    first = olog("orc")
    for id in ids(first["rolled"]):
        again = olog("orc", seed=first["seed"], erase=id)
        assert having(again, "rolled", "erased") == (first["rolled"], id)
        assert ids(again["orc"]["virtues"]) == [each for each in ids(first["rolled"]) if each != id]


def test_a_virtue_that_was_not_rolled_cannot_be_erased():
    assert refused("orc", game=OLOG, dice=IZEC, erase="MIG") == "virtue_not_rolled"


@pytest.mark.parametrize(
    ("modifiers", "erase", "may"),
    [((-3, -1, -1, 1, 1), None, False), ((-3, -2, -1, 1, 1), None, True), ((3, -1, -1, -1, 2), "WIT", True)],
)
def test_a_reroll_is_offered_when_the_sum_after_erasing_is_below_0(modifiers, erase, may):
    assert rolled(five(*modifiers), erase=erase)["may_reroll"] is may


def test_a_reroll_is_made_on_request_for_as_long_as_the_rules_allow():
    attempts = [five(-1, -1, -1, -1, -1), five(-3, -2, -1, 1, 1), five(-3, -1, -1, 1, 1)]
    dice = {purpose: [face for attempt in attempts for face in attempt[purpose]] for purpose in attempts[0]}
    assert having(rolled(dice, reroll=True), "orc", "may_reroll") == (rolled(attempts[-1])["orc"], False)


def test_erase_applies_to_the_set_that_a_reroll_kept():
    attempts = [five(-1, -1, -1, -1, -1), five(3, -1, -1, -1, 2)]
    dice = {purpose: [face for attempt in attempts for face in attempt[purpose]] for purpose in attempts[0]}
    reply = rolled(dice, reroll=True, erase="WIT")
    assert having(reply, "erased", "rerolls", "may_reroll") == ("WIT", 1, True)
    assert reply["orc"] == rolled(attempts[1], erase="WIT")["orc"]
    assert refused("orc", game=OLOG, dice=dice, reroll=True, erase="MIG") == "virtue_not_rolled"


@pytest.mark.parametrize("rerolls", [0, 1, 2])
def test_the_orcs_thrown_away_are_counted(rerolls):
    attempts = [five(-1, -1, -1, -1, -1)] * rerolls + [five(1, 1, 1, 1, 1)]
    dice = {purpose: [face for attempt in attempts for face in attempt[purpose]] for purpose in attempts[0]}
    assert rolled(dice, reroll=True)["rerolls"] == rerolls


def test_a_sheet_is_filled_in_without_a_roll():
    reply = olog("sheet", orc={"name": "Izec", "virtues": [{"id": "wit", "modifier": 2}]})
    assert reply == {
        "summary": "Izec has Wit +2.",
        "orc": {"name": "Izec", "virtues": [{"id": "WIT", "name": "Wit", "modifier": 2, "value": 14}]},
    }
