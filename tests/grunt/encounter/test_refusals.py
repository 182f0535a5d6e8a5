"""What an encounter will not do, and the cause that it gives."""

import pytest

from tests.grunt.encounter.cast import CORRIDOR, END, Table, at, do, fire, foe, gm, orc, table_with, trap
from tests.support.client import refusal
from tests.tools.costliest import BARRAGE


def check(problem, code, cause):
    assert problem["code"] == code
    assert cause in problem["detail"]


@pytest.mark.parametrize(
    ("action", "code", "cause"),
    [
        (do("attack", "f1", "o1", weapon="sword"), "not_carried", "Leave out weapon"),
        (do("group_attack", "f1", "o1"), "bad_group", "Only an orc"),
        (do("tool", "f1"), "not_carried", "only orcs carry tools"),
        (do("idol", "f1"), "not_carried", "only orcs carry idols"),
        (do("terror", "f1", "o1"), "talent_needed", "is a foe"),
        (do("save", "f1", ability="ego"), "bad_side", "Only an orc"),
        (do("spell", "f1", spell="firebust"), "not_carried", "Did you mean 'fireburst'"),
        (do("spell", "f1", spell="fireburst"), "bad_target", "'Fireburst' must be aimed"),
        (do("attack", "f1", "o1"), "out_of_range", "500 ft from o1"),
    ],
)
def test_what_a_foe_cannot_do(action, code, cause):
    check(Table([orc()], ["wizard"], surprised=True, distance=500).refused(action), code, cause)


@pytest.mark.parametrize(
    ("action", "code", "cause"),
    [
        (do("attack", "o1", "o1"), "bad_target", "is on the same side"),
        (do("attack", "o1", "f2"), "bad_target", "'f2' is dead"),
        (do("attack", "o1", "f1"), "out_of_range", "is 50 ft from f1 and reaches 5 ft, but it can move 40 ft"),
        (do("group_attack", "o1", "f1"), "out_of_range", "is 50 ft from f1"),
        (do("tool", "o1"), "bad_target", "'Man-Sized Net' must be aimed"),
        (do("idol", "o1"), "bad_target", "'Leech Jar' must be aimed"),
        (do("tool", "o1", "f2"), "bad_target", "'f2' is dead"),
        (do("tool", "o1", "f1", tool="bear_trap"), "out_of_range", "is 50 ft from f1"),
        (do("tool", "o1", to=[11, 0]), "out_of_range", "is 55 ft from [11, 0]"),
        (do("move", "o1", to=[17, 0]), "out_of_range", "It can move 80 ft more"),
        (do("move", "o1", toward="o1"), "out_of_range", "no nearer to 'o1'. It can move 80 ft"),
    ],
)
def test_what_an_orc_cannot_do(action, code, cause):
    table = Table([orc(tools=["net", "bear_trap"], idols=["leech_jar"])], ["peasant", foe(hp=0)], distance=50)
    check(table.refused(action), code, cause)


def test_a_foe_with_no_free_square_beside_it_is_out_of_reach():
    table = Table([orc(), at(8, 0, orc())], [at(9, 0, foe())], area=[0, 0, 9, 0])
    check(table.refused(do("attack", "o1", "f1")), "out_of_range", "no free square")


def test_toward_leads_no_orc_into_a_fire():
    table = table_with(fire(3, radius=10), area=CORRIDOR)
    check(table.refused(do("move", "o1", toward="f1")), "out_of_range", "A fire is in the way")


def test_the_hardened_are_no_group():
    table = Table([orc()], ["peasant"] * 2)
    table.afflict("f1", "hardened")
    check(table.refused(do("group_attack", "o1", "f1")), "bad_group", "hard as steel")


def test_a_second_spell_does_not_bring_back_the_first():
    table, burst = Table([orc(hp=99)], ["wizard"], surprised=True), do("spell", "f1", "o1", spell="fireburst")
    other = next(each for each in table["f1"]["foe"]["spells"] if each != "fireburst")
    table.act(burst, END, do("spell", "f1", "o1", spell=other), END)
    check(table.refused(burst), "already_used", "has used 'fireburst'")


@pytest.mark.parametrize(("ending", "advice"), [([END, END], "Raise max_rounds"), ([gm("leave", "f1")], "others join")])
def test_a_fight_that_is_over_says_how_to_play_on(ending, advice):
    table = Table([orc()], [foe()], max_rounds=1)
    table.act(*ending)
    check(table.refused(END), "fight_is_over", advice)


def test_a_trap_by_nobody_in_the_fight():
    check(table_with(trap(2, by="o9")).refused(), "bad_encounter", "'o9', who is not here")


@pytest.mark.parametrize("area", [[3, 0, 2, 5], [0, 3, 5, 2]])
def test_an_area_that_is_inside_out(area):
    check(refusal("/v1/grunt/encounter", orcs=[{}], foes=["guard"], area=area), "bad_square", "inside out")


def test_a_foe_who_has_fled_is_nobody_to_fight():
    check(refusal("/v1/grunt/fight", orcs=[{}], foes=[foe(fled=True)]), "already_dead", "has fled")


def test_the_turns_that_a_call_could_take_count_newcomers_the_gms_word_and_only_the_rounds_left():
    table = Table([orc()], [foe(count=20)], max_rounds=100)
    table.encounter["round"] = 11
    join = {"do": "join", "orcs": [orc()] * 2, "foes": [foe(count=5)]}
    problem = table.refused(gm("harm", "f1", "f2", amount=1), join, gm("leave", "f3"), do("auto", until="end"))
    check(problem, "over_limit", f"could take {2 + 7 + 1 + (21 + 7) * 90:,} turns")


def test_a_fight_with_more_rolls_than_a_reply_can_tell():
    huddle = [BARRAGE["foes"][0] | {"count": 20}]
    problem = refusal("/v1/grunt/fight", **BARRAGE | {"foes": huddle}, max_rounds=60, seed=1)
    check(problem, "over_limit", "more than one reply can tell")


def test_one_turn_over_the_limit():
    problem = Table([orc()], [foe()]).refused(*[gm("heal", *["f1"] * 120, amount=1)] * 20, END)
    check(problem, "over_limit", "could take 2,401 turns")


def test_a_side_held_open_is_told_how_to_pass():
    blow = do("attack", "o1", "f1", keep_turn=True)
    check(Table([orc()], [foe()]).refused(blow, blow), "already_acted", "end the side")
