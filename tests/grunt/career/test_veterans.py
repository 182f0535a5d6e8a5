import pytest

from tests.support.client import get, grunt
from tests.support.table import having, ids


def orcs(**pins):
    return [member["orc"] for member in grunt("warband", seed="old", count=30, **pins)["members"]]


@pytest.mark.parametrize("level", [1, 5, 30])
def test_a_veteran_is_the_same_level_0_orc_after_three_legal_choices_a_level(level):
    for young, old in zip(orcs(), orcs(level=level), strict=True):
        assert having(old, "looks", "weapons", "armor") == having(young, "looks", "weapons", "armor")
        assert having(old, "level", "xp", "kills", "hp") == (level, 1000 * (level - 1), 1, old["max_hp"])
        assert old["name"]
        for listed in ("tools", "idols"):
            assert old[listed][: len(young[listed])] == young[listed]
            assert listed not in old["derived"]["over_limit"] or old[listed] == young[listed]
        raises = sum(old[stat] - young[stat] for stat in ("defense", "strong", "sharp", "ego"))
        things = sum(len(old[listed]) - len(young[listed]) for listed in ("tools", "idols", "talents"))
        assert raises + things + (old["max_hp"] - 5 - 3 * level) / 2 == 3 * level
        assert len(set(ids(old["talents"]))) == len(old["talents"]) <= level


@pytest.mark.parametrize(("pins", "path"), [({}, "brute"), ({"path": "sneak"}, "sneak"), ({"path": "dark"}, "dark")])
def test_a_veteran_rolls_on_the_brute_unless_another_path_is_named(pins, path):
    assert {talent["path"] for orc in orcs(level=5, **pins) for talent in orc["talents"]} == {path}


def test_a_veteran_keeps_a_name_that_is_pinned():
    assert grunt("orc", level=3, name="Grok")["orc"]["name"] == "Grok"


def test_one_more_level_keeps_the_name_and_talents_of_the_levels_before():
    for fourth, fifth in zip(orcs(level=4), orcs(level=5), strict=True):
        assert fifth["name"] == fourth["name"]
        assert fifth["talents"][: len(fourth["talents"])] == fourth["talents"]


def test_house_rules_shape_veterans_and_are_query_parameters_on_a_get():
    members = get("/v1/grunt/warband", seed="old", count=30, level=10, xp_curve="rising", war_path_limit="once")
    assert {member["orc"]["xp"] for member in members["members"]} == {45_000}
    assert max(len(member["orc"]["talents"]) for member in members["members"]) == 1


def test_there_are_at_least_1000_names():
    warbands = [grunt("warband", seed=seed, count=1000, level=1) for seed in "ab"]
    assert len({member["orc"]["name"] for warband in warbands for member in warband["members"]}) >= 1000
