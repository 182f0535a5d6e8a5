"""The tactics, where the answer turns on one detail."""

import pytest

from tests.grunt.encounter.cast import (
    CORRIDOR,
    UNTOUCHABLE,
    Table,
    at,
    do,
    fire,
    foe,
    homebrew,
    killer,
    orc,
    table_with,
)


def chosen(table):
    table.act(do("auto"))
    turn = table.reply["turns"][0]
    return turn["action"], turn.get("target")


@pytest.mark.parametrize(("columns", "target"), [((7, 3, 5), "f2"), ((3, 7, 5), "f1"), ((7, 5, 3), "f3")])
def test_of_equals_an_orc_takes_the_nearest(columns, target):
    assert chosen(Table([orc()], [at(column, 0, foe()) for column in columns])) == ("attack", target)


def test_a_poor_mark_does_not_hide_a_better_one_further_down_the_list():
    foes = [killer(damage=5), killer(damage=1), killer(damage=9)]
    assert chosen(Table([orc()], foes)) == ("attack", "f3")


def test_a_group_is_attacked_with_the_weapon_that_promises_most():
    table = Table([orc(weapons=["dagger", "maul"], strong=2)], [{"id": "peasant", "count": 9}])
    assert (chosen(table)[0], table["o1"]["orc"]["wielding"]) == ("group_attack", "maul")


def test_an_orc_runs_in_as_near_as_its_best_weapon_needs():
    weapons = [{"name": "Sling", "damage": 1, "range": 30}, {"name": "Maul", "damage": 9}]
    table = Table([orc(weapons=weapons, strong=2)], [foe()], distance=80)
    table.act(do("auto"))
    assert table["o1"]["at"] == [15, 0]


def test_a_net_goes_to_the_worst_threat_who_is_not_yet_held():
    table = Table([orc(damage=0, tools=["net"])], [killer(damage=damage) for damage in (5, 20, 9)])
    table.afflict("f2", "held")
    assert chosen(table) == ("tool", "f3")


def test_a_spent_tool_does_not_hide_the_next():
    table = Table([orc(damage=0, tools=["chain", "net"])], [killer()])
    table["o1"]["spent"] = ["chain"]
    table.act(do("auto"))
    assert table["o1"]["spent"] == ["chain", "net"]


def test_grog_goes_to_the_friend_who_is_down_and_to_no_foe():
    orcs = [orc(damage=0, tools=["grog"]), orc(hp=7, max_hp=8), orc(hp=0, max_hp=8), orc()]
    table = Table(orcs, [killer(hp=9, defense=UNTOUCHABLE)])
    table["f1"]["foe"]["hp"] = 1
    assert chosen(table) == ("tool", "o3")


def test_an_idol_gets_two_dice_however_many_it_could_have():
    table = Table([orc(damage=0, idols=["leech_jar"], ego=5)], [killer(defense=UNTOUCHABLE)])
    table.act(do("auto"))
    assert len(table.reply["rolls"][0]["faces"]) == 2


@pytest.mark.parametrize(("foes", "thrown"), [(3, False), (5, True)])
def test_a_blast_must_be_worth_double_the_wounds_of_friends(foes, thrown):
    """Everyone caught in it is about as great a threat, and dies."""
    bomber = homebrew({"kind": "harm", "amount": 99, "range": 30, "radius": 10}) | {"weapons": []}
    friends = [at(5, row, orc(damage=20, strong=2)) for row in (0, 1)]
    table = Table([bomber, *friends], [killer(damage=20, attack=0, count=foes)])
    assert (chosen(table)[0] == "tool") == thrown


def test_a_blast_for_enemies_only_is_thrown_at_its_own_feet():
    bomber = homebrew({"kind": "harm", "amount": 99, "range": 30, "radius": 5, "only": "enemies"})
    assert chosen(Table([bomber], [killer()], distance=5)) == ("tool", "f1")


def test_a_trap_is_sprung_under_a_foe():
    assert chosen(Table([orc(damage=0, tools=["bear_trap"])], [killer()])) == ("tool", "f1")


