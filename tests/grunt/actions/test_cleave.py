import pytest

from tests.support.table import having, hps, play, refused

AXE = {"weapons": ["axe"]}


def chop(cleave, **more):
    """A blow of 5 damage, on a target with 2 HP unless another is given."""
    dice = {"attack": [15], "damage": [2, 3], "cleave": cleave}
    return play("attack", dice, **{"orc": AXE, "target": {"hp": 2}, **more})


def test_a_kill_with_an_axe_sends_one_fresh_die_into_a_nearby_enemy_with_no_attack_roll():
    reply = chop([6], nearby=[{"defense": 99, "hp": 7, "ref": "t2"}])
    assert (*having(reply, "damage", "kills"), hps(reply["nearby"])) == (5, 1, [1])
    assert reply["hits"][1] == {
        "list": "nearby",
        "index": 0,
        "ref": "t2",
        "cause": "cleave",
        "damage": 6,
        "killed": False,
    }


@pytest.mark.parametrize(
    "scene",
    [{"target": {"hp": 6}}, {"target": {}}, {"target": {"hp": 2, "ally": True}}, {"orc": {"weapons": ["sword"]}}],
    ids=["a wound", "untracked HP", "an ally", "a sword"],
)
def test_nothing_else_cleaves(scene):
    assert hps(chop([], nearby=[{"hp": 1}], **scene)["nearby"]) == [1]


def test_the_die_goes_to_the_first_standing_enemy_of_close_then_nearby():
    spared = [{"hp": 0}, {"hp": 9, "ally": True}, {"orc": {}}]
    first = chop([1], close=[*spared, {"hp": 9}], nearby=[{"hp": 9}])["hits"][1]
    assert having(first, "list", "index") == ("close", 3)
    first = chop([1], close=spared, nearby=[{"hp": 9}, {"hp": 9}])["hits"][1]
    assert having(first, "list", "index") == ("nearby", 0)
    assert len(chop([], close=spared)["hits"]) == 1


def test_a_kill_by_that_die_does_it_again():
    reply = chop([2, 6, 1], close=[{"hp": 2}], nearby=[{"hp": 2}] * 3)
    assert (reply["kills"], reply["orc"]["kills"], hps(reply["close"] + reply["nearby"])) == (3, 3, [0, 0, 1, 2])


@pytest.mark.parametrize(
    ("talent", "faces", "damage"), [("exploding_damage", [6, 2], 8), ("reroll_ones", [1, 4], 4), ("arsenal", [3], 3)]
)
def test_the_die_explodes_and_rerolls_but_gets_no_arsenal(talent, faces, damage):
    assert chop(faces, orc=AXE | {"talents": [talent]}, nearby=[{"hp": 20}])["hits"][1]["damage"] == damage


def test_a_homebrew_axe_cleaves_with_one_of_its_own_dice_and_no_modifier():
    orc = {"weapons": [{"name": "Glaive", "damage": "2d10+3", "cleave": True}]}
    assert chop([10], orc=orc, nearby=[{"hp": 20}])["hits"][1]["damage"] == 10


def test_a_weapon_with_no_dice_has_none_to_cleave_with():
    orc = {"weapons": [{"name": "Cleaver", "damage": 5, "cleave": True}]}
    assert len(play("attack", {"attack": [15]}, orc=orc, target={"hp": 2}, nearby=[{"hp": 1}])["hits"]) == 1


@pytest.mark.parametrize("listed", ["close", "nearby"])
def test_a_cleave_through_a_crowd_of_peasants_stops_at_a_low_die(listed):
    reply = chop([3, 2], target="peasant", **{listed: [{"id": "peasant", "count": 30}]})
    assert (reply["kills"], hps(reply[listed])) == (2, [0, 1] + [3] * 28)


def test_a_peasant_has_3_hp_unless_told_otherwise():
    peasants = [{"id": "peasant", **change} for change in ({"hd": 0}, {"hp": 1}, {"hd": 2})]
    assert hps(play("attack", {"attack": [1]}, orc={}, target={}, nearby=peasants)["nearby"]) == [3, 1, 8]


def test_count_cannot_get_round_the_length_of_a_list():
    assert refused("attack", orc={}, target={}, close=[{"count": 30}, {"count": 21}]) == "over_limit"
