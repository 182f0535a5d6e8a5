"""The squares and names that fighters get when they ask for none."""

import pytest

from tests.grunt.encounter.cast import Table, at, foe, orc


def test_one_who_asks_for_a_square_has_it_before_those_who_do_not():
    table = Table([orc(), at(0, 0, orc())], [foe()])
    assert table["o2"]["at"] == [0, 0] != table["o1"]["at"]


@pytest.mark.parametrize(
    ("area", "front"), [([20, 20, 22, 29], [20, 26]), ([20, 20, 29, 22], [26, 20]), ([20, 20, 24, 22], [24, 20])]
)
def test_in_a_room_far_from_the_origin_the_foes_form_up_along_its_length(area, front):
    table = Table([orc()], [foe()], area=area)
    assert (table["o1"]["at"], table["f1"]["at"]) == ([20, 20], front)


def test_a_newcomers_number_passes_over_a_name_that_is_in_use():
    table = Table([orc()], [foe("Guard"), foe("Guard 3")])
    table.act({"do": "join", "foes": [foe("Guard")]})
    assert table["f3"]["name"] == "Guard 4"


@pytest.mark.parametrize(
    ("area", "front"), [([-3, 0, 1, 0], [-3, 0]), ([0, -1, 0, 3], [0, 3]), ([0, -3, 0, 1], [0, -3])]
)
def test_in_a_room_too_small_for_the_distance_the_foes_are_at_the_far_wall(area, front):
    assert Table([orc()], [foe()], area=area)["f1"]["at"] == front


def test_foes_fill_the_far_wall_before_any_comes_nearer_than_the_distance():
    table = Table([orc()], [foe(count=5)], area=[0, 0, 6, 3])
    assert [table[f"f{number}"]["at"][0] for number in range(1, 6)] == [6, 6, 6, 6, 5]


def test_newcomers_form_up_from_the_first_orc_who_stands():
    table = Table([at(0, 0, orc(hp=0)), at(0, 20, orc())], [at(9, 9, foe())])
    table.act({"do": "join", "foes": [foe()]})
    assert table["f2"]["at"] == [6, 20]
