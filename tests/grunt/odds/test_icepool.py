"""Dice too many to enumerate, against a library that shares no code with us."""

from fractions import Fraction

import pytest
from icepool import d, d6, d20

from tests.grunt.odds.enumeration import assert_distribution, bars, fractions
from tests.grunt.odds.sheets import armed
from tests.support.client import grunt


def exact(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


def rerolling(die):
    return die.reroll([1], depth=1)


def at_least_0(die):
    return die.map(lambda value: max(0, value))


@pytest.mark.parametrize(
    ("orc", "damage"),
    [
        (armed("3d6"), lambda: 3 @ d6),
        (armed("20d20"), lambda: 20 @ d20),
        (armed("4d100-150"), lambda: at_least_0(4 @ d(100) - 150)),
        (armed("7d8+999"), lambda: 7 @ d(8) + 999),
        (armed("12d10", "reroll_ones", "arsenal"), lambda: 12 @ rerolling(d(10)) + 1),
    ],
)
def test_attack_with_advantage(orc, damage):
    odds = grunt("attack/odds", orc=orc, target={"defense": 15, "hp": 60}, advantage=True)
    dealt = exact((d20.highest(2) + 1 >= 15).if_else(damage(), 0))
    assert_distribution(odds["damage"], dealt)
    assert fractions(odds)["kill"] == sum(share for value, share in dealt.items() if value >= 60)


@pytest.mark.parametrize(("count", "reroll"), [(2, False), (3, True), (8, True)])
def test_exploding_dice(count, reroll):
    """icepool stops at a depth, which cannot matter to a total under 6 × (depth + 1)."""
    orc = armed(f"{count}d6", "exploding_damage", *["reroll_ones"] * reroll)
    odds = grunt("attack/odds", orc=orc, target={"defense": 0, "hp": 60})
    die = (rerolling(d6) if reroll else d6).explode([6], depth=10)
    under_60 = {value: share for value, share in exact(count @ die).items() if value < 60}
    reported = bars(odds["damage"])
    assert {value: reported[value] for value in under_60} == {value: float(each) for value, each in under_60.items()}
    assert fractions(odds)["kill"] == 1 - sum(under_60.values())


def test_a_group_and_an_axe():
    orc = {"strong": 2, "weapons": ["axe"], "talents": ["reroll_ones"]}
    odds = grunt("group-attack/odds", orc=orc, group=[{"id": "peasant", "count": 10}], disadvantage=True)
    kills = (3 @ rerolling(d6)).map(lambda total: min(10, total))
    assert_distribution(odds["kills"], exact((d20.lowest(2) + 2 >= 10).if_else(kills, 0)))


def test_defend():
    orc = {"hp": 70, "defense": 14, "strong": 4, "armor": ["heavy", "shield"], "talents": ["unkillable"]}
    odds = grunt("defend/odds", orc=orc, attacker={"attack": 3, "damage": "10d12-20"})
    taken = (d20 + 3 >= 14).if_else(at_least_0(10 @ d(12) - 20 - 4), 0)
    assert_distribution(odds["taken"], exact(taken))
    assert fractions(odds)["down"] == exact((taken >= 70) & (d20 >= 14))[True]


@pytest.mark.parametrize("count", [6, 7, 13, 30])
def test_idol(count):
    odds = grunt("idol/odds", orc={"ego": count, "idols": ["dillo_jerky"]})
    assert_distribution(odds["weirdness"], exact(d6.pool(count).largest_count() - 1))
    assert fractions(odds)["success"] == exact(d6.highest(count) >= 4)[True]
