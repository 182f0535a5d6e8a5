import pytest

from tests.support.client import get
from tests.support.table import having, invalid, play, refused


def filled_in(foe):
    return play("morale", {"morale": [1, 1]}, target=foe)["target"]


def test_every_field_of_a_foe_is_optional():
    foe = filled_in({})
    assert having(foe, "defense", "attack", "damage", "morale", "rabble", "ally") == (10, 0, "1d6", 7, False, False)
    assert "hp" not in foe


@pytest.mark.parametrize(("hd", "hp"), [(0, 1), (1, 4), (5, 20)])
def test_hp_defaults_to_4_a_hit_die_but_at_least_1_and_attack_to_hd(hd, hp):
    assert having(filled_in({"hd": hd}), "hp", "attack") == (hp, hd)
    assert having(filled_in({"hd": hd, "hp": 3, "attack": -1}), "hp", "attack") == (3, -1)


def test_a_house_foe_is_sent_by_id_alone_or_with_changes():
    guard = filled_in("guard")
    assert having(guard, "name", "defense", "hd", "hp", "source") == ("Guard", 12, 1, 4, "house")
    changes = {"name": "Bob", "hp": 2, "ref": "t4", "notes": "Owes money."}
    assert filled_in({"id": "guard", **changes}) == guard | changes
    assert having(filled_in({"id": "guard", "hd": 3}), "hp", "attack") == (12, 3)


def test_every_foe_of_the_tables_is_the_one_that_the_rules_use():
    for foe in get("/v1/grunt/tables/foes")["rows"]:
        assert filled_in(foe["id"]) == filled_in(foe) == foe


def test_with_neither_hp_nor_hd_only_a_group_attack_can_kill_a_foe():
    dice = {"attack": [15], "damage": [3]}
    reply = play("attack", dice, orc={}, target={})
    assert (*having(reply, "damage", "kills"), "hp" in reply["target"]) == (3, 0, False)
    assert play("group-attack", dice, orc={}, group=[{}])["kills"] == 1


@pytest.mark.parametrize(("call", "role"), [("attack", "target"), ("defend", "attacker")])
def test_a_dead_foe_can_neither_attack_nor_be_attacked(call, role):
    assert refused(call, orc={}, **{role: {"hp": 0}}) == "already_dead"


@pytest.mark.parametrize(
    ("notation", "faces", "damage"),
    [
        ("2d4", [4, 1], 5),
        ("1d8+2", [8], 10),
        ("2d6-3", [4, 1], 2),
        ("1d4-3", [1], 0),
        ("d12", [12], 12),
        (7, [], 7),
        ("7", [], 7),
    ],
)
def test_damage_is_dice_with_or_without_a_modifier_or_a_whole_number(notation, faces, damage):
    assert play("defend", {"attack": [15], "damage": faces}, orc={}, attacker={"damage": notation})["damage"] == damage


@pytest.mark.parametrize("notation", ["d", "2d", "0d6", "1d0", "1d6+", "1d6+1d4", "2d6x", -1, 1.5])
def test_no_other_damage_is_understood(notation):
    assert invalid("defend", orc={}, attacker={"damage": notation}) == ["/attacker/damage"]


def test_a_foe_of_the_callers_own_is_never_called_house_content():
    assert filled_in({"name": "Guard", "hd": 1})["source"] == "custom"


def test_a_custom_foe_inherits_nothing_from_the_house_foe_whose_id_it_has():
    foe = filled_in({"id": "knight", "source": "custom"})
    assert having(foe, "defense", "damage", "source") == (10, "1d6", "custom")
