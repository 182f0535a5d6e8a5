"""Each action of an encounter, with supplied dice."""

import pytest

from tests.grunt.encounter.cast import END, Table, at, do, foe, killer, orc
from tests.support.client import grunt

PEASANT = {"id": "peasant"}


def pair(**settings):
    return Table([orc(), orc("Snag")], [foe(count=2)], **settings)


@pytest.mark.parametrize(("to", "acted", "left"), [([3, -2], False, 25), ([8, 8], False, 0), ([-9, 0], True, 0)])
def test_a_move_past_its_speed_spends_the_action(to, acted, left):
    table = pair()
    table.act(do("move", "o1", to=to))
    assert (table["o1"]["at"], table["o1"]["acted"], table["o1"]["move_left"]) == (to, acted, left)


def test_moves_add_up_to_double_speed():
    table = pair()
    table.act(do("move", "o1", to=[0, -6]), do("move", "o1", to=[0, -8]))
    assert (table["o1"]["moved"], table["o1"]["run_left"]) == (40, 40)
    assert table.refused(do("move", "o1", to=[0, -17]))["code"] == "out_of_range"


@pytest.mark.parametrize(("distance", "told"), [(30, "moves 25"), (60, "runs 55"), (200, "runs 80")])
def test_toward_stops_beside_its_mark(distance, told):
    assert pair(distance=distance).act(do("move", "o1", toward="f1")) == f"Grok {told} ft toward Dummy 1."


def test_an_attack_moves_into_reach_and_is_the_single_call():
    fighter, dice = orc(weapons=["sword"], strong=2), {"attack": [3, 9], "damage": [1, 2]}
    table = Table([fighter], ["guard"])
    told = table.act(do("attack", "o1", "f1", advantage=True, modifier=1), **dice)
    single = grunt("attack", orc=fighter, target="guard", advantage=True, modifier=1, dice=dice)
    assert told == single["summary"].replace("Grok", "Grok moves 25 ft and")
    assert (table["o1"]["orc"], table["f1"]["foe"], table["o1"]["at"]) == (single["orc"], single["target"], [5, 0])
    assert table["f1"]["foe"]["hp"] == 1


def test_a_foes_attack_is_the_single_call():
    fighter, dice = orc(armor=["light"]), {"attack": [20], "damage": [5], "wear": [1]}
    table = Table([fighter], ["guard"], surprised=True, distance=5)
    told = table.act(do("attack", "f1", "o1"), **dice)
    single = grunt("defend", orc=fighter, attacker="guard", dice=dice)
    assert (told, table["o1"]["orc"], table.hp("orcs")) == (single["summary"], single["orc"], [8 - 3])


def test_the_squares_say_whom_a_shot_strays_into():
    table = Table([orc(range=60), at(5, 0, orc("Snag"))], [at(6, 0, foe(defense=10)), at(19, 0, foe("Far"))])
    table.act(do("attack", "o1", "f1"), attack=[11])
    assert (table.hp("orcs"), table.hp("foes")) == ([8, 4], [99, 99])


def test_a_shot_at_a_lone_foe_needs_no_margin():
    table = Table([orc(range=60)], [at(6, 0, foe(defense=10)), at(8, 0, foe())])
    table.act(do("attack", "o1", "f1"), attack=[9])
    assert table.hp("foes") == [95, 99]


def test_a_cleave_takes_the_weakest_within_60_ft():
    foes = [at(1, 0, foe(hp=1)), at(2, 0, foe(hp=9)), at(13, 0, foe(hp=2)), at(14, 0, foe(hp=1))]
    table = Table([orc(damage="1d6", cleave=True)], foes)
    table.act(do("attack", "o1", "f1"), attack=[9], damage=[1], cleave=[2, 3])
    assert table.hp("foes") == [0, 6, 0, 1]


@pytest.mark.parametrize(
    ("others", "area", "column"), [([], None, 3), ([at(3, 0, foe())], None, 2), ([], [0, 0, 1, 0], 1)]
)
def test_knockback_stops_at_a_fighter_or_the_edge(others, area, column):
    table = Table([orc(talents=["knockback"])], [at(1, 0, foe()), *others], area=area)
    told = table.act(do("attack", "o1", "f1"), attack=[9])
    assert (table["f1"]["at"], f"thrown back {5 * (column - 1)} ft" in told) == ([column, 0], column > 1)


