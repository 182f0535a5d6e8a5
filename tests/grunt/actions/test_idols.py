from collections import Counter
from itertools import product

import pytest

from tests.support.client import grunt
from tests.support.table import having, play, refused, sheet

SHAMAN = {"ego": 5, "idols": ["dillo_jerky"]}
STAFF = {"id": "crooked_staff", "effect": "Milk sours."}


def used(*faces):
    return play("idol", {"idol": faces}, orc=SHAMAN)


@pytest.mark.parametrize(("faces", "success"), [([3], False), ([4], True), ([1, 2, 3], False), ([1, 4, 2], True)])
def test_any_4_or_more_succeeds(faces, success):
    assert used(*faces)["success"] is success


@pytest.mark.parametrize(
    ("faces", "weirdness"),
    [
        ([4, 5, 6], 0),
        ([4, 1, 4], 1),
        ([1, 1, 6], 1),
        ([2, 2], 1),
        ([2, 2, 5, 5], 1),
        ([5, 1, 5, 1, 1], 2),
        ([3] * 5, 4),
    ],
)
def test_weirdness_is_the_largest_matching_set_minus_one_on_failures_too(faces, weirdness):
    assert used(*faces)["weirdness"] == weirdness


def test_three_dice_work_7_times_in_8_and_match_120_90_and_6_times_in_216():
    replies = [used(*faces) for faces in product(range(1, 7), repeat=3)]
    assert sum(reply["success"] for reply in replies) == 216 * 7 // 8
    assert Counter(reply["weirdness"] for reply in replies) == {0: 120, 1: 90, 2: 6}


@pytest.mark.parametrize(
    ("asked", "count"),
    [
        ({}, 5),
        ({"count": 5}, 5),
        ({"count": 2}, 2),
        ({"dice": {"idol": [1, 2]}}, 2),
        ({"dice": {"idol": [1, 2]}, "count": 3}, 3),
        ({"orc": SHAMAN | {"ego": 31}}, 30),
    ],
)
def test_the_dice_are_the_count_else_the_faces_supplied_else_ego_up_to_30(asked, count):
    [roll] = grunt("idol", **{"orc": SHAMAN, **asked})["rolls"]
    assert (len(roll["faces"]), roll["sides"]) == (count, 6)


@pytest.mark.parametrize("asked", [{"count": 6}, {"dice": {"idol": [1] * 6}}, {"orc": SHAMAN | {"ego": 0}}])
def test_an_orc_rolls_no_more_dice_than_its_ego(asked):
    assert refused("idol", **{"orc": SHAMAN, **asked}) == "too_many_dice"


def test_idols_are_not_used_up():
    assert used(6, 6)["orc"] == sheet(**SHAMAN)


def test_the_idol_used_is_the_one_named_else_the_first_held_and_a_staff_last():
    orc = {"weapons": [STAFF], "idols": ["shrunken_goblin_head", "dillo_jerky"]}
    assert grunt("idol", orc=orc)["idol"]["id"] == "shrunken_goblin_head"
    assert grunt("idol", orc=orc, idol="dillo_jerky")["idol"]["id"] == "dillo_jerky"
    for asked in ({"orc": orc, "idol": "crooked_staff"}, {"orc": {"weapons": ["sword", STAFF]}}):
        assert having(grunt("idol", **asked)["idol"], "id", "effect") == ("crooked_staff", "Milk sours.")


def test_an_idol_must_be_held():
    assert refused("idol", orc={"weapons": ["sword"]}) == "not_carried"
    assert refused("idol", orc=SHAMAN, idol="shrunken_goblin_head") == "not_carried"


def test_a_staff_used_as_an_idol_keeps_its_name_and_source():
    assert having(grunt("idol", orc={"weapons": [STAFF]})["idol"], "name", "source") == ("Crooked Staff", "grunt")
