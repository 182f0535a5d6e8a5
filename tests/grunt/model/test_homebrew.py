import pytest

from tests.support.client import grunt
from tests.support.table import having, hps, invalid, play, refused, sheet

WARPICK = {"name": "Warpick", "damage": "1d8+1"}


def test_an_id_with_changes_keeps_the_rest_of_the_catalogues_entry():
    [piece] = sheet(armor=[{"id": "light", "quality": 1}])["armor"]
    assert having(piece, "name", "slot", "reduction", "quality", "source") == ("Light", "set", 2, 1, "grunt")


def test_a_homebrew_weapon_gets_an_id_from_its_name_and_fights_with_its_own_stats():
    reply = play("attack", {"attack": [15], "damage": [8]}, orc={"weapons": [WARPICK]}, target={}, weapon="warpick")
    assert having(reply["orc"]["weapons"][0], "id", "hands", "range", "source") == ("warpick", 1, 5, "custom")
    assert reply["damage"] == 9


@pytest.mark.parametrize(("listed", "thing"), [("weapons", {"name": "Warpick"}), ("armor", {"name": "Barrel"})])
def test_homebrew_must_bring_its_own_stats(listed, thing):
    [pointer] = invalid("sheet", orc={listed: [thing]})
    assert pointer.startswith(f"/orc/{listed}/0")


@pytest.mark.parametrize("name", ["Battleaxe", "Axe", "ＢＡＴＴＬＥＡＸＥ", "Топор", "斧", "🪓", "!!!"])
def test_homebrew_inherits_nothing_whatever_its_name_or_script(name):
    orc = sheet(weapons=[{"name": name, "damage": "1d4"}])
    assert sheet(**orc) == orc
    reply = play("attack", {"attack": [15], "damage": [4]}, orc=orc, target={"hp": 1}, close=[{"hp": 1}], weapon=name)
    assert having(reply["orc"]["weapons"][0], "name", "cleave", "source") == (name, False, "custom")
    assert hps(reply["close"]) == [1]


def test_homebrew_named_after_the_catalogue_has_none_of_its_properties():
    orc = sheet(
        weapons=[{"name": "Crooked Staff", "damage": 1}, {"name": "Unarmed", "damage": 1}],
        armor=[{"name": "Heavy", "reduction": 1}],
        idols=[{"name": "'Dillo Jerky"}],
        talents=[{"name": "Unkillable"}],
    )
    assert having(orc["derived"], "speed", "damage_reduction", "over_limit") == (40, 1, ["weapons"])
    assert "effect" not in orc["idols"][0]
    assert play("damage", orc=orc, amount=9)["orc"]["hp"] == 0


@pytest.mark.parametrize(("range", "total"), [(5, 10 + 3), (6, 10 + 2)])
def test_a_weapon_whose_range_is_over_5_is_ranged(range, total):
    orc = {"strong": 3, "sharp": 2, "weapons": [WARPICK | {"range": range}]}
    assert play("attack", {"attack": [10]}, orc=orc, target={"defense": 20})["total"] == total


def test_homebrew_armor_protects_and_wears():
    orc = {"armor": [{"name": "Barrel", "reduction": 4, "quality": 2}]}
    reply = play("damage", {"wear": [1]}, orc=orc, amount=4)
    assert (reply["taken"], reply["wear"]) == (0, {"piece": "barrel", "quality": 1, "broke": False})


def test_a_homebrew_idol_works_with_its_own_effect():
    reply = play("idol", {"idol": [4]}, orc={"idols": [{"name": "Pickled Eye", "effect": "See through a wall."}]})
    assert having(reply["idol"], "id", "effect", "source") == ("pickled_eye", "See through a wall.", "custom")


def test_an_id_means_the_first_item_that_has_it():
    orc = {"strong": 2, "weapons": [{"id": "sword", "damage": "1"}, {"id": "sword", "name": "Biter", "damage": "2"}]}
    assert play("attack", {"attack": [15]}, orc=orc, target={}, weapon="sword")["damage"] == 1
    assert [weapon["name"] for weapon in grunt("gear", orc=orc, drop=["sword"])["orc"]["weapons"]] == ["Biter"]


def test_a_later_namesake_is_used_by_name_and_stays_in_hand():
    orc = {"strong": 2, "weapons": [{"id": "sword", "damage": "1"}, {"id": "sword", "name": "Biter", "damage": "2"}]}
    orc = play("attack", {"attack": [15]}, orc=orc, target={}, weapon="Biter")["orc"]
    assert play("attack", {"attack": [15]}, orc=orc, target={})["damage"] == 2


@pytest.mark.parametrize(("name", "id"), [("Grok's War-pick", "groks_war_pick"), ("(Old) Pick!", "old_pick")])
def test_a_homebrew_id_is_the_words_of_its_name(name, id):
    assert sheet(tools=[{"name": name}])["tools"][0]["id"] == id


@pytest.mark.parametrize("effect", [{"kind": "explode", "amount": 2}, {"kind": "attack_with"}])
def test_an_effect_has_the_settings_of_its_kind_and_no_others(effect):
    assert refused("sheet", orc={"talents": [{"name": "Knack", "effects": [effect]}]}) == "bad_effect"


def test_a_talent_listed_twice_counts_once_even_under_another_name():
    assert sheet(talents=["wolf_stride", {"id": "wolf_stride", "name": "Lope"}])["derived"]["speed"] == 40 + 20
