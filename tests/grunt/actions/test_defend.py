"""Being attacked, taking damage, and going down."""

import pytest

from tests.support.client import grunt
from tests.support.table import having, play, refused

DOWN = {"hp": 0, "level": 2, "idols": ["dillo_jerky"], "talents": ["terror", "retaliation"]}


def attacked(dice, orc=None, attacker=None, **more):
    return play("defend", dice, orc=orc or {}, attacker=attacker or {}, **more)


@pytest.mark.parametrize(
    ("orc", "attacker", "least"),
    [({}, {}, 10), ({}, {"hd": 3}, 7), ({}, {"hd": 3, "attack": -2}, 12), ({"defense": 13}, {"hd": 1}, 12)],
)
def test_an_enemy_hits_when_d20_plus_attack_reaches_the_orcs_defense(orc, attacker, least):
    hit, miss = (
        attacked({"attack": [least], "damage": [2]}, orc, attacker),
        attacked({"attack": [least - 1]}, orc, attacker),
    )
    assert having(hit, "outcome", "natural", "total", "damage", "taken") == ("hit", least, orc.get("defense", 10), 2, 2)
    assert having(miss, "outcome", "damage", "taken", "retaliation", "cheated_death") == ("miss", 0, 0, 0, False)
    assert (hit["orc"]["hp"], miss["orc"]["hp"]) == (3, 5)


def test_armor_never_raises_defense():
    assert attacked({"attack": [10], "damage": [6]}, {"armor": ["heavy", "shield", "helmet"]})["outcome"] == "hit"


@pytest.mark.parametrize(("edge", "natural"), [("advantage", 9), ("disadvantage", 2)])
def test_advantage_and_disadvantage_are_the_attackers(edge, natural):
    assert attacked({"attack": [2, 9]}, **{edge: True})["natural"] == natural


def test_a_critical_is_a_natural_20_that_hits_and_adds_no_damage():
    assert having(attacked({"attack": [20], "damage": [3]}), "critical", "damage", "taken") == (True, 3, 3)
    assert not attacked({"attack": [19], "damage": [3]}, attacker={"attack": 1})["critical"]
    assert having(attacked({"attack": [20]}, {"defense": 21}), "outcome", "critical") == ("miss", False)
    assert not attacked({"attack": [20, 19], "damage": [3]}, disadvantage=True)["critical"]


def test_a_foes_natural_1_is_no_automatic_miss():
    assert attacked({"attack": [1], "damage": [1]}, attacker={"attack": 9})["outcome"] == "hit"


def test_a_table_that_makes_a_natural_20_hit_does_so_for_foes_too():
    reply = attacked({"attack": [20], "damage": [1]}, {"defense": 99}, rules={"natural_20_hits": True})
    assert having(reply, "outcome", "critical") == ("hit", True)


@pytest.mark.parametrize(("amount", "hp"), [(4, 1), (5, 0), (50, 0)])
def test_hp_stops_at_0_where_the_orc_is_down_and_overkill_shows(amount, hp):
    reply = play("damage", orc={}, amount=amount)
    assert (*having(reply, "damage", "taken"), reply["orc"]["hp"]) == (amount, amount, hp)
    assert reply["orc"]["derived"]["down"] is (hp == 0)


def test_damage_without_an_attack_may_be_rolled():
    assert play("damage", {"damage": [1, 2]}, orc={}, amount="2d6+1")["orc"]["hp"] == 1


@pytest.mark.parametrize(
    ("call", "body"),
    [("attack", {"target": {}}), ("group-attack", {"group": [{}]}), ("idol", {}), ("morale", {"target": {}})],
)
def test_an_orc_that_is_down_cannot_attack_use_an_idol_or_force_morale_until_the_gm_sets_its_hp(call, body):
    assert refused(call, orc=DOWN, **body) == "orc_is_down"
    assert grunt(call, orc=DOWN | {"hp": 1}, **body)["rolls"]


def test_an_orc_that_is_down_can_be_attacked_and_does_not_retaliate():
    reply = attacked({"attack": [15], "damage": [4]}, DOWN, {"hp": 4})
    assert (*having(reply, "taken", "retaliation"), reply["attacker"]["hp"]) == (4, 0, 4)


def test_the_attackers_roll_is_logged_with_its_bonus():
    [roll] = attacked({"attack": [2]}, attacker={"hd": 3})["rolls"]
    assert having(roll, "formula", "total") == ("1d20+3", 2 + 3)
