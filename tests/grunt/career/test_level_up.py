import pytest

from tests.support.client import get
from tests.support.printed import BRUTE
from tests.support.table import having, ids, invalid, play, refused

GROK = {"name": "Grok", "kills": 1}
RAISES = ["strong", "sharp", "ego"]
JERKY, NET = {"idol": "dillo_jerky"}, {"tool": "net"}
SEA = {"path": {"name": "The Sea", "talents": [{"name": "Gills"}, {"name": "Sea Legs"}, {"name": "Salted"}]}}


def levelled(choices, dice=None, rules=None, **orc):
    return play("level-up", dice, orc=GROK | orc, choices=choices, rules=rules)


def refusing(choices, rules=None, **orc):
    return refused("level-up", orc=GROK | orc, choices=choices, rules=rules)


def test_every_level_even_the_first_raises_current_and_maximum_hp_by_3():
    assert having(levelled(RAISES, hp=2)["orc"], "level", "hp", "max_hp") == (1, 5, 8)
    assert having(levelled(RAISES, level=1, xp=1000)["orc"], "level", "hp", "max_hp") == (2, 11, 11)


@pytest.mark.parametrize(
    ("choice", "raised"),
    [
        ("hp", {"hp": 14, "max_hp": 14}),
        ("defense", {"defense": 13}),
        ("strong", {"strong": 4}),
        ("sharp", {"sharp": 4}),
        ("ego", {"ego": 4}),
    ],
)
def test_a_choice_gives_2_hp_or_1_of_anything_else_and_may_be_repeated(choice, raised):
    reply = levelled([choice] * 3)
    expected = {"hp": 8, "max_hp": 8, "defense": 10, "strong": 1, "sharp": 1, "ego": 1} | raised
    assert expected.items() <= reply["orc"].items()
    assert [gain["choice"] for gain in reply["gains"]] == [choice] * 3


def test_ability_defense_rises_with_its_bonus():
    orc = levelled(["ego", "ego", "sharp"])["orc"]
    assert orc["derived"]["ability_defense"] == {"strong": 11, "sharp": 12, "ego": 13}


@pytest.mark.parametrize("count", [0, 2, 4])
def test_there_are_exactly_three_choices(count):
    assert invalid("level-up", orc=GROK, choices=["hp"] * count) == ["/choices"]


@pytest.mark.parametrize(("ability", "choice", "listed"), [("ego", JERKY, "idols"), ("sharp", NET, "tools")])
def test_choices_apply_in_order_so_a_raise_can_make_room(ability, choice, listed):
    assert len(levelled([choice, ability, choice])["orc"][listed]) == 2
    assert refusing([choice, choice, ability]) == "hands_full"


def test_a_name_is_chosen_or_else_rolled_and_then_kept():
    assert play("level-up", orc={"kills": 1}, choices=RAISES, name="Snag")["orc"]["name"] == "Snag"
    parts = [get(f"/v1/grunt/tables/name_{part}")["rows"] for part in ("start", "middle", "end")]
    orc = play("level-up", {"name": [1, 7, 12]}, orc={"kills": 1, "xp": 1000}, choices=RAISES)["orc"]
    assert orc["name"] == parts[0][0]["name"] + parts[1][6]["name"] + parts[2][11]["name"]
    assert play("level-up", orc=orc, choices=RAISES)["orc"]["name"] == orc["name"]


@pytest.mark.parametrize(("face", "talent"), list(enumerate(BRUTE, 1)))
def test_the_brute_is_a_d8(face, talent):
    reply = levelled(["brute", "hp", "hp"], {"war_path": [face]})
    [gained] = reply["orc"]["talents"]
    assert having(gained, "id", "path", "source") == (talent, "brute", "grunt")
    assert reply["gains"][0] == {"choice": "brute", "talent": gained}


@pytest.mark.parametrize("path", ["sneak", "dark"])
def test_the_sneak_and_the_dark_are_eight_house_talents_each(path):
    talents = [levelled([path, "hp", "hp"], {"war_path": [face]})["orc"]["talents"][0] for face in range(1, 9)]
    assert len(set(ids(talents))) == 8
    assert {having(talent, "path", "source") for talent in talents} == {(path, "house")}


