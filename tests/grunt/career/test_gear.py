import pytest

from tests.support.client import grunt
from tests.support.table import having, ids, play, refused, sheet

HOLDS = pytest.mark.parametrize(
    ("listed", "ability", "item"),
    [("weapons", "strong", "dagger"), ("tools", "sharp", "net"), ("idols", "ego", "dillo_jerky")],
)


def changed(orc, **change):
    return play("gear", orc=orc, **change)["orc"]


@HOLDS
def test_an_orc_holds_as_many_weapons_tools_and_idols_as_its_strong_sharp_and_ego(listed, ability, item):
    orc = changed({ability: 2, listed: [item]}, take=[item])
    assert (ids(orc[listed]), orc["derived"]["over_limit"]) == ([item, item], [])
    assert refused("gear", orc=orc, take=[item]) == "hands_full"


@HOLDS
def test_a_change_is_refused_only_if_a_count_ends_both_over_its_limit_and_higher(listed, ability, item):
    orc = {ability: 1, listed: [item] * 3}
    assert changed(orc, drop=[item], take=[item])["derived"]["over_limit"] == [listed]
    assert len(changed(orc, drop=[item])[listed]) == 2
    assert ids(changed(orc, take=["helmet"])["armor"]) == ["helmet"]
    assert refused("gear", orc=orc, drop=[item], take=[item, item]) == "hands_full"


@pytest.mark.parametrize("orc", [{"weapons": ["dagger"]}, {"idols": ["dillo_jerky"]}])
def test_a_staff_needs_both_a_weapon_slot_and_an_idol_slot(orc):
    assert refused("gear", orc=orc, take=["crooked_staff"]) == "hands_full"
    assert "crooked_staff" in ids(
        grunt("gear", orc=orc | {"strong": 2, "ego": 2}, take=["crooked_staff"])["orc"]["weapons"]
    )


def test_a_staff_that_is_taken_rolls_its_effect_unless_it_has_one():
    rolled = play("gear", {"staff_effect": [2]}, orc={}, take=["crooked_staff"])["orc"]
    assert rolled["weapons"][0]["effect"] == sheet(idols=["shrunken_goblin_head"])["idols"][0]["effect"]
    given = changed({}, take=[{"weapon": {"id": "crooked_staff", "effect": "Milk sours."}}])
    assert given["weapons"][0]["effect"] == "Milk sours."


def test_unarmed_is_always_at_hand_and_takes_no_slot():
    assert changed({"weapons": ["maul"]}, wield="unarmed")["wielding"] == "unarmed"
    assert sheet(strong=1, weapons=["unarmed", "maul"])["derived"]["over_limit"] == []


def test_gear_is_dropped_then_taken_then_wielded():
    orc = {"strong": 2, "weapons": ["dagger", "sword"], "armor": ["light"]}
    orc = changed(orc, wield="maul", take=["maul", "heavy"], drop=["sword", "light"])
    assert (ids(orc["weapons"]), ids(orc["armor"]), orc["wielding"]) == (["dagger", "maul"], ["heavy"], "maul")


@pytest.mark.parametrize(
    "change", [{"drop": ["net"], "take": ["net"]}, {"drop": ["sword"], "wield": "sword"}, {"wield": "spoon"}]
)
def test_what_is_not_carried_can_be_neither_dropped_nor_wielded(change):
    assert refused("gear", orc={"weapons": ["sword"]}, **change) == "not_carried"


def test_dropping_the_weapon_in_hand_leaves_the_first_one_listed():
    orc = {"weapons": ["dagger", "sword", "maul"], "wielding": "maul"}
    assert changed(orc, drop=["maul"])["wielding"] == "dagger"
    assert changed(orc, drop=["dagger"])["wielding"] == "maul"
    assert "wielding" not in changed(orc, drop=["dagger", "sword", "maul"])


def test_homebrew_is_taken_under_its_kind():
    things = [
        {"weapon": {"name": "Warpick", "damage": "1d8+1"}},
        {"armor": {"name": "Barrel", "reduction": 2}},
        {"tool": {"name": "Ladder"}},
        {"idol": {"name": "Pickled Eye"}},
    ]
    lists = having(changed({}, take=things), "weapons", "armor", "tools", "idols")
    assert list(map(ids, lists)) == [["warpick"], ["barrel"], ["ladder"], ["pickled_eye"]]


def test_a_change_lists_what_was_taken_and_dropped_and_the_broken_piece_replaced():
    orc = {"tools": ["shovel"], "armor": [{"id": "light", "quality": 0}]}
    reply = play("gear", orc=orc, drop=["shovel"], take=["heavy", "sword"])
    assert (ids(reply["dropped"]), ids(reply["taken"])) == (["shovel", "light"], ["heavy", "sword"])


def test_an_orc_with_no_weapon_wields_the_first_that_it_takes():
    orc = changed({"strong": 2, "tools": ["net"]}, drop=["net"], take=["helmet", "maul", "sword"])
    assert orc["wielding"] == "maul"


@pytest.mark.parametrize(
    ("listed", "item"),
    [
        ("weapons", {"id": "crooked_staff", "effect": "Frogs"}),
        ("weapons", {"name": "Net", "damage": "1d4"}),
        ("armor", {"id": "light", "quality": 1}),
        ("armor", {"name": "Door", "slot": "shield", "reduction": 2}),
        ("tools", "net"),
        ("tools", {"name": "Sword"}),
        ("idols", "dillo_jerky"),
        ("idols", {"name": "Shovel"}),
    ],
)
def test_one_orc_takes_what_another_dropped(listed, item):
    giver = sheet(**{listed: [item]})
    dropped = grunt("gear", orc=giver, drop=ids(giver[listed]))["dropped"]
    assert grunt("gear", orc={}, take=dropped)["orc"][listed] == giver[listed]
    assert sheet(**{listed: dropped})[listed] == giver[listed]


def test_homebrew_that_could_be_a_tool_or_an_idol_must_say_which():
    assert refused("gear", orc={}, take=[{"name": "Rope"}]) == "which_kind"
    assert ids(grunt("gear", orc={}, take=[{"name": "Rope", "kind": "tool"}])["orc"]["tools"]) == ["rope"]
