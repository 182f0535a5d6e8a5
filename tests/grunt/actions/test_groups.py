import pytest

from tests.support.table import having, hps, invalid, play, refused

FARMERS = [{"rabble": True, "hp": 50, "ref": ref} for ref in "abcde"]


def needed(group, level=30, **more):
    return play("group-attack", {"attack": [1]}, orc={"level": level}, group=group, **more)["needed"]


def mow(dice, weapon="sword", group=FARMERS, **orc):
    return play("group-attack", {"attack": [15], **dice}, orc={"weapons": [weapon], **orc}, group=group)


def refs(foes):
    return "".join(foe["ref"] for foe in foes)


def test_a_group_is_1_to_10():
    assert needed([{}]) == needed([{}] * 10) == needed([{"count": 4}, {"count": 6}]) == 10
    assert invalid("group-attack", orc={}, group=[]) == invalid("group-attack", orc={}, group=[{}] * 11) == ["/group"]
    assert refused("group-attack", orc={}, group=[{"count": 5}, {"count": 6}]) == "bad_group"


@pytest.mark.parametrize(("hd", "level"), [(1, 2), (3, 6)])
def test_each_member_has_at_most_half_the_orcs_level_in_hd(hd, level):
    assert needed([{"hd": hd}], level) == 10 + hd
    assert refused("group-attack", orc={"level": level - 1}, group=[{"hd": 0}, {"hd": hd}]) == "bad_group"


def test_rabble_and_foes_without_hd_may_be_grouped_at_any_level():
    assert needed([{"hd": 4, "rabble": True}, {}], level=0) == 12


@pytest.mark.parametrize(
    ("members", "mean", "total"),
    [
        ([(12, 1), (12, 1)], 13, 14),
        ([(12, 1), (11, 1)], 13, 14),  # 12.5 and 13.5
        ([(12, 1), (11, 0)], 12, 13),  # 11.5 + 0.5: neither mean is rounded first
        ([(11, 0)] + [(10, 0)] * 9, 11, 11),  # 10.1
    ],
)
def test_the_total_needed_is_mean_defense_plus_mean_hd_or_total_hd_unrounded(members, mean, total):
    group = [{"defense": defense, "hd": hd} for defense, hd in members]
    assert (needed(group), needed(group, rules={"group_hd": "total"})) == (mean, total)


@pytest.mark.parametrize("weapon", ["sword", "orcbow"])
def test_a_tie_hits_and_nothing_strays(weapon):
    assert mow({"attack": [9], "damage": [1, 1]}, weapon)["outcome"] == "hit"
    miss = mow({"attack": [8]}, weapon)
    assert (*having(miss, "outcome", "damage", "kills", "slain"), refs(miss["group"])) == ("miss", 0, 0, [], "abcde")


def test_a_group_takes_advantage_and_the_natural_20_option_like_any_target():
    body = {"orc": {}, "group": [{"defense": 99}], "advantage": True}
    assert play("group-attack", {"attack": [2, 20]}, **body)["outcome"] == "miss"
    assert (
        play("group-attack", {"attack": [2, 20], "damage": [1]}, **body, rules={"natural_20_hits": True})["kills"] == 1
    )


@pytest.mark.parametrize("weapon", ["sword", "orcbow"])
def test_a_group_must_be_close(weapon):
    body = {"orc": {"weapons": [weapon]}, "group": FARMERS}
    assert play("group-attack", {"attack": [1]}, distance=5, **body)["outcome"] == "miss"
    assert refused("group-attack", distance=6, **body) == "out_of_range"


def test_each_point_of_damage_kills_one_in_list_order_whatever_its_hp():
    reply = mow({"damage": [1, 2]})
    assert (refs(reply["slain"]), refs(reply["group"]), refs(reply["hits"])) == ("abc", "de", "abc")
    assert (hps(reply["slain"]), hps(reply["group"])) == ([0, 0, 0], [50, 50])
    assert reply["kills"] == reply["orc"]["kills"] == 3


def test_the_excess_is_lost():
    assert having(mow({"damage": [6, 6]}), "damage", "kills", "group") == (12, 5, [])


