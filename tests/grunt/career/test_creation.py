from collections import Counter
from itertools import product

import pytest

from tests.support.client import grunt
from tests.support.printed import ARMOR, IDOLS, LOOKS, WEAPONS
from tests.support.table import having, ids, play

PLAIN = {"strong": [1, 1, 1], "sharp": [1, 1, 1], "ego": [1, 1, 1], "looks": [1] * 6, "gear": [1, 1, 2]}


def rolled(pins=None, **dice):
    return play("orc", PLAIN | dice, **pins or {})


def test_an_orc_starts_at_level_0_with_5_hp_defense_10_and_speed_40():
    orc = rolled()["orc"]
    assert having(orc, "level", "xp", "kills", "hp", "max_hp", "defense", "talents") == (0, 0, 0, 5, 5, 10, [])
    assert orc["derived"]["speed"] == 40


def test_a_new_orc_has_no_name_unless_it_is_given_one():
    orc = rolled(looks=[1, 5, 1, 1, 1, 1])["orc"]
    assert not {"name", "surname"} & orc.keys()
    assert orc["derived"]["label"] == "the Lopsided orc"
    assert rolled({"name": "Grok"})["orc"]["name"] == "Grok"


def test_each_bonus_is_the_lowest_of_3d6_and_its_defense_is_10_more():
    orc = rolled(strong=[3, 6, 5], sharp=[4, 2, 6], ego=[6, 6, 5])["orc"]
    assert having(orc, "strong", "sharp", "ego") == (3, 2, 5)
    assert orc["derived"]["ability_defense"] == {"strong": 13, "sharp": 12, "ego": 15}


def test_bonuses_1_to_6_come_up_91_61_37_19_7_and_1_times_in_216():
    orcs = [rolled(strong=faces, sharp=faces, ego=faces)["orc"] for faces in product(range(1, 7), repeat=3)]
    for ability in ("strong", "sharp", "ego"):
        assert Counter(orc[ability] for orc in orcs) == {1: 91, 2: 61, 3: 37, 4: 19, 5: 7, 6: 1}


@pytest.mark.parametrize("turn", range(6))
def test_the_6d6_of_looks_are_read_left_to_right(turn):
    faces = [(place + turn) % 6 + 1 for place in range(6)]
    expected = {part: table[face - 1] for (part, table), face in zip(LOOKS.items(), faces, strict=True)}
    assert rolled(looks=faces)["orc"]["looks"] == expected


@pytest.mark.parametrize("spelling", ["Mowawk", "Mohawk"])
def test_the_printed_mowawk_is_shown_as_mohawk(spelling):
    assert grunt("orc", hair=spelling)["orc"]["looks"]["hair"] == "Mohawk"
    assert grunt("sheet", orc={"looks": {"hair": spelling}})["orc"]["looks"] == {"hair": "Mohawk"}


@pytest.mark.parametrize(("face", "weapon"), list(enumerate(WEAPONS[:5], 1)))
def test_the_first_gear_die_is_the_weapon(face, weapon):
    orc = rolled(gear=[face, 1, 2])["orc"]
    assert (ids(orc["weapons"]), orc["wielding"]) == ([weapon], weapon)


@pytest.mark.parametrize(("face", "armor"), [(1, []), (2, ["improvised"]), (3, ["light"]), (4, ["heavy"])])
def test_the_second_gear_die_is_the_armor(face, armor):
    reply = rolled(gear=[1, face, 2])
    assert (ids(reply["orc"]["armor"]), reply["choices"]) == (armor, [])


@pytest.mark.parametrize(("face", "tool"), [(2, "chain"), (3, "net"), (5, "shovel"), (6, "bear_trap")])
def test_the_third_gear_die_is_the_misc(face, tool):
    assert ids(rolled(gear=[1, 1, face])["orc"]["tools"]) == [tool]


@pytest.mark.parametrize(("face", "options"), [(5, ["shield", "helmet"]), (6, list(ARMOR))])
def test_a_choice_of_armor_is_rolled_and_left_open(face, options):
    for pick, piece in enumerate(options, 1):
        reply = rolled(gear=[1, face, 2], armor_choice=[pick])
        assert ids(reply["orc"]["armor"]) == [piece]
        assert reply["choices"] == [{"field": "armor", "options": options, "chosen": piece}]


@pytest.mark.parametrize(("pick", "weapon"), list(enumerate(WEAPONS[:5], 1)))
def test_another_weapon_is_any_of_the_six_and_left_open(pick, weapon):
    reply = rolled(gear=[1, 1, 1], weapon_choice=[pick])
    assert ids(reply["orc"]["weapons"]) == ["sword", weapon]
    assert reply["choices"] == [{"field": "misc", "options": WEAPONS, "chosen": weapon}]


@pytest.mark.parametrize(("pick", "idol"), list(enumerate(IDOLS, 1)))
def test_a_random_idol_is_a_printed_one_and_no_choice(pick, idol):
    reply = rolled(gear=[1, 1, 4], idol=[pick])
    assert (ids(reply["orc"]["idols"]), reply["choices"]) == ([idol], [])


@pytest.mark.parametrize(("pick", "idol"), list(enumerate(IDOLS, 1)))
@pytest.mark.parametrize("dice", [{"gear": [6, 1, 2]}, {"gear": [1, 1, 1], "weapon_choice": [6]}])
def test_a_staff_rolls_a_printed_idols_effect_and_is_listed_only_under_weapons(dice, pick, idol):
    effect = grunt("sheet", orc={"idols": [idol]})["orc"]["idols"][0]["effect"]
    reply = rolled(staff_effect=[pick], **dice)
    assert having(reply["orc"]["weapons"][-1], "id", "effect") == ("crooked_staff", effect)
    assert reply["orc"]["idols"] == []
    assert having(reply["choices"][-1], "field", "chosen") == ("staff_effect", effect)


def test_a_staffs_effect_may_be_the_callers_text():
    reply = rolled({"staff_effect": "Milk sours."}, gear=[6, 1, 2])
    assert (reply["orc"]["weapons"][0]["effect"], reply["choices"]) == ("Milk sours.", [])


def test_an_empty_effect_is_rolled_like_a_missing_one():
    assert rolled({"staff_effect": ""}, gear=[6, 1, 2], staff_effect=[1])["orc"]["weapons"][0]["effect"]


@pytest.mark.parametrize(("strong", "over"), [(1, ["weapons"]), (2, [])])
def test_starting_gear_over_a_limit_is_kept_and_flagged(strong, over):
    orc = rolled(strong=[strong] * 3, gear=[1, 1, 1], weapon_choice=[4])["orc"]
    assert (ids(orc["weapons"]), orc["derived"]["over_limit"]) == (["sword", "dagger"], over)


def test_a_starting_staff_and_idol_are_too_many_for_ego_1():
    assert rolled(gear=[6, 1, 4], idol=[1], staff_effect=[1])["orc"]["derived"]["over_limit"] == ["idols"]