@pytest.mark.parametrize("second", ["brute", "dark", SEA])
def test_a_level_allows_one_war_path_roll(second):
    assert refusing(["brute", "hp", second]) == "choice_not_allowed"


def test_paths_may_be_mixed_from_level_to_level():
    orc = levelled(["dark", "hp", "hp"], {"war_path": [1]}, talents=["terror"])["orc"]
    assert [talent["path"] for talent in orc["talents"]] == ["brute", "dark"]


def test_a_table_may_allow_only_one_war_path_roll_in_a_career():
    once = {"war_path_limit": "once"}
    assert ids(levelled(["brute", "hp", "hp"], {"war_path": [2]}, once)["orc"]["talents"]) == ["terror"]
    assert refusing(["dark", "hp", "hp"], once, talents=["terror"]) == "choice_not_allowed"


def test_a_talent_already_held_is_rerolled():
    orc = levelled(["brute", "hp", "hp"], {"war_path": [2, 1, 2, 7]}, talents=["breaker", "terror"])["orc"]
    assert ids(orc["talents"]) == ["breaker", "terror", "knockback"]


def test_a_finished_table_is_refused():
    assert ids(levelled(["brute", "hp", "hp"], {"war_path": [8]}, talents=BRUTE[:7])["orc"]["talents"]) == BRUTE
    assert refusing(["brute", "hp", "hp"], talents=BRUTE) == "choice_not_allowed"


def test_a_caller_may_send_a_table_of_its_own():
    held = levelled([SEA, "hp", "hp"], {"war_path": [2]})["orc"]["talents"]
    assert having(held[0], "id", "source") == ("sea_legs", "custom")
    orc = levelled([SEA, "hp", "hp"], {"war_path": [2, 3]}, talents=held)["orc"]
    assert ids(orc["talents"]) == ["sea_legs", "salted"]


def test_without_choices_three_are_rolled_on_the_house_d8():
    def rolled(**dice):
        return [gain["choice"] for gain in levelled(None, dice)["gains"]]

    assert rolled(choices=[1, 2, 3]) == ["hp", "defense", "strong"]
    assert rolled(choices=[4, 5, 5]) == ["sharp", "ego", "ego"]
    assert rolled(choices=[6, 7, 8], war_path=[1], tool=[1], idol=[1]) == ["brute", "tool", "idol"]


def test_a_rolled_choice_that_is_not_legal_is_rolled_again():
    dice = {"choices": [6, 6, 7, 8, 1, 2], "war_path": [1]}
    reply = levelled(None, dice, tools=["net"], weapons=["crooked_staff"])
    assert [gain["choice"] for gain in reply["gains"]] == ["brute", "hp", "defense"]


def test_each_gain_says_what_it_gave():
    assert levelled(["hp", "defense", "ego"])["gains"] == [
        {"choice": "hp", "amount": 2},
        {"choice": "defense", "amount": 1},
        {"choice": "ego", "amount": 1},
    ]
    tool, idol, _ = levelled([NET, JERKY, "hp"])["gains"]
    assert (tool["tool"]["id"], idol["idol"]["id"]) == ("net", "dillo_jerky")


def test_a_talent_held_under_another_name_is_still_rerolled():
    orc = levelled(["brute", "hp", "hp"], {"war_path": [2, 7]}, talents=[{"id": "terror", "name": "Glare"}])["orc"]
    assert ids(orc["talents"]) == ["terror", "knockback"]


def test_homebrew_talents_that_share_an_id_are_told_apart_by_name():
    fury = {"path": {"name": "Fury", "talents": [{"name": "Rage"}, {"name": "Rage!"}]}}
    orc = levelled([fury, "hp", "hp"], {"war_path": [1, 2]}, talents=[{"name": "Rage"}])["orc"]
    assert [talent["name"] for talent in orc["talents"]] == ["Rage", "Rage!"]


def test_a_level_gets_no_orc_back_up():
    orc = play("level-up", orc={**GROK, "hp": 0}, choices=["hp", "hp", "ego"])["orc"]
    assert having(orc, "hp", "max_hp") == (0, 5 + 3 + 2 + 2)