def test_an_axe_adds_its_die_once_if_any_survive():
    reply = mow({"damage": [1, 1], "cleave": [2]}, "axe")
    assert (*having(reply, "damage", "kills"), refs(reply["group"])) == (2, 4, "e")
    assert [hit["cause"] for hit in reply["hits"]] == ["attack", "attack", "cleave", "cleave"]
    assert mow({"damage": [2, 2], "cleave": [6]}, "axe")["kills"] == 5
    assert mow({"damage": [2, 3]}, "axe")["kills"] == 5


def test_talents_apply_to_a_group():
    talents = ["arsenal", "reroll_ones", "knockback"]
    reply = mow({"damage": [1, 2, 2], "cleave": [1, 3]}, "axe", [{"count": 10}], talents=talents)
    assert having(reply, "damage", "kills", "knockback") == (2 + 2 + 1, 5 + 3, 10)


def test_count_repeats_an_entry_and_replies_list_each_one():
    reply = mow({"damage": [1, 1]}, group=[{"ref": "a", "count": 3}, {"ref": "b"}])
    assert (refs(reply["slain"]), refs(reply["group"])) == ("aa", "ab")
    assert not any("count" in foe for foe in reply["group"])


def test_a_group_is_of_living_enemies():
    assert refused("group-attack", orc={}, group=[{}, {"hp": 0}]) == "already_dead"
    assert refused("group-attack", orc={}, group=[{}, {"ally": True}]) == "bad_group"


def test_an_axe_adds_its_die_after_a_single_kill_but_not_after_none():
    hatchet = {"name": "Hatchet", "damage": "1d6-1", "cleave": True}
    assert mow({"damage": [2], "cleave": [3]}, hatchet)["kills"] == 1 + 3
    assert mow({"damage": [1]}, hatchet)["kills"] == 0


def test_each_of_the_slain_takes_one_point():
    assert mow({"damage": [1, 1]})["hits"] == [
        {"list": "group", "index": index, "ref": ref, "cause": "attack", "damage": 1, "killed": True}
        for index, ref in enumerate("ab")
    ]


def test_an_attack_on_a_group_adds_the_orcs_bonus():
    reply = mow({"damage": [1, 1]}, strong=3)
    assert (reply["total"], *having(reply["rolls"][0], "formula", "total")) == (15 + 3, "1d20+3", 15 + 3)


def test_a_miss_knocks_nobody_back():
    assert mow({"attack": [1]}, talents=["knockback"])["knockback"] == 0


def test_blood_feast_restores_2_hp_however_many_die():
    reply = mow({"damage": [1, 2]}, hp=1, talents=["blood_feast"])
    assert (reply["healed"], reply["orc"]["hp"]) == (2, 3)


@pytest.mark.parametrize(("hp", "level"), [(4, 2), (7, 2), (8, 4), (60, 30)])
def test_a_foe_with_no_hd_is_sized_by_its_hp(hp, level):
    assert needed([{"hp": hp}], level) == 10
    for call in ("group-attack", "group-attack/odds"):
        assert refused(call, orc={"level": level - 1}, group=[{"hp": hp}]) == "bad_group"


def test_an_axe_that_wipes_out_the_group_cleaves_on_into_those_nearby():
    nearby = [{"ally": True, "hp": 1}, {"id": "guard", "count": 3}]
    dice = {"attack": [15], "damage": [2, 3], "cleave": [4, 3]}
    reply = play("group-attack", dice, orc={"weapons": ["axe"]}, group=FARMERS, nearby=nearby)
    assert (hps(reply["nearby"]), reply["kills"], reply["orc"]["kills"]) == ([1, 0, 1, 4], 6, 6)
    assert [having(hit, "list", "index", "cause") for hit in reply["hits"][5:]] == [
        ("nearby", 1, "cleave"),
        ("nearby", 2, "cleave"),
    ]
    assert "kills them all. The blow cleaves on into Guard for 4 damage" in reply["summary"]


def test_the_die_stays_in_a_group_that_has_survivors():
    dice = {"attack": [15], "damage": [2, 2], "cleave": [6]}
    reply = play("group-attack", dice, orc={"weapons": ["axe"]}, group=FARMERS, nearby=["guard"])
    assert (hps(reply["nearby"]), reply["kills"]) == ([4], 5)
