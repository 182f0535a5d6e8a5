import pytest

from tests.support.client import grunt, refusal
from tests.support.printed import DEEDS
from tests.support.table import having, invalid, refused, sheet


@pytest.mark.parametrize(("deed", "xp"), DEEDS.items())
def test_a_deed_is_worth_50_100_or_200_by_risk(deed, xp):
    assert grunt("xp", orcs=[{}], deeds=[deed])["gained"] == xp


def test_every_member_gets_the_whole_award():
    reply = grunt("xp", orcs=[{"xp": 10}, {"level": 3}, {"hp": 0}], deeds=["village", "castle", 35])
    assert (reply["gained"], [orc["xp"] for orc in reply["orcs"]]) == (285, [295, 2285, 285])


def test_xp_is_never_taken_away():
    assert invalid("xp", orcs=[{}], deeds=[-1]) == ["/deeds/0"]


def test_level_1_takes_a_first_kill_and_xp_is_no_substitute():
    assert not sheet(xp=5000)["derived"]["can_level_up"]
    assert refused("level-up", orc={"xp": 5000}) == "no_first_kill"
    assert sheet(kills=1)["derived"]["can_level_up"]


def test_xp_from_before_the_first_kill_is_kept_and_one_call_is_one_level():
    orc = grunt("level-up", orc={"xp": 5000, "kills": 1})["orc"]
    assert (*having(orc, "level", "xp"), orc["derived"]["can_level_up"]) == (1, 5000, True)


@pytest.mark.parametrize(
    ("curve", "level", "needed"),
    [
        (None, 2, 1000),
        (None, 3, 2000),
        ("flat", 30, 29_000),
        ("rising", 2, 1000),
        ("rising", 3, 1000 + 2000),
        ("rising", 5, 1000 + 2000 + 3000 + 4000),
    ],
)
def test_each_later_level_takes_1000_xp_or_more_on_a_rising_curve(curve, level, needed):
    rules = {"xp_curve": curve}
    [short] = grunt("xp", orcs=[{"level": level - 1, "xp": 0}], deeds=[needed - 1], rules=rules)["orcs"]
    assert not short["derived"]["can_level_up"]
    assert refused("level-up", orc=short, rules=rules) == "not_enough_xp"
    [enough] = grunt("xp", orcs=[short], deeds=[1], rules=rules)["orcs"]
    assert enough["derived"]["can_level_up"]
    assert having(grunt("level-up", orc=enough, rules=rules)["orc"], "level", "xp") == (level, needed)


@pytest.mark.parametrize(("curve", "needed"), [("flat", 2000), ("rising", 1000 + 2000)])
def test_an_orc_short_of_xp_is_told_the_total_that_its_next_level_needs(curve, needed):
    assert refusal("/v1/grunt/level-up", orc={"level": 2, "xp": 1200}, rules={"xp_curve": curve})["needed"] == needed
