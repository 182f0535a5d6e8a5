"""Figures worked out by hand, the exploding tail, and what the odds calls say and refuse."""

from fractions import Fraction

import pytest

from tests.grunt.odds.enumeration import assert_distribution, bars, fractions
from tests.grunt.odds.sheets import armed
from tests.support.client import grunt, refusal, send

GROK = {"name": "Grok", "strong": 3, "ego": 3, "weapons": ["axe"], "armor": ["light"], "idols": ["dillo_jerky"]}


def sure_hit(orc, **target):
    return grunt("attack/odds", orc=orc, target={"defense": 0, **target})


@pytest.mark.parametrize(
    ("talents", "mean"),
    [
        ((), "7/1"),
        (("exploding_damage",), "42/5"),
        (("reroll_ones",), "47/6"),
        (("exploding_damage", "reroll_ones"), "282/29"),
    ],
)
@pytest.mark.parametrize("target", [{}, {"hp": 1}, {"hp": 999}])
def test_the_mean_of_2d6(talents, mean, target):
    assert sure_hit(armed("2d6", *talents), **target)["damage"]["mean_fraction"] == mean


@pytest.mark.parametrize(("edge", "chance"), [({}, "1/2"), ({"advantage": 1}, "3/4"), ({"disadvantage": 1}, "1/4")])
def test_a_save_at_bonus_1(edge, chance):
    assert grunt("save/odds", orc={}, ability="ego", **edge)["chances"]["success"]["fraction"] == chance


def test_an_idol_with_three_dice():
    odds = grunt("idol/odds", orc=GROK)
    assert fractions(odds) == {"success": Fraction(7, 8)}
    assert_distribution(odds["weirdness"], {0: Fraction(120, 216), 1: Fraction(90, 216), 2: Fraction(6, 216)})


def test_an_exploding_die_can_kill_999_hp():
    """999 is 166 sixes, and then a 3 or better."""
    odds = sure_hit(armed("1d6", "exploding_damage"), hp=999)
    assert fractions(odds)["kill"] == Fraction(1, 6) ** 166 * Fraction(4, 6)
    assert "under 0.1% to kill" in odds["summary"]


def test_an_exploding_die_can_overcome_any_penalty():
    """It forgets its sixes: past 996, which takes 166 of them, it is a fresh die with a mean of 21/5."""
    odds = sure_hit(armed("1d6-996", "exploding_damage"), hp=1)
    assert fractions(odds)["kill"] == Fraction(1, 6) ** 166
    assert Fraction(odds["damage"]["mean_fraction"]) == Fraction(1, 6) ** 166 * Fraction(21, 5)
    assert bars(odds["damage"]) == {0: 1}


@pytest.mark.parametrize("target", [{}, {"hp": 65}, {"hp": 999}])
def test_the_tail_is_cut_as_soon_as_under_a_billionth_is_left(target):
    """Eleven sixes have a chance of 2.76e-9. Then over 3 has 1.38e-9 of it, and over 4 has 0.92e-9."""
    reported = bars(sure_hit(armed("1d6", "exploding_damage"), **target)["damage"])
    assert reported == {
        value: float(Fraction(1, 6) ** (value // 6 + 1)) for value in range(1, 11 * 6 + 4 + 1) if value % 6
    }


def test_the_most_dice_still_lose_under_a_billionth():
    reported = bars(sure_hit(armed("20d6", "exploding_damage", "reroll_ones"), hp=999)["damage"])
    left = 1 - sum(map(Fraction, reported.values()))
    assert 0 < left < 1e-9 <= left + reported[max(reported)]


def test_a_tail_that_ends_is_never_cut():
    assert bars(sure_hit(armed("20d20"))["damage"])[400] == float(Fraction(1, 20**20))


def test_exploding_dice_that_never_hit_deal_nothing():
    odds = sure_hit(armed("2d6", "exploding_damage"), defense=100, hp=5)
    assert (bars(odds["damage"]), odds["chances"]["kill"]["fraction"]) == ({0: 1}, "0/1")


@pytest.mark.parametrize(
    ("call", "body", "summary"),
    [
        ("attack", {"target": "guard"}, "Grok against Guard: 60% to hit, 55% to kill, and 4.2 damage on average."),
        ("group-attack", {"group": [{"count": 2}]}, "Grok against a group of 2: 70% to hit, and 1.4 kills on average."),
        (
            "defend",
            {"attacker": {"name": "Troll", "damage": 12}},
            "Troll against Grok: 55% to hit, 55% to leave the orc down, and 5.5 damage taken on average.",
        ),
        ("save", {"ability": "strong"}, "Grok makes this Strong save 60% of the time."),
        ("idol", {}, "With 3 dice, the 'Dillo Jerky works 87.5% of the time and gets weird 44.4% of the time."),
    ],
)
def test_summaries(call, body, summary):
    odds = grunt(f"{call}/odds", orc=GROK, **body)
    assert odds["summary"] == summary
    assert not odds.keys() & {"orc", "seed", "rolls"}


@pytest.mark.parametrize(
    ("call", "body"),
    [
        ("attack", {"orc": {"hp": 0}, "target": "guard"}),
        ("attack", {"orc": GROK, "target": {"hp": 0}}),
        ("attack", {"orc": GROK, "target": "guard", "weapon": "maul"}),
        ("attack", {"orc": GROK, "target": "guard", "distance": 10}),
        ("group-attack", {"orc": GROK, "group": ["knight"]}),
        ("defend", {"orc": GROK, "attacker": "guard", "wear": "shield"}),
        ("idol", {"orc": GROK, "count": 4}),
    ],
)
def test_odds_refuse_what_the_roll_refuses(call, body):
    odds, roll = refusal(f"/v1/grunt/{call}/odds", **body), refusal(f"/v1/grunt/{call}", **body)
    assert (odds["code"], odds["detail"]) == (roll["code"], roll["detail"])


def test_odds_take_no_dice():
    response = send("/v1/grunt/attack/odds", {"orc": GROK, "target": "guard", "dice": {"attack": [20]}})
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (422, "/dice")


def test_the_tail_is_cut_at_the_same_place_against_a_group():
    odds = grunt("group-attack/odds", orc=armed("1d6", "exploding_damage"), group=[{"defense": 0}])
    assert max(bars(odds["damage"])) == 11 * 6 + 4
