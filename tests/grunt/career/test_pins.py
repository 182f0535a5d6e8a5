"""Pins, open choices, and the links and seeds that rebuild an orc."""

import pytest

from tests.support.client import get, grunt, olog
from tests.support.printed import LOOKS
from tests.support.table import having, ids, invalid, play

SEEDS = [f"s{number}" for number in range(25)]
ALL_PINS = {"strong": 6, "sharp": 5, "ego": 4, "weapon": "maul", "armor": "heavy", "misc": "net"} | {
    part: table[2] for part, table in LOOKS.items()
}


def pins_of(orc):
    """The pins that say what a level-0 orc already is."""
    weapon, misc = ids(orc["weapons"] + orc["tools"] + orc["idols"])
    armor = next(iter(ids(orc["armor"])), "none")
    bonuses = {ability: orc[ability] for ability in ("strong", "sharp", "ego")}
    return {**bonuses, **orc["looks"], "weapon": weapon, "armor": armor, "misc": misc}


def test_pins_set_the_orc_whatever_the_dice_say():
    dice = {"strong": [1] * 3, "sharp": [1] * 3, "ego": [1] * 3, "looks": [1] * 6, "gear": [1, 1, 2]}
    assert pins_of(grunt("orc", dice=dice, **ALL_PINS)["orc"]) == ALL_PINS


def test_an_orc_that_is_all_pins_needs_no_dice():
    assert play("orc", **ALL_PINS)["rolls"] == []


@pytest.mark.parametrize("pin", ALL_PINS)
def test_a_pin_changes_nothing_else(pin):
    for seed in SEEDS:
        free, pinned = grunt("orc", seed=seed)["orc"], grunt("orc", seed=seed, **{pin: ALL_PINS[pin]})["orc"]
        assert pins_of(pinned) == pins_of(free) | {pin: ALL_PINS[pin]}


@pytest.mark.parametrize("free", ALL_PINS)
def test_the_one_thing_left_unpinned_is_rolled_as_ever(free):
    rolled = pins_of(grunt("orc", seed="grok")["orc"])[free]
    assert pins_of(grunt("orc", seed="grok", **ALL_PINS | {free: None})["orc"]) == ALL_PINS | {free: rolled}


def test_supplied_faces_change_no_other_purpose():
    for seed in SEEDS:
        free, supplied = grunt("orc", seed=seed)["orc"], grunt("orc", seed=seed, dice={"sharp": [6, 6, 6]})["orc"]
        assert pins_of(supplied) == pins_of(free) | {"sharp": 6}


def test_pinning_misc_leaves_the_idols_of_later_levels_alone():
    seeds = [each["seed"] for each in grunt("warband", seed="idols", count=60)["members"] if each["orc"]["idols"]]
    assert seeds
    for seed in seeds:
        veteran = grunt("orc", seed=seed, level=8, ego=6)["orc"]
        assert grunt("orc", seed=seed, level=8, ego=6, misc=veteran["idols"][0]["id"])["orc"] == veteran


@pytest.mark.parametrize(
    ("misc", "listed"), [("dagger", "weapons"), ("dragons_dirt", "tools"), ("dillo_jerky", "idols")]
)
def test_misc_is_any_weapon_tool_or_idol(misc, listed):
    assert ids(grunt("orc", misc=misc)["orc"][listed])[-1] == misc


def test_misc_is_not_armor():
    assert invalid("orc", misc="helmet") == ["/misc"]


def test_armor_may_be_pinned_to_none():
    assert grunt("orc", armor="none", dice={"gear": [1, 4, 2]})["orc"]["armor"] == []


def test_an_open_choice_is_made_by_repeating_the_request_with_its_seed_and_that_pin():
    dice = {"gear": [6, 6, 1]}
    first = grunt("orc", dice=dice)
    assert [choice["field"] for choice in first["choices"]] == ["armor", "misc", "staff_effect"]
    for choice in first["choices"]:
        field = choice["field"]
        assert grunt("orc", seed=first["seed"], dice=dice, **{field: choice["chosen"]})["orc"] == first["orc"]
        for option in choice["options"]:
            again = grunt("orc", seed=first["seed"], dice=dice, **{field: option})
            staff = {"staff_effect": again["orc"]["weapons"][0]["effect"]}
            assert (pins_of(again["orc"]) | staff)[field] == option
            assert field not in [each["field"] for each in again["choices"]]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"seed": 0},
        {"seed": "a b&c=d+e/f%20#ü🪓"},
        {"name": "Grok & Sons, 100%", "weapon": "Crooked Staff", "staff_effect": "1 + 1\nis 3?", "hair": "mowawk"},
        {"dice": {"strong": [6, 5], "gear": [6, 5, 1], "armor_choice": [2], "tool": [1]}},
        {"level": 9, "path": "dark", "rules": {"xp_curve": "rising", "war_path_limit": "once"}},
        {"level": 2, "dice": {"choices": [6, 6, 1], "name": [1, 2, 3]}, "rules": {"natural_20_hits": True}},
    ],
)
def test_links_self_rebuilds_this_very_orc(body):
    reply = grunt("orc", **body)
    assert having(get(reply["links"]["self"]), "orc", "rolls", "links") == having(reply, "orc", "rolls", "links")


@pytest.mark.parametrize(
    "body", [{}, {"name": "Izec ü&"}, {"reroll": True, "seed": 3}, {"dice": {"virtues": [10, 1]}, "erase": "Wit"}]
)
def test_links_self_rebuilds_an_olog_orc(body):
    reply = olog("orc", **body)
    assert get(reply["links"]["self"]) == reply


def test_a_staffs_effect_goes_to_no_other_weapon():
    weapons = grunt("orc", weapon="crooked_staff", misc="sword", staff_effect="Milk sours.")["orc"]["weapons"]
    assert [weapon.get("effect") for weapon in weapons] == ["Milk sours.", None]


def overruled(**request):
    return {roll["purpose"]: roll["overruled"] for roll in grunt("orc", **request)["rolls"] if "overruled" in roll}


def test_the_log_says_which_dice_a_pin_overruled():
    assert overruled(seed="a") == {}
    assert overruled(seed="a", weapon="axe", face="Lopsided", attitude="Bitter") == {"looks": [1, 5], "gear": [0]}
    assert overruled(level=1, misc="net", dice={"gear": [1, 1, 4]}) == {"gear": [2], "idol": [0]}


@pytest.mark.parametrize("level", [0, 2])
def test_a_replacement_shares_the_warbands_xp_and_is_otherwise_the_same_orc(client, level):
    plain, reply = grunt("orc", seed="a", level=level)["orc"], grunt("orc", seed="a", level=level, xp=2500, ref="t7")
    assert reply["orc"] | {"derived": None} == plain | {"xp": 2500, "ref": "t7", "derived": None}
    assert reply["orc"]["derived"]["can_level_up"] is (level == 2)
    assert client.get(reply["links"]["self"]).json == reply


def test_members_list_the_choices_that_their_seeds_leave_open():
    members = grunt("warband", seed="a", count=20)["members"]
    assert [each["choices"] for each in members] == [grunt("orc", seed=each["seed"])["choices"] for each in members]
    assert any(each["choices"] for each in members)
