"""The edges of the rules: what a caller adds to a roll, whom an effect spares, and what the document remembers."""

import pytest

from tests.grunt.encounter.cast import CORRIDOR, END, Table, at, do, fire, foe, gm, homebrew, orc, table_with, trap
from tests.support.client import grunt


@pytest.mark.parametrize(
    ("edge", "formula"),
    [({"advantage": True}, "2d20kh1"), ({"disadvantage": True}, "2d20kl1"), ({"modifier": -2}, "1d20-2")],
)
@pytest.mark.parametrize(
    "action", [do("attack", "o1", "f1"), do("attack", "o1", "f1", weapon="club"), do("attack", "f1", "o1")]
)
def test_the_callers_edge_counts_in_any_attack(action, edge, formula):
    table = Table([orc(strong=0)], [foe(attack=0)], surprised=action["actor"] == "f1")
    table.act(action | edge)
    assert table.reply["rolls"][0]["formula"] == formula


@pytest.mark.parametrize(
    ("edge", "kept"), [({"advantage": True}, 3), ({"task": "lift"}, 3), ({"disadvantage": True}, 18)]
)
def test_a_save_has_the_callers_edge_and_that_of_a_talent(edge, kept):
    table = Table([orc(talents=["breaker"])], [foe()])
    assert f"rolled {kept}," in table.act(do("save", "o1", ability="strong", **edge), save=[3, 18])


def test_a_cleave_from_a_group_is_lessened_by_skin_like_steel():
    table = Table([orc(damage="1d6", cleave=True)], ["peasant", "peasant", foe()])
    table.afflict("f3", "hardened")
    table.act(do("group_attack", "o1", "f1"), attack=[19], damage=[2], cleave=[5])
    assert table.hp("foes") == [0, 0, 99 - (5 - 3)]


def test_an_orc_that_changes_weapons_fights_on_in_the_same_call():
    weapons = [{"name": "Club", "damage": 4}, {"name": "Club", "damage": 7}]
    table = Table([orc(weapons=weapons, strong=2)], [foe()])
    table.act(*[do("auto", until="side")] * 3)
    assert table.hp("foes") == [99 - 7 - 7]


def test_an_effect_with_no_range_falls_on_its_user_wherever_the_other_is_aimed():
    leech = homebrew({"kind": "fire", "amount": 2, "range": 30}, {"kind": "heal", "amount": 3})
    table = Table([leech | {"hp": 1, "max_hp": 8}], [foe(hp=9)])
    table.act(do("tool", "o1", "f1"))
    assert (table.hp("orcs"), table.hp("foes")) == ([4], [7])


def test_gear_aimed_at_a_square_takes_whoever_stands_there():
    table = Table([orc(tools=["net"])], [at(2, 0, foe())])
    table.act(do("tool", "o1", to=[2, 0]))
    assert table.conditions("f1") == {"held": 2}


@pytest.mark.parametrize(("had", "has"), [(1, 2), (5, 5)])
def test_a_condition_does_not_stack_and_the_longer_stands(had, has):
    table = Table([orc(tools=["net"])], [foe()])
    table.afflict("f1", "held", had)
    table.act(do("tool", "o1", "f1"))
    assert table.conditions("f1") == {"held": has}


@pytest.mark.parametrize(("kind", "orcs", "foes"), [("trap", [8, 8], [98, 99]), ("fire", [8, 7], [98, 98])])
def test_a_trap_laid_underfoot_takes_one_enemy_and_a_fire_takes_all(kind, orcs, foes):
    thrower = homebrew({"kind": kind, "amount": 1, "range": 30, "radius": 5})
    table = Table([thrower, at(5, 0, orc("Snag"))], [foe(count=2)])
    assert "lies in wait" not in table.act(do("tool", "o1", "f1"))
    assert (table.hp("orcs"), table.hp("foes")) == (orcs, foes)


def test_a_trap_holds_for_one_round_unless_it_says():
    table = table_with(trap(2, condition="held"))
    table.act(do("move", "o1", to=[4, 0]))
    assert table.conditions("o1") == {"held": 1}


def test_nobody_is_stopped_by_a_trap_on_a_square_that_is_taken():
    table = table_with(trap(2, radius=5), orcs=[orc(), at(1, 0, orc()), at(2, 0, orc())], area=CORRIDOR)
    table.act(do("move", "o1", to=[5, 0]))
    assert table["o1"]["at"] == [3, 0]


@pytest.mark.parametrize(("column", "hp"), [(4, [99]), (5, [95])])
def test_one_stopped_by_a_trap_still_shoots_if_it_is_in_range(column, hp):
    table = table_with(trap(column), orcs=[orc(range=10)], foes=[at(7, 0, foe())])
    table.act(do("attack", "o1", "f1"))
    assert (table["o1"]["at"], table.hp("foes")) == ([column, 0], hp)


