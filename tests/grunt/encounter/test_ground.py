"""Where fighters form up, and what lies in their way."""

import re

import pytest

from tests.grunt.encounter.cast import CORRIDOR, Table, at, do, fire, foe, orc, table_with, trap
from tests.support.client import refusal


@pytest.mark.parametrize(("radius", "distance"), [(0, 30), (5, 30), (10, 30), (10, 100)])
@pytest.mark.parametrize("column", [3, 5])
def test_the_tactics_go_round_a_fire(radius, distance, column):
    table = table_with(fire(column, radius=radius), distance=distance + 10, max_rounds=4)
    table.act(do("auto", until="end"))
    assert table.hp("orcs") == [8]
    assert table.hp("foes")[0] <= 91


@pytest.mark.parametrize(("rounds", "hp"), [(2, 8), (None, 7)])
def test_with_no_way_round_they_wait_for_a_fire_unless_it_never_goes_out(rounds, hp):
    table = table_with(fire(3, rounds=rounds), area=CORRIDOR, max_rounds=4)
    table.act(do("auto", until="end"))
    assert table.hp("orcs") == [hp]
    assert table.hp("foes")[0] < 99


def test_an_attack_does_not_lead_through_a_fire_but_a_move_to_a_square_does():
    table = table_with(fire(3, radius=5), area=CORRIDOR)
    assert "a fire is in the way" in table.refused(do("attack", "o1", "f1"))["detail"]
    table.act(do("move", "o1", to=[5, 0]), do("attack", "o1", "f1"))
    assert (table.hp("orcs"), table.hp("foes")) == ([7], [95])


def test_a_wide_trap_stops_a_walk_at_its_edge_and_is_gone():
    table = table_with(trap(2, radius=5), fire(9))
    table.act(do("move", "o1", to=[5, 0]))
    assert (table["o1"]["at"], [each["kind"] for each in table.encounter["ground"]]) == ([1, 0], ["fire"])


def test_a_foe_knocked_into_a_trap_is_its_makers_kill_in_whatever_case_it_is_named():
    orcs = [orc(talents=["knockback"]), at(0, 9, orc("Snag", kills=1))]
    table = table_with(trap(4, radius=10, by="O2"), orcs=orcs, foes=[at(1, 0, foe(hp=8))])
    table.act(do("attack", "O1", "F1"))
    assert (table["f1"]["status"], table["o2"]["orc"]["kills"]) == ("dead", 2)


def test_ids_that_differ_only_in_case_are_one_id():
    table = Table([orc()], [foe()])
    table["f1"]["id"] = "F2"
    table.act({"do": "join", "foes": [foe()]})
    assert [each["id"] for each in table.encounter["fighters"]] == ["o1", "F2", "f3"]
    table["f3"]["id"] = "f2"
    assert table.refused()["code"] == "bad_encounter"


@pytest.mark.parametrize(
    ("area", "front"),
    [([0, 0, 9, 0], [6, 0]), ([-9, 0, 0, 0], [-6, 0]), ([0, 0, 0, 9], [0, 6]), ([0, -9, 0, 0], [0, -6])],
)
def test_the_foes_form_up_where_there_is_room_and_no_nearer_than_the_distance(area, front):
    table = Table([orc()], [foe(count=3)], area=area)
    assert table["f1"]["at"] == front
    assert [max(map(abs, table[id]["at"])) for id in ("f2", "f3")] == [7, 8]


def test_newcomers_form_up_from_the_first_orc_and_namesakes_are_told_apart():
    table = Table([at(0, 20, orc())], [at(0, 0, foe())])
    table.act({"do": "join", "foes": [foe()]})
    assert table["f2"]["at"] == [6, 20]
    assert "hits Dummy 2 " in table.act(do("attack", "o1", "f2"))


@pytest.mark.parametrize("newcomers", [{"orcs": [orc()] * 20}, {"foes": [foe(count=100)]}])
def test_newcomers_may_not_pass_the_limits(newcomers):
    assert Table([orc()], [foe()]).refused({"do": "join", **newcomers})["code"] == "over_limit"


def test_a_document_with_one_side_is_refused():
    fighters = [{"id": f"o{row}", "at": [0, row], "orc": {}} for row in (1, 2)]
    assert refusal("/v1/grunt/encounter/act", encounter={"fighters": fighters}, actions=[])["code"] == "bad_encounter"


