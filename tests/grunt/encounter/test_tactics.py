"""Whom each fighter goes for, and with what."""

import pytest

from tests.grunt.encounter.cast import UNTOUCHABLE, fight, foe, hp, killer, orc, told, turns

POST = foe("Post", speed=0, hp=999)
PEASANTS = {"id": "peasant", "defense": 0, "attack": -99}


def test_orcs_attack_the_first_standing_foe():
    assert hp(fight([orc()] * 3, [foe(hp=8), foe(), foe()], max_rounds=1)["foes"]) == [0, 95, 99]


def test_an_orc_does_not_run_past_a_foe_to_get_at_one_out_of_reach():
    reply = fight([orc()], [foe("Archer", range=200), foe(speed=200)], distance=200, surprised=True, max_rounds=1)
    assert hp(reply["foes"]) == [99, 95]


def test_foes_spread_their_attacks():
    assert hp(fight([orc(hp=9)] * 3, [killer(damage=1, count=7)], max_rounds=1)["orcs"]) == [6, 7, 7]


def test_foes_start_with_the_nearest_orc():
    assert hp(fight([orc(range=60, hp=9), orc(hp=9)], [killer(damage=1)], max_rounds=1)["orcs"]) == [9, 8]


def test_foes_leave_out_an_orc_that_they_cannot_get_at():
    orcs = [orc(range=200, hp=9, talents=["clean_shot"]), orc(hp=9)]
    assert hp(fight(orcs, [killer(damage=1, count=4)], distance=80, max_rounds=1)["orcs"]) == [9, 5]


@pytest.mark.parametrize(
    ("distance", "first_turn"), [(120, "shoots"), (160, "moves 40 ft and shoots"), (161, "runs 41 ft toward")]
)
def test_an_archer_comes_no_nearer_than_it_must(distance, first_turn):
    log = told(fight([orc(range=120)], [POST], distance=distance), "orcs")
    assert log[0].startswith(f"Grok {first_turn} Post")
    assert log[1].startswith("Grok shoots Post")


def test_a_swordsman_with_a_bow_shoots_as_it_closes():
    log = told(fight([orc(weapons=["sword", "orcbow"])], [POST], distance=115), "orcs")
    assert log[0].startswith("Grok moves 40 ft and shoots Post with the Orcbow")
    assert log[1].startswith("Grok moves 40 ft and shoots Post with the Orcbow")
    assert log[2].startswith("Grok moves 30 ft and hits Post with the Sword")


@pytest.mark.parametrize(
    ("sheet", "weapon"),
    [
        ({"weapons": ["sword", "maul"]}, "sword"),
        ({"weapons": ["sword", "maul"], "wielding": "maul"}, "maul"),
        ({"weapons": ["dagger", "sword"]}, "sword"),
        ({"weapons": ["crooked_staff", "dagger"]}, "crooked_staff"),
        ({"weapons": ["orcbow", "sword"]}, "orcbow"),
        ({"weapons": ["orcbow", "sword"], "armor": ["helmet"]}, "sword"),
        ({"weapons": []}, "unarmed"),
    ],
)
def test_an_orc_keeps_the_weapon_in_hand_unless_another_hits_twice_as_hard(sheet, weapon):
    assert fight([orc(**sheet)], [POST], max_rounds=1)["orcs"][0]["wielding"] == weapon


@pytest.mark.parametrize(
    ("sheet", "weapon"),
    [
        ({"weapons": ["orcbow", "sword"]}, "sword"),
        ({"weapons": ["orcbow", "sword"], "talents": ["clean_shot"]}, "orcbow"),
        ({"weapons": ["orcbow", "sword"], "armor": ["heavy"]}, "orcbow"),  # too slow to get there
        ({"weapons": ["orcbow", "dagger"]}, "orcbow"),
        ({"weapons": ["orcbow"]}, "orcbow"),
        ({"weapons": ["orcbow"], "armor": ["helmet"]}, "unarmed"),
    ],
)
def test_an_archer_wades_in_rather_than_shoot_past_a_friend(sheet, weapon):
    assert fight([orc(), orc("Snag", **sheet)], [POST], max_rounds=1)["orcs"][1]["wielding"] == weapon


def test_a_crowd_of_foes_does_not_put_an_archer_off():
    reply = fight([orc(weapons=["orcbow", "sword"])], [POST, POST], max_rounds=1)
    assert reply["orcs"][0]["wielding"] == "orcbow"


def test_a_group_is_ten_at_most_and_each_point_kills_one():
    reply = fight([orc(damage=12)], [{**PEASANTS, "count": 13}])
    first, second = turns(reply, "orcs")
    assert (first["action"], second["action"]) == ("group_attack", "group_attack")
    assert "a group of 10" in first["summary"]
    assert "a group of 3" in second["summary"]
    assert (reply["winner"], reply["orcs"][0]["kills"]) == ("orcs", 1 + 13)