def test_the_held_are_not_thrown_back():
    table = Table([orc(talents=["knockback"])], [at(1, 0, foe())])
    table.afflict("f1", "held")
    assert "thrown" not in table.act(do("attack", "o1", "f1"))
    assert table["f1"]["at"] == [1, 0]


@pytest.mark.parametrize(("maker", "left"), [("o1", [2, 1]), ("f1", [1, 1])])
def test_a_fire_burns_down_as_its_makers_enemies_end_their_turn(maker, left):
    table = table_with(fire(3, rounds=2, by=maker))
    for rounds in left:
        table.act(END)
        assert table.encounter["ground"][0]["rounds"] == rounds


def test_a_square_is_taken_as_soon_as_someone_moves_or_gets_up_there():
    table = Table([orc(), orc(), at(0, 5, orc(hp=0))], [foe()])
    for first, square in [(do("move", "o2", to=[2, 2]), [2, 2]), (gm("heal", "o3", amount=1), [0, 5])]:
        assert table.refused(first, do("move", "o1", to=square))["code"] == "bad_square"


def test_a_turn_that_has_ended_stays_ended_in_the_next_call():
    table = Table([orc()] * 2, [foe()])
    table.act(do("end", "o1"))
    assert table.refused(do("move", "o1", to=[-1, 0]))["code"] == "out_of_range"


def test_what_is_left_of_a_move_is_whole_squares():
    table = Table([orc()], [foe(speed=12)], surprised=True)
    assert (table["f1"]["move_left"], table["f1"]["run_left"]) == (10, 20)


@pytest.mark.parametrize(("fighter", "sheet"), [(True, False), (False, True), (False, False)])
def test_a_foe_comes_back_only_when_both_its_flags_are_cleared(fighter, sheet):
    table = Table([orc()], [foe(count=2)])
    table.act(gm("leave", "f1"))
    table["f1"]["fled"], table["f1"]["foe"]["fled"] = fighter, sheet
    table.act()
    assert table["f1"]["status"] == ("fled" if fighter or sheet else "standing")


@pytest.mark.parametrize("until", ["turn", "side"])
def test_auto_passes_a_side_that_was_held_open(until):
    table = Table([orc()], [foe()])
    table.act(do("attack", "o1", "f1", keep_turn=True), do("auto", until=until))
    assert (table.encounter["side"], table.hp("foes")) == ("foes", [95])


@pytest.mark.parametrize("action", [do("auto", "o2"), do("attack", "o2", "f2", or_auto=True)])
def test_the_tactics_play_the_one_who_is_named(action):
    table = Table([orc()] * 2, [foe(), foe(hp=0)])
    table.act(action)
    assert (table["o1"]["acted"], table["o2"]["acted"], table.hp("foes")) == (False, True, [95, 0])


@pytest.mark.parametrize(("hd", "tests"), [(1, 2), (0, 0)])
def test_one_hd_is_enough_to_lead_those_with_none(hd, tests):
    table = Table([orc()], [foe(hd=hd), foe(hd=0, count=2)], morale=True)
    table.act(gm("harm", "f1", amount=99))
    assert len(table.reply["rolls"]) == tests


def test_a_heal_does_not_raise_one_whom_the_same_gear_has_killed():
    effects = [{"kind": kind, "amount": 99, "range": 30} for kind in ("harm", "heal")]
    table = Table([homebrew(*effects)], [foe()])
    table.act(do("tool", "o1", "f1"))
    assert table["f1"]["status"] == "dead"


def test_a_push_aimed_at_its_user_throws_nobody():
    table = Table([homebrew({"kind": "push", "feet": 10, "range": 30})], [foe()])
    table.act(do("tool", "o1", "o1"))
    assert table["o1"]["at"] == [0, 0]


def test_a_fight_with_no_area_has_none_and_one_out_of_rounds_lasts_no_more():
    table = Table([orc()], [foe()], max_rounds=1)
    table.act(END, END)
    assert "area" not in table.encounter
    assert grunt("encounter/odds", encounter=table.encounter, trials=1)["mean_rounds"] == 0


@pytest.mark.parametrize(("level", "struck_back"), [(2, 0), (5, 5 - 3)])
def test_skin_like_steel_lessens_a_retaliation(level, struck_back):
    table = Table([orc(level=level, talents=["retaliation"])], [foe()], surprised=True)
    table.afflict("f1", "hardened")
    told = table.act(do("attack", "f1", "o1"))
    assert table.hp("foes") == [99 - struck_back]
    assert "Skin like steel spared Dummy" in told


def test_nobody_leaves_twice():
    table = Table([orc()], [foe(), foe("Other")])
    assert "leaves the fight" in table.act(gm("leave", "f1"))
    assert table.act(gm("leave", "f1")) == "Dummy has already left."
