import pytest

from tests.support.table import having, play, refused

ORC = {"strong": 3, "sharp": 2, "weapons": ["dagger", "orcbow", "maul"]}
ARMORED = {"defense": 99}


def attack(dice, target=None, **more):
    return play("attack", dice, **{"orc": ORC, "target": target or {"defense": 12, "hp": 20}, **more})


def test_a_melee_attack_adds_strong_and_a_tie_hits():
    hit, miss = attack({"attack": [9], "damage": [1]}), attack({"attack": [8]})
    assert having(hit, "outcome", "natural", "total", "needed") == ("hit", 9, 12, 12)
    assert having(miss, "outcome", "total", "damage", "kills", "knockback", "hits") == ("miss", 11, 0, 0, 0, [])
    assert miss["target"]["hp"] == 20


def test_a_ranged_attack_adds_sharp_and_a_tie_hits():
    assert having(attack({"attack": [10], "damage": [1, 1]}, weapon="orcbow"), "outcome", "total") == ("hit", 12)
    assert having(attack({"attack": [9]}, weapon="orcbow"), "outcome", "total") == ("miss", 11)


@pytest.mark.parametrize(
    ("weapon", "faces"), [("dagger", [6]), ("orcbow", [6, 1]), ("maul", [6, 1, 4]), ("unarmed", [3])]
)
@pytest.mark.parametrize("natural", [15, 20])
def test_damage_is_the_weapons_dice_with_no_bonus_even_on_a_natural_20(weapon, faces, natural):
    reply = attack({"attack": [natural], "damage": faces}, weapon=weapon)
    assert (reply["damage"], reply["target"]["hp"]) == (sum(faces), 20 - sum(faces))


def test_a_natural_20_or_1_is_not_automatic():
    assert attack({"attack": [20]}, {"defense": 24})["outcome"] == "miss"
    assert attack({"attack": [1], "damage": [1]}, {"defense": 4})["outcome"] == "hit"


def test_a_table_may_make_a_natural_20_hit():
    rules = {"natural_20_hits": True}
    assert attack({"attack": [20], "damage": [1]}, ARMORED, rules=rules)["outcome"] == "hit"
    assert attack({"attack": [19]}, ARMORED, rules=rules)["outcome"] == "miss"


@pytest.mark.parametrize("faces", [[4, 17], [17, 4]])
@pytest.mark.parametrize(("edge", "natural"), [("advantage", 17), ("disadvantage", 4)])
def test_on_an_attack_the_better_of_2d20_is_the_higher(edge, natural, faces):
    assert attack({"attack": faces}, ARMORED, **{edge: True})["natural"] == natural


def test_advantage_and_disadvantage_cancel():
    assert attack({"attack": [7]}, ARMORED, advantage=True, disadvantage=True)["natural"] == 7


@pytest.mark.parametrize(("weapon", "reach"), [("dagger", 5), ("unarmed", 5), ("orcbow", 120)])
def test_melee_reaches_5_ft_and_a_bow_its_range(weapon, reach):
    assert attack({"attack": [1]}, weapon=weapon, distance=reach)["outcome"] == "miss"
    assert refused("attack", orc=ORC, target={}, weapon=weapon, distance=reach + 1) == "out_of_range"


def test_the_weapon_last_used_stays_in_hand():
    orc = attack({"attack": [1]}, weapon="maul")["orc"]
    assert orc["wielding"] == "maul"
    assert attack({"attack": [15], "damage": [1, 1, 1]}, orc=orc)["damage"] == 3


def test_an_orc_with_no_weapon_attacks_unarmed():
    assert attack({"attack": [15], "damage": [3]}, orc={})["rolls"][1]["formula"] == "1d3"


def test_a_weapon_must_be_carried():
    assert refused("attack", orc=ORC, target={}, weapon="sword") == "not_carried"


@pytest.mark.parametrize(("face", "hp", "kills"), [(3, 1, 0), (4, 0, 1), (6, 0, 1)])
def test_a_foe_dies_at_0_hp_and_overkill_shows_in_the_damage(face, hp, kills):
    reply = attack({"attack": [15], "damage": [face]}, {"hp": 4, "ref": "t4"})
    assert (reply["target"]["hp"], reply["kills"], reply["orc"]["kills"]) == (hp, kills, kills)
    assert reply["orc"]["derived"]["can_level_up"] is bool(kills)
    assert reply["hits"] == [
        {"list": "target", "index": 0, "ref": "t4", "cause": "attack", "damage": face, "killed": bool(kills)}
    ]


def test_killing_an_ally_is_no_first_kill():
    reply = attack({"attack": [15], "damage": [6]}, {"hp": 1, "ally": True})
    assert (reply["target"]["hp"], reply["kills"], reply["orc"]["derived"]["can_level_up"]) == (0, 0, False)


@pytest.mark.parametrize(("hp", "healed"), [(1, 2), (4, 1), (5, 0)])
def test_blood_feast_restores_2_hp_on_a_kill_up_to_the_maximum(hp, healed):
    reply = attack({"attack": [15], "damage": [1]}, {"hp": 1}, orc=ORC | {"hp": hp, "talents": ["blood_feast"]})
    assert (reply["healed"], reply["orc"]["hp"]) == (healed, hp + healed)


def test_damage_bonuses_that_count_different_things_add_up():
    orc = ORC | {"tools": ["net", "shovel"], "talents": ["arsenal", "dirty_tricks"]}
    assert attack({"attack": [15], "damage": [1]}, orc=orc)["damage"] == 1 + 3 + 2


@pytest.mark.parametrize(("spelling", "id"), [("AXE", "battleaxe"), ("crooked-STAFF", "crooked_staff")])
def test_a_weapon_carried_answers_to_any_spelling(spelling, id):
    orc = {"weapons": ["dagger", "battleaxe", "crooked_staff"]}
    assert attack({"attack": [1]}, orc=orc, weapon=spelling)["orc"]["wielding"] == id