def test_no_blast_is_wasted_on_skin_that_stops_it_all():
    table = Table([homebrew({"kind": "harm", "amount": 3, "range": 60})], [killer(hp=3)], distance=60)
    table.afflict("f1", "hardened")
    assert chosen(table)[0] == "move"


@pytest.mark.parametrize(("morale", "action"), [(2, "terror"), (11, "attack")])
def test_terror_is_for_the_faint_of_heart(morale, action):
    assert chosen(Table([orc(talents=["terror"])], [killer(hp=12, morale=morale)]))[0] == action


@pytest.mark.parametrize(("radius", "feet"), [(0, 5), (5, 10), (10, 15)])
def test_an_archer_in_a_fire_steps_just_out_of_it_and_shoots(radius, feet):
    table = table_with(fire(0, radius=radius), orcs=[orc(range=60)])
    assert table.act(do("auto")).startswith(f"Grok moves {feet} ft and shoots")
    assert table.hp("orcs") == [8]


@pytest.mark.parametrize("rows", [(2, 3), (-2, -3)])
def test_the_way_round_a_fire_is_the_shorter_one(rows):
    """The fire lies more to one side of the line, so the other is the way."""
    start, middle = rows
    table = table_with(fire(4, middle, radius=5), orcs=[at(0, start, orc())], foes=[at(8, start, foe())])
    assert "and hits" in table.act(do("auto"))
    assert table.hp("orcs") == [8]


def test_a_dash_through_a_fire_ends_beside_the_enemy():
    table = table_with(fire(3, radius=10), area=CORRIDOR, distance=50)
    table.act(do("auto"))
    assert (table["o1"]["at"], table.hp("orcs")) == ([9, 0], [7])


def test_nobody_dashes_into_a_fire_to_stay_there():
    table = table_with(fire(3, radius=10), area=CORRIDOR)
    assert table.act(do("auto")) == "Grok waits."


@pytest.mark.parametrize(("hp", "left"), [(8, 6), (7, 7)])
def test_a_foe_walks_through_a_fire_that_costs_a_quarter_of_its_hp(hp, left):
    table = table_with(fire(3, rounds=2, amount=2), foes=[foe(hp=hp)], area=CORRIDOR, surprised=True)
    table.act(do("auto"))
    assert table.hp("foes") == [left]


def test_even_a_tough_foe_does_not_stop_in_a_fire():
    table = table_with(fire(1, rounds=2), foes=[foe()], area=CORRIDOR, surprised=True)
    table.act(do("auto"))
    assert (table["f1"]["at"], table.hp("foes")) == ([2, 0], [99])


def test_the_way_round_a_fire_ends_on_nobodys_square():
    friends = [at(2, row, orc()) for row in (-2, 2)]
    table = table_with(fire(4, radius=5), orcs=[orc(), *friends], distance=40)
    table.act(do("auto"))
    assert table["o1"]["at"] not in ([2, -2], [2, 2], [0, 0])
    assert table.hp("orcs") == [8, 8, 8]


def test_of_two_tools_the_better_is_used_however_slightly():
    tools = [{"name": f"Bomb {n}", "effects": [{"kind": "harm", "amount": n, "range": 30}]} for n in (50, 51)]
    table = Table([orc(tools=tools, sharp=2)], [killer()])
    table.act(do("auto"))
    assert table.hp("foes") == [99 - 51]


@pytest.mark.parametrize(("amount", "action"), [(21, "attack"), (23, "tool")])
def test_gear_must_promise_a_tenth_more_than_the_best_blow(amount, action):
    bomb = {"name": "Bomb", "effects": [{"kind": "harm", "amount": amount, "range": 30}]}
    assert chosen(Table([orc(damage=20, tools=[bomb])], [killer()]))[0] == action


@pytest.mark.parametrize(("talents", "target"), [([], "f2"), (["clean_shot"], "f1")])
def test_only_a_clean_shot_goes_for_the_greater_threat_beside_a_friend(talents, target):
    foes = [at(6, 0, killer(damage=3, defense=10)), at(9, 9, killer(damage=2, defense=10))]
    assert chosen(Table([orc(range=60, talents=talents), at(5, 0, orc())], foes)) == ("attack", target)
