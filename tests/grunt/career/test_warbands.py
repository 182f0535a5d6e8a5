import pytest

from tests.support.client import get, grunt, olog
from tests.support.table import OLOG, invalid, refused

BOTH = pytest.mark.parametrize("game", [grunt, olog], ids=["grunt", "olog"])


@BOTH
def test_a_warband_is_five_orcs_with_seeds_of_their_own(game):
    members = game("warband")["members"]
    assert len({member["seed"] for member in members}) == len(members) == 5
    assert all(member.keys() - {"choices"} == {"orc", "seed", "summary", "links"} for member in members)


@BOTH
def test_a_larger_count_only_adds_members(game):
    assert game("warband", seed="raid", count=12)["members"][:3] == game("warband", seed="raid", count=3)["members"]


@pytest.mark.parametrize(
    ("game", "pins"),
    [
        (grunt, {}),
        (grunt, {"weapon": "orcbow", "sharp": 4, "attitude": "Bitter", "name": "Snag"}),
        (grunt, {"level": 6, "path": "sneak", "rules": {"xp_curve": "rising", "war_path_limit": "once"}}),
        (olog, {}),
        (olog, {"reroll": True}),
    ],
)
def test_a_members_seed_and_its_link_each_rebuild_it(game, pins):
    for member in game("warband", seed="Überfall " + "x" * 55, count=12, **pins)["members"]:
        assert game("orc", seed=member["seed"], **pins)["orc"] == member["orc"]
        assert get(member["links"]["self"])["orc"] == member["orc"]


def test_pins_apply_to_every_member():
    assert {member["orc"]["wielding"] for member in grunt("warband", count=20, weapon="maul")["members"]} == {"maul"}


def test_a_rerolled_warband_has_nobody_below_zero():
    def totals(**asked):
        members = olog("warband", seed="clan", count=50, **asked)["members"]
        return [sum(virtue["modifier"] for virtue in member["orc"]["virtues"]) for member in members]

    assert min(totals()) < 0 <= min(totals(reroll=True))


@pytest.mark.parametrize("count", [0, 1001])
def test_a_warband_is_1_to_1000(count):
    assert invalid("warband", count=count) == invalid("warband", game=OLOG, count=count) == ["/count"]


def test_count_times_level_plus_1_is_at_most_5000():
    assert len(grunt("warband", count=1000, level=4)["members"]) == 1000
    assert refused("warband", count=834, level=5) == "over_limit"


def test_a_warband_takes_no_dice():
    assert invalid("warband", dice={"strong": [1]}) == ["/dice"]