@pytest.mark.parametrize(("square", "hp"), [([-11, 20], 0), ([-12, 20], 1), ([1, 8], 0), ([1, 7], 1), ([13, 32], 0)])
def test_a_cleave_reaches_sixty_feet_from_the_target_every_way(square, hp):
    table = Table([at(0, 20, orc(damage="1d8", cleave=True))], [at(1, 20, foe(hp=1)), at(*square, foe(hp=1))])
    table.act(do("attack", "o1", "f1"))
    assert table.hp("foes") == [0, hp]


def test_only_healing_may_be_aimed_at_the_fallen_and_not_at_the_dead():
    table = Table([orc(tools=["net", "grog"]), orc(hp=0)], [foe(hp=0), foe()])
    assert table.refused(do("tool", "o1", "o2", tool="net"))["code"] == "bad_target"
    assert table.refused(do("tool", "o1", "f1", tool="grog"))["code"] == "bad_target"


def test_what_works_only_on_its_user_cannot_be_aimed_at_another():
    table = Table([orc(tools=[{"name": "Tonic", "effects": [{"kind": "heal", "amount": 1}]}], hp=1), orc()], [foe()])
    assert table.refused(do("tool", "o1", "o2"))["code"] == "bad_target"
    table.act(do("tool", "o1", "o1"))
    assert table.hp("orcs") == [2, 8]


def test_a_group_attack_comes_close_to_the_group():
    table = Table([orc()], [{"id": "peasant", "count": 3}])
    table.act(do("group_attack", "o1", "f1"))
    assert table["o1"]["at"] == [5, 0]


def test_a_way_round_a_fire_is_told_as_one_move():
    table = table_with(fire(3, radius=5))
    assert re.match(r"Grok moves \d+ ft and hits", table.act(do("auto")))
    assert len(table.reply["turns"]) == 1


def test_healing_the_unhurt_says_so():
    assert Table([orc()], [foe()]).act({"do": "heal", "targets": ["o1"], "amount": 3}) == "Grok has no wound to heal."


def test_a_net_thrown_at_an_empty_square_catches_nobody():
    assert Table([orc(tools=["net"])], [foe()]).act(do("tool", "o1", to=[1, 1])).endswith("Nobody is affected.")


def test_a_fire_is_told_and_burns_all_who_are_in_it():
    table = Table([orc(tools=["fire_pot"])], [foe(count=2)])
    assert "The ground at [6, 0] burns for 1 round." in table.act(do("tool", "o1", "f1"), damage=[1, 2])
    assert table.hp("foes") == [98, 97]


def test_a_newcomer_takes_the_next_id_of_its_own_side_and_comes_to_the_fallen():
    table = Table([at(0, 20, orc())], [at(0, 0, foe(count=3))])
    table.act({"do": "harm", "targets": ["o1"], "amount": 99}, {"do": "join", "orcs": [orc()]})
    assert table["o2"]["at"] == [0, 20]


def test_only_the_hardened_are_said_to_have_skin_like_steel():
    table = Table([orc()], [foe()])
    table["f1"]["conditions"] = [{"id": "blinded", "rounds": 2}]
    assert "steel" not in table.act(do("attack", "o1", "f1"))


@pytest.mark.parametrize(("hp", "left"), [(4, 3), (3, 3)])
def test_only_a_tough_foe_walks_through_a_fire(hp, left):
    table = table_with(fire(3, rounds=2), foes=[foe(hp=hp)], area=CORRIDOR, surprised=True)
    table.act(do("auto"))
    assert table.hp("foes") == [left]


def test_a_fire_burns_whoever_walks_through_though_someone_stands_in_it():
    table = table_with(fire(2), foes=[at(2, 0, foe())])
    table.act(do("move", "o1", to=[4, 0], keep_turn=True))
    assert (table["o1"]["at"], table.hp("orcs")) == ([4, 0], [8 - 1])


def test_a_trap_that_someone_stands_on_stops_nobody_on_that_square():
    table = table_with(trap(2), foes=[at(2, 0, foe())])
    table.act(do("move", "o1", to=[4, 0]))
    assert (table["o1"]["at"], table.hp("orcs")) == ([4, 0], [8])