def test_a_group_is_the_lesser_foes_chained_to_the_target():
    chain = [at(column, 0, PEASANT) for column in (1, 2, 3, 5)]
    table = Table([orc(damage=9)], [*chain, at(4, 0, foe())])
    assert "a group of 3" in table.act(do("group_attack", "o1", "f3"), attack=[9])
    assert (table.hp("foes"), table["o1"]["at"]) == ([0, 0, 0, 3, 99], [0, 0])


def test_an_axe_that_wipes_out_ten_cleaves_on():
    table = Table([orc(damage="2d6", cleave=True)], [{**PEASANT, "count": 12}])
    table.act(do("group_attack", "o1", "f1"), attack=[9], damage=[5, 5], cleave=[3, 2])
    assert sorted(table.hp("foes")) == [0] * 11 + [1]


@pytest.mark.parametrize(("faces", "status"), [([4, 3], "standing"), ([4, 4], "fled")])
def test_terror(faces, status):
    table = Table([orc(talents=["terror"])], [killer(count=2)])
    table.act(do("terror", "o1", "f1"), morale=faces)
    assert (table["f1"]["status"], table["f1"]["foe"].get("fled", False)) == (status, status == "fled")
    table.act(do("auto", until="side"))
    assert table.reply["turns"][0]["actor"] == ("f2" if status == "fled" else "f1")


def test_a_save_is_logged_and_spends_the_action():
    table = pair()
    told = table.act(do("save", "o1", ability="strong", task="lift", text="Tip the <cart>", modifier=2), save=[12])
    assert told == "Grok tries: Tip the ‹cart›. Grok Doe makes the Strong save: rolled 12, needing under 13."
    assert table["o1"]["acted"]


@pytest.mark.parametrize(("surprised", "sides"), [(False, ["foes", "orcs"]), (True, ["orcs", "foes"])])
def test_a_round_is_both_sides(surprised, sides):
    table = pair(surprised=surprised)
    for side, round in zip(sides, (1, 2), strict=True):
        table.act(END)
        assert (table.encounter["side"], table.encounter["round"]) == (side, round)


def test_the_side_passes_with_its_last_action_unless_it_is_held_open():
    table = pair()
    table.act(do("end", "o2"), do("attack", "o1", "f1", keep_turn=True), {"do": "harm", "targets": ["f2"], "amount": 1})
    assert (table.encounter["side"], table["o1"]["run_left"], table["o2"]["run_left"]) == ("orcs", 15, 0)
    table.act(do("move", "o1", to=[2, 0]))
    assert (table.encounter["side"], table["o1"]["at"]) == ("foes", [2, 0])


@pytest.mark.parametrize(
    ("until", "actors"), [("turn", ["o1"]), ("side", ["o1", "o2"]), ("end", ["o1", "o2", "f2", "o1"])]
)
def test_auto(until, actors):
    table = Table([orc(), orc()], [foe(hp=4), foe(hp=8)])
    table.act(do("auto", until=until))
    assert [turn["actor"] for turn in table.reply["turns"]] == actors
    assert ("orcs" in table.reply, "winner" in table.encounter) == (until == "end",) * 2


def test_the_gm_harms_both_sides_with_one_roll_and_armor_counts():
    table = Table([orc(armor=["light"])], [foe(hp=5, count=2)])
    table.act({"do": "harm", "targets": ["o1", "f1"], "amount": "1d6"}, damage=[5])
    assert (table.hp("orcs"), table.hp("foes"), table["o1"]["orc"]["kills"]) == ([5], [0, 5], 1)


def test_healing_stops_at_full_and_gets_the_fallen_up_on_a_free_square():
    table = Table([at(0, 0, orc(hp=0, max_hp=8)), at(0, 0, orc("Snag"))], [foe(hp=5)])
    table.act({"do": "harm", "targets": ["f1"], "amount": 2})
    table.act({"do": "heal", "targets": ["o1", "f1"], "amount": "1d6"}, heal=[6])
    assert (table.hp("orcs"), table.hp("foes"), table["o1"]["standing"]) == ([6, 8], [5], True)
    assert table["o1"]["at"] != table["o2"]["at"]