def test_a_group_leaves_out_the_great_among_it():
    reply = fight([orc(damage=3)], [PEASANTS, foe(), {**PEASANTS, "count": 3}], max_rounds=1)
    assert hp(reply["foes"]) == [0, 99, 0, 0, 3]


@pytest.mark.parametrize(
    ("fighter", "foes", "action"),
    [
        (orc(level=1), [{"id": "guard", "count": 4}], "attack"),
        (orc(level=2), [{"id": "guard", "count": 4}], "group_attack"),
        (orc(), [PEASANTS], "attack"),
        (orc(), [{**PEASANTS, "count": 2}], "group_attack"),
        (orc(), [foe(), {**PEASANTS, "count": 4}], "attack"),  # its target is not one of them
        (orc(damage=1), [{**PEASANTS, "hp": 1, "count": 2}], "attack"),  # one kill either way
        (orc(damage=1), [{**PEASANTS, "hp": 2, "count": 2}], "group_attack"),  # one kill, against half of one
        (orc(range=60), [{**PEASANTS, "count": 4}], "attack"),  # not Close
        (orc(level=20), [{"hd": 10, "hp": 1, "defense": 12, "count": 4}], "attack"),  # the group needs a 22
        (orc(), [{"hp": 3, "count": 4}], "group_attack"),
        (orc(), [{"hp": 30, "count": 4}], "attack"),  # no HD, but plainly no peasants
        (orc(), [{"hp": 30, "rabble": True, "count": 4}], "group_attack"),
    ],
)
def test_an_orc_takes_on_a_group_when_it_may_and_that_kills_more(fighter, foes, action):
    assert turns(fight([fighter], foes))[0]["action"] == action


@pytest.mark.parametrize(("group_hd", "action"), [("mean", "group_attack"), ("total", "attack")])
def test_the_choice_follows_the_house_rule(group_hd, action):
    reply = fight([orc(level=2)], [{"id": "guard", "count": 10}], rules={"group_hd": group_hd})
    assert turns(reply)[0]["action"] == action


def test_an_orc_that_can_hit_neither_way_attacks_one():
    assert turns(fight([orc()], [{**PEASANTS, "defense": UNTOUCHABLE, "count": 4}]))[0]["action"] == "attack"


@pytest.mark.parametrize(
    ("in_hand", "spare", "weapon"),
    [
        ({"damage": "1d6"}, 6, "first"),
        ({"damage": "1d6"}, 7, "spare"),
        ({"damage": 0}, 1, "spare"),
        ({"damage": 8, "range": 60}, 7, "first"),
        ({"damage": 8, "range": 60}, 8, "spare"),
    ],
)
def test_twice_as_hard_is_by_average_damage_and_a_helmet_halves_a_bows(in_hand, spare, weapon):
    weapons = [{"name": "First", **in_hand}, {"name": "Spare", "damage": spare}]
    assert fight([orc(weapons=weapons, armor=["helmet"])], [POST], max_rounds=1)["orcs"][0]["wielding"] == weapon


@pytest.mark.parametrize(("distance", "weapon"), [(45, "sword"), (46, "orcbow")])
def test_an_archer_wades_in_from_as_far_as_a_move_and_a_blow(distance, weapon):
    reply = fight([orc(), orc("Snag", weapons=["orcbow", "sword"])], [POST], distance=distance, max_rounds=1)
    assert reply["orcs"][1]["wielding"] == weapon


def test_an_archer_still_wades_in_after_its_armor_breaks():
    orcs = [orc(hp=99), orc("Snag", hp=99, weapons=["orcbow", "sword"], armor=["improvised"])]
    archer = fight(orcs, [killer(damage=1, range=60, count=100)], surprised=True, max_rounds=1)["orcs"][1]
    assert (archer["armor"][0]["quality"], archer["wielding"]) == (0, "sword")


def test_a_swordsman_keeps_its_weapon_beside_a_friend():
    reply = fight([orc(), orc("Snag", weapons=["sword", "maul"])], [POST], max_rounds=1)
    assert reply["orcs"][1]["wielding"] == "sword"


def test_the_better_of_two_weapons_with_one_id_and_name_moves_to_the_front_to_stay_in_hand():
    [after] = fight([orc(weapons=["sword", {"id": "sword", "damage": "9d6"}])], [POST], max_rounds=1)["orcs"]
    assert ([weapon["damage"] for weapon in after["weapons"]], after["wielding"]) == (["9d6", "2d6"], "sword")
