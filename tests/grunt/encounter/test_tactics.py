"""Whom each fighter goes for, and with what."""

import pytest

from tests.grunt.encounter.cast import UNTOUCHABLE, Table, at, do, fight, foe, hp, killer, orc, told, turns
from tests.support.client import grunt
from tests.tools.one_more_foe import gains

POST = foe("Post", speed=0, hp=999)
PEASANTS = {"id": "peasant", "defense": 0, "attack": -99}


def first_turn(orcs, foes, **settings):
    table = Table(orcs, foes, **settings)
    table.act(do("auto"))
    return table.reply["turns"][0]


def test_an_orc_goes_for_the_most_danger_that_it_can_end():
    assert first_turn([orc()], [killer(damage=2), killer(damage=2, hp=4), killer(damage=9, hp=4)])["target"] == "f3"


def test_foes_spread_their_attacks_over_those_in_reach():
    assert hp(fight([orc(hp=9)] * 3, [killer(damage=1, range=60, count=7)], max_rounds=1)["orcs"]) == [6, 7, 7]


def test_a_foe_does_not_run_past_the_nearest_orc():
    assert first_turn([orc(), at(3, 0, orc())], [killer()], surprised=True)["target"] == "o2"


@pytest.mark.parametrize(("distance", "deed"), [(120, "shoots"), (160, "moves 40 ft and shoots"), (165, "runs 45 ft")])
def test_an_archer_comes_no_nearer_than_it_must(distance, deed):
    assert told(fight([orc(range=120)], [POST], distance=distance))[0].startswith(f"Grok {deed}")


@pytest.mark.parametrize(
    ("sheet", "distance", "weapon"),
    [
        ({"weapons": ["dagger", "sword", "maul"]}, 30, "maul"),
        ({"weapons": ["maul", "orcbow"]}, 100, "orcbow"),
        ({"weapons": ["orcbow", "sword"], "armor": ["helmet"]}, 30, "sword"),
        ({"weapons": ["orcbow", "sword"], "sharp": 4}, 30, "orcbow"),
    ],
)
def test_an_orc_uses_the_weapon_that_promises_most(sheet, distance, weapon):
    reply = fight([orc(**sheet)], [POST | {"defense": 12}], distance=distance, max_rounds=1)
    assert reply["orcs"][0]["wielding"] == weapon


def test_an_archer_does_not_shoot_past_a_friend_when_it_has_another_mark_or_a_sword():
    friend, engaged = at(5, 0, orc("Snag")), at(6, 0, {"id": "guard"})
    assert first_turn([orc(weapons=["orcbow"]), friend], [engaged, at(9, 9, {"id": "guard"})])["target"] == "f2"
    assert "Sword" in first_turn([orc(weapons=["orcbow", "sword"]), friend], [engaged])["summary"]
    assert "Orcbow" in first_turn([orc(weapons=["orcbow"], talents=["clean_shot"]), friend], [engaged])["summary"]


@pytest.mark.parametrize(
    ("fighter", "foes", "action"),
    [
        (orc(level=1), [{"id": "guard", "count": 4}], "attack"),
        (orc(level=2), [{"id": "guard", "count": 4}], "group_attack"),
        (orc(), [PEASANTS], "attack"),
        (orc(), [foe(), {**PEASANTS, "count": 4}], "group_attack"),
        (orc(level=20), [{"hd": 10, "hp": 1, "defense": 12, "count": 4}], "attack"),  # the group needs a 22
        (orc(), [{"hp": 30, "count": 4}], "attack"),  # no HD, but plainly no peasants
        (orc(), [{**PEASANTS, "defense": UNTOUCHABLE, "count": 4}], "attack"),
        (orc(weapons=["axe"]), [{**PEASANTS, "count": 30}], "group_attack"),
        (orc(weapons=["axe"]), [{**PEASANTS, "hp": 1, "count": 30}], "attack"),  # the cleave takes them all
    ],
)
def test_an_orc_takes_on_a_group_when_it_may_and_that_kills_more(fighter, foes, action):
    assert turns(fight([fighter], foes))[0]["action"] == action


@pytest.mark.parametrize(("group_hd", "action"), [("mean", "group_attack"), ("total", "attack")])
def test_the_choice_follows_the_house_rule(group_hd, action):
    reply = fight([orc(level=2)], [{"id": "guard", "count": 10}], rules={"group_hd": group_hd})
    assert turns(reply)[0]["action"] == action