def test_an_alarm_joins_a_won_fight_whatever_squares_are_taken():
    table = Table([orc()], [foe("Guard", hp=4)], area=[0, 0, 6, 0])
    table.act(do("attack", "o1", "f1"))
    table.act({"do": "join", "foes": [at(5, 0, {"id": "guard", "count": 2}), at(40, 40, {"id": "hound"})]})
    assert [(each["id"], each["name"], each["at"][0]) for each in table.encounter["fighters"][2:]] == [
        ("f2", "Guard 2", 6),
        ("f3", "Guard 3", 4),
        ("f4", "Hound", 3),
    ]
    assert (table.encounter.get("winner"), table.encounter["side"]) == (None, "foes")


def test_the_last_to_leave_loses():
    table = pair()
    table.act({"do": "leave", "targets": ["o1", "o2"]})
    assert (table["o1"]["status"], table.encounter["winner"]) == ("fled", "foes")


@pytest.mark.parametrize(
    ("action", "code", "advice"),
    [
        (do("attack", "o1", "f1"), "already_acted", "o2"),
        (do("attack", "f1", "o1"), "not_its_turn", "o2"),
        (do("attack", "o3", "f1"), "not_standing", "o2"),
        (do("attack", "o9", "f1"), "no_such_fighter", "o1, o2, f1"),
        (do("attack", "o2", "o1"), "bad_target", "f1, f2"),
        (do("attack", "o2", "f3"), "bad_target", "f1, f2"),
        (do("attack", "o2", "f2"), "out_of_range", "Move instead"),
        (do("attack", "o2", "f1", weapon="spoon"), "not_carried", "club"),
        (do("group_attack", "o2", "f1"), "bad_group", "alone"),
        (do("move", "o2", to=[6, 0]), "bad_square", "f1"),
        (do("move", "o2", to=[-1, 0]), "bad_square", "[0, 0, 30, 9]"),
        (do("terror", "o2", "f1"), "talent_needed", "Attack"),
        (do("tool", "o2"), "not_carried", "no tool"),
        (do("idol", "o2"), "not_carried", "no idol"),
        (do("spell", "o2", spell="bless"), "not_carried", "none"),
    ],
)
def test_an_illegal_action_says_which_it_was_and_what_would_do(action, code, advice):
    foes = [at(6, 0, foe()), at(30, 0, foe()), foe(hp=0)]
    problem = Table([orc(), orc(), orc(hp=0)], foes, area=[0, 0, 30, 9]).refused(do("end", "o1"), action)
    assert (problem["code"], problem["action"], advice in problem["detail"]) == (code, 1, True)


def test_nobody_acts_once_it_is_over_until_the_rounds_are_raised():
    table = pair(max_rounds=1)
    table.act(END, END)
    assert (table.encounter["winner"], table.refused(END)["code"]) == ("undecided", "fight_is_over")
    table.encounter["max_rounds"] = 2
    assert table.act(END) == "The orcs end their turn."


@pytest.mark.parametrize(
    ("foes", "slain", "tests"),
    [
        ([foe(count=4)], ["f1", "f2"], 0),
        ([foe(count=4)], ["f1", "f2", "f3"], 1),
        ([foe(hd=21), foe(count=3)], ["f1"], 3),
        ([foe(hd=21), foe(count=2), foe(leader=True)], ["f1"], 0),
        ([foe(hd=21), foe(count=2), foe(leader=True)], ["f4"], 3),
        ([foe(hp=0, count=3), foe(count=2)], ["f4"], 0),  # over half were out already
    ],
)
@pytest.mark.parametrize("morale", [True, False])
def test_morale_is_tested_when_the_leader_falls_and_when_over_half_are_out(foes, slain, tests, morale):
    table = Table([orc()], foes, morale=morale)
    table.act({"do": "harm", "targets": slain, "amount": 99}, morale=[1, 1] * tests * morale)
    assert len(table.reply["rolls"]) == tests * morale


def test_a_rout_can_set_off_the_second_test():
    table = Table([orc()], [foe(leader=True), foe(count=3)], morale=True)
    table.act({"do": "harm", "targets": ["f1"], "amount": 99}, morale=[6, 6, 6, 6, 1, 1, 6, 6])
    assert table.reply["summary"].endswith("The orcs win in 1 round, with 1 of 4 foes dead, 3 fled and no orc down.")


def test_ids_match_in_any_case_and_a_punch_drops_no_weapon():
    table = pair()
    assert "bare-handed" in table.act(do("attack", "O1", "F1", weapon="unarmed"))
    [turn] = table.reply["turns"]
    assert (turn["actor"], turn["target"], table["o1"]["orc"]["wielding"]) == ("o1", "f1", "club")
