"""The odds are what the rolled calls do: every fall of the dice, counted, gives the same fractions."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.grunt.odds.enumeration import assert_distribution, bars, chance, fractions, outcomes, spread
from tests.grunt.odds.sheets import armed, gift
from tests.support.client import get, grunt, olog

BOW = armed("1d3", range=60, sharp=3)
NATURAL_20 = {"rules": {"natural_20_hits": True}}
EVERY_TALENT = [row["id"] for path in ("brute", "sneak", "dark") for row in get(f"/v1/grunt/tables/{path}")["rows"]]
# Something for every talent to count, and dice small enough to enumerate.
LADEN = {"level": 2, "hp": 2, "strong": 2, "sharp": 4, "ego": 2, "tools": ["net"], "idols": ["dillo_jerky"]}


def cases(**bodies):
    return pytest.mark.parametrize("body", bodies.values(), ids=bodies)


def dealt_to_target(result):
    return result.damage if result.outcome == "hit" else 0


def check_attack(body):
    results, odds = outcomes("attack", body), grunt("attack/odds", **body)
    ends = spread(results, lambda result: result.outcome)
    kill = chance(results, lambda result: result.target.dead)
    assert fractions(odds) == {"hit": ends["hit"], "miss": ends["miss"], "stray": ends["stray"], "kill": kill}
    assert_distribution(odds["damage"], spread(results, dealt_to_target))


def check_group_attack(body):
    results, odds = outcomes("group-attack", body), grunt("group-attack/odds", **body)
    ends = spread(results, lambda result: result.outcome)
    assert fractions(odds) == {"hit": ends["hit"], "miss": ends["miss"]}
    assert_distribution(odds["damage"], spread(results, lambda result: result.damage))
    assert_distribution(odds["kills"], spread(results, lambda result: len(result.slain)))


def check_defend(body):
    results, odds = outcomes("defend", body), grunt("defend/odds", **body)
    ends = spread(results, lambda result: result.outcome)
    assert fractions(odds) == {
        "hit": ends["hit"],
        "miss": ends["miss"],
        "critical": chance(results, lambda result: result.critical),
        "down": chance(results, lambda result: result.orc.down),
    }
    assert_distribution(odds["taken"], spread(results, lambda result: result.taken))


def check_save(body):
    success = chance(outcomes("save", body), lambda result: result.success)
    assert fractions(grunt("save/odds", **body)) == {"success": success}


def check_idol(body):
    results, odds = outcomes("idol", body), grunt("idol/odds", **body)
    assert fractions(odds) == {"success": chance(results, lambda result: result.success)}
    assert_distribution(odds["weirdness"], spread(results, lambda result: result.weirdness))


@cases(
    sword={"orc": {"strong": 3, "weapons": ["sword"]}, "target": "soldier"},
    fists={"orc": {}, "target": {"hp": 3}},
    second_weapon={"orc": {"strong": 2, "weapons": ["maul", "dagger"]}, "weapon": "dagger", "target": "guard"},
    cleave={"orc": armed("1d4", cleave=True), "target": {"hp": 2}, "nearby": [{"hp": 2}, "guard"]},
    advantage={"orc": {}, "target": "guard", "advantage": True},
    disadvantage={"orc": {}, "target": "peasant", "disadvantage": True},
    both_edges={"orc": {}, "target": "peasant", "advantage": True, "disadvantage": True},
    clear_shot={"orc": BOW, "target": "peasant", "nearby": ["guard"]},
    crowd={"orc": BOW, "target": "peasant", "close": ["guard"], "nearby": [{"orc": {"armor": ["light"]}}]},
    crowd_of_the_fallen={"orc": BOW, "target": "peasant", "close": [{"hp": 0}, {"orc": {"hp": 0}}]},
    helmet={"orc": {**BOW, "armor": ["helmet"]}, "target": "peasant", "close": ["guard"]},
    helmet_and_advantage={"orc": {**BOW, "armor": ["helmet"]}, "target": "peasant", "advantage": True},
    broken_helmet={"orc": {**BOW, "armor": [{"id": "helmet", "quality": 0}]}, "target": "peasant"},
    helmet_in_melee={"orc": {"armor": ["helmet"]}, "target": "peasant"},
    hopeless={"orc": {}, "target": {"defense": 30, "hp": 1}},
    certain={"orc": {}, "target": {"defense": 0, "hp": 1}},
    natural_20={"orc": {}, "target": {"defense": 30, "hp": 2}, **NATURAL_20},
    natural_20_in_a_crowd={"orc": BOW, "target": {"defense": 22, "hp": 2}, "close": ["guard"], **NATURAL_20},
    untracked_hp={"orc": {}, "target": {}},
    negative_modifier={"orc": armed("2d4-5"), "target": {"hp": 2}},
    harmless={"orc": armed("1d4-999"), "target": {"hp": 1}},
    flat={"orc": armed(3, "arsenal", "exploding_damage", "reroll_ones"), "target": {"hp": 4}},
    nothing={"orc": armed(0), "target": {"hp": 1}},
    d1={"orc": armed("3d1", "reroll_ones", "exploding_damage"), "target": {"hp": 3}},
    only_a_d6_explodes={"orc": armed("1d8", "exploding_damage"), "target": {"hp": 8}},
    rerolls={"orc": armed("2d3", "reroll_ones"), "target": {"hp": 5}},
    ranged_effect_in_melee={"orc": armed("1d6", gift("explode", when="ranged")), "target": {"hp": 7}},
)
def test_attack(body):
    check_attack(body)


@cases(
    sword={"orc": {"weapons": ["sword"]}, "group": [{"id": "peasant", "count": 10}]},
    axe={"orc": {"weapons": ["axe"]}, "group": [{"id": "peasant", "count": 6}]},
    axe_that_may_kill_none={"orc": armed("1d4-2", "reroll_ones", cleave=True), "group": [{"count": 5}]},
    flat_axe={"orc": armed(2, cleave=True), "group": [{"count": 5}]},
    mixed={"orc": {"level": 4}, "group": ["guard", "soldier", "peasant"]},
    total_hd={"orc": {"level": 4}, "group": ["guard", "soldier", "peasant"], "rules": {"group_hd": "total"}},
    natural_20={"orc": {}, "group": [{"defense": 40, "count": 2}], **NATURAL_20},
    advantage={"orc": {}, "group": [{"count": 2}], "advantage": True},
    helmeted_archer={"orc": {**BOW, "armor": ["helmet"]}, "group": [{"count": 2}]},
)
def test_group_attack(body):
    check_group_attack(body)


@cases(
    **{
        piece: {"orc": {"hp": 3, "armor": [piece]}, "attacker": "guard"}
        for piece in ("improvised", "light", "heavy", "shield", "helmet")
    },
    all_three={"orc": {"hp": 2, "armor": ["light", "shield", "helmet"]}, "attacker": "soldier", "wear": "shield"},
    broken={"orc": {"armor": [{"id": "heavy", "quality": 0}]}, "attacker": "guard"},
    shield_and_maul={"orc": {"weapons": ["maul"], "armor": ["shield"]}, "attacker": "guard"},
    advantage={"orc": {"hp": 2}, "attacker": {"damage": "1d2"}, "advantage": True},
    disadvantage={"orc": {"hp": 2}, "attacker": {"damage": "1d2"}, "disadvantage": True},
    out_of_reach={"orc": {"defense": 30}, "attacker": "guard"},
    natural_20={"orc": {"defense": 30}, "attacker": "guard", **NATURAL_20},
    clumsy={"orc": {}, "attacker": {"attack": -4, "damage": "2d4-3"}},
    flat={"orc": {}, "attacker": {"damage": 5}},
    already_down={"orc": {"hp": 0, "talents": ["unkillable"]}, "attacker": "guard"},
    gifted_at_saves={
        "orc": {"talents": ["unkillable", gift("save_advantage", ability="strong")]},
        "attacker": {"damage": 9, "attack": -7},
    },
)
def test_defend(body):
    check_defend(body)


@pytest.mark.parametrize(("advantage", "disadvantage"), list(product((False, True), repeat=2)))
@pytest.mark.parametrize("ability", ["strong", "sharp", "ego"])
def test_save(ability, advantage, disadvantage):
    orc = {"strong": 0, "sharp": 4, "ego": 11, "armor": ["helmet"]}
    check_save({"orc": orc, "ability": ability, "advantage": advantage, "disadvantage": disadvantage})


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_idol(count):
    check_idol({"orc": {"ego": 5, "weapons": ["crooked_staff"]}, "count": count})


@pytest.mark.parametrize("talent", EVERY_TALENT)
def test_every_talent_in_every_call(talent):
    brawler, archer = armed("1d4", talent, cleave=True, **LADEN), armed("1d4", talent, range=60, **LADEN)
    check_attack({"orc": brawler, "target": "guard"})
    check_attack({"orc": archer, "target": "guard", "close": ["peasant"]})
    check_group_attack({"orc": brawler, "group": [{"id": "guard", "count": 6}]})
    check_defend({"orc": brawler, "attacker": "hound"})
    check_idol({"orc": brawler})
    for ability, task in (("strong", "lift"), ("sharp", "sneak"), ("ego", "talk")):
        check_save({"orc": brawler, "ability": ability, "task": task})


@pytest.mark.parametrize(
    ("damage", "talents", "most_sixes", "least_left_out"),
    [
        ("1d6", (), 5, 37),
        ("1d6-8", ("reroll_ones",), 3, 17),
        ("2d6", ("arsenal",), 2, 21),
        ("2d6", ("reroll_ones",), 1, 14),
    ],
)
def test_exploding_damage_up_to_a_depth(damage, talents, most_sixes, least_left_out):
    """A roll that was left out for its sixes deals `least_left_out` or more, so all that is less is exact."""
    body = {"orc": armed(damage, "exploding_damage", *talents), "target": {"defense": 17, "hp": least_left_out}}
    results, odds = outcomes("attack", body, most_sixes), grunt("attack/odds", **body)
    exact = {value: share for value, share in spread(results, dealt_to_target).items() if value < least_left_out}
    assert {value: share for value, share in bars(odds["damage"]).items() if value < least_left_out} == {
        value: float(share) for value, share in exact.items()
    }
    assert fractions(odds)["kill"] == 1 - sum(exact.values()) > 0


def test_an_exploding_axe_against_a_group():
    """Two sixes kill all ten, so what was left out is all in the last bar."""
    orc = armed("1d6", "exploding_damage", "reroll_ones", cleave=True)
    body = {"orc": orc, "group": [{"defense": 17, "count": 10}]}
    exact = spread(outcomes("group-attack", body, most_sixes=1), lambda result: result.kills)
    exact[10] += 1 - exact.total()
    assert_distribution(grunt("group-attack/odds", **body)["kills"], exact)


def test_the_same_holds_through_http():
    body = {"orc": {"strong": 2, "weapons": ["dagger"]}, "target": "guard"}
    damage = Counter()
    for natural, face in product(range(1, 21), range(1, 7)):
        reply = grunt("attack", **body, dice={"attack": [natural], "damage": [face]}, dice_only=True)
        damage[reply["damage"]] += Fraction(1, 120)
    assert_distribution(grunt("attack/odds", **body)["damage"], damage)


@pytest.mark.parametrize("ties", [True, False])
@pytest.mark.parametrize("virtues", [[], ["ACU"], ["ACU", "WIT"], ["GRA"]])
def test_olog_check(virtues, ties):
    orc = {"virtues": [{"id": "ACU", "modifier": -3}, {"id": "WIT", "modifier": 2}]}
    body = {"orc": orc, "virtues": virtues, "rules": {"check_ties": ties}}
    passed = sum(olog("check", **body, dice={"check": [natural]})["success"] for natural in range(1, 21))
    assert fractions(olog("check/odds", **body)) == {"success": Fraction(passed, 20)}