@pytest.mark.parametrize(("peasant", "least"), [({"id": "peasant"}, 0), ({"id": "peasant", "hp": 1}, 0.6)])
def test_a_hound_is_no_help_to_an_axe_against_thirty_peasants(peasant, least):
    """At 1 HP, any hit in the first round cleaves through them all: 9 or more on the d20."""

    def wins(*others):
        foes = [*others, {**peasant, "count": 30}]
        return grunt("fight/odds", orcs=[{"weapons": ["axe"]}], foes=foes, trials=300, seed=1)["chances"]["orcs"]

    assert wins()["high"] >= least
    assert wins("hound")["low"] <= wins()["high"]


@pytest.mark.parametrize(
    ("sheet", "foes", "action"),
    [
        ({"tools": ["net"]}, ["guard"], "attack"),
        ({"tools": ["net"]}, ["knight"], "tool"),
        ({"tools": ["dragons_dirt"]}, [{"id": "guard", "count": 6}], "tool"),
        ({"idols": ["shrunken_goblin_head"], "ego": 2}, [{"id": "guard", "count": 6}], "attack"),  # a sword kills
        ({"idols": ["shrunken_goblin_head"], "ego": 2}, [{"id": "soldier", "hp": 2, "count": 6}], "idol"),
        ({"talents": ["terror"]}, [{"id": "knight", "morale": 4}], "terror"),
        ({"tools": ["grog"]}, ["guard"], "attack"),
    ],
)
def test_an_orc_uses_its_gear_when_that_plainly_helps(sheet, foes, action):
    assert first_turn([orc(weapons=["sword"], **sheet)], foes)["action"] == action


@pytest.mark.parametrize("tool", ["chain", "shovel"])
def test_a_weak_weapon_gives_way_to_a_tool(tool):
    assert first_turn([orc(damage=1, tools=[tool])], ["knight"])["action"] == "tool"


@pytest.mark.parametrize("idol", ["leech_jar", "thunder_egg", "hangmans_knot", "witchs_ember", "screaming_skull"])
def test_with_nobody_in_reach_an_idol_beats_a_run(idol):
    assert first_turn([orc(idols=[idol], ego=2)], ["knight"], distance=70)["action"] == "idol"


@pytest.mark.parametrize(("hp", "row", "target"), [(2, 0, "o2"), (8, 0, "f1"), (2, 4, "f1")])
def test_jerky_goes_to_a_friend_about_to_fall(hp, row, target):
    friend = at(5, row, orc("Snag", weapons=["maul"], hp=hp))
    assert first_turn([orc(weapons=["dagger"], idols=["dillo_jerky"], ego=2), friend], ["knight"])["target"] == target


def test_nobody_throws_a_bomb_at_its_own_feet():
    crowd = [{"id": "guard", "count": 6}]
    assert first_turn([orc(damage=1, hp=99, tools=["dragons_dirt"])], crowd, distance=5)["action"] != "tool"


def test_nobody_throws_a_bomb_among_friends():
    friends = [at(5, row, orc(weapons=["sword"])) for row in (0, 1)]
    assert first_turn([orc(tools=["dragons_dirt"]), *friends], ["guard"])["action"] == "attack"


def test_a_wizard_bursts_a_huddle_of_orcs():
    assert "Fireburst" in first_turn([orc(weapons=["sword"])] * 4, ["wizard"], surprised=True)["summary"]


def test_one_more_foe_is_no_help_to_the_orcs():
    assert max(gain.deviations for gain in gains(fights=12, trials=60)) < 3


def test_nobody_stands_in_a_fire():
    table = Table([orc()], [killer(range=60)], surprised=True)
    table.encounter["ground"] = [{"kind": "fire", "name": "Hay", "at": [6, 0], "radius": 5, "amount": 9}]
    table.act(do("auto"))
    assert (table.hp("foes"), table.hp("orcs")) == ([99], [0])


def test_a_burst_of_two_sizes_is_brought_no_nearer_than_the_larger_needs():
    effects = [{"kind": "harm", "amount": 99, "radius": radius} for radius in (10, 5)]
    turn = first_turn([orc(tools=[{"name": "Bomb", "effects": effects}])], [killer()], distance=50)
    assert turn["summary"].startswith("Grok moves 40 ft and uses the Bomb")
