"""Who acts when, how they move, and how a fight ends."""

import pytest

from tests.grunt.encounter.cast import UNTOUCHABLE, fight, foe, hp, killer, orc, told, turns
from tests.support.client import grunt, refusal, send

POST = foe("Post", speed=0)


def order(reply):
    return [[(turn["side"], turn["actor"]) for turn in round["turns"]] for round in reply["rounds"]]


def test_orcs_act_first_and_each_side_in_order():
    reply = fight([orc(), orc()], [foe(count=2)], max_rounds=2)
    assert order(reply) == [[("orcs", 0), ("orcs", 1), ("foes", 0), ("foes", 1)]] * 2
    assert [round["number"] for round in reply["rounds"]] == [1, 2]


def test_surprised_orcs_act_second_for_the_whole_fight():
    assert order(fight([orc()], [foe()], surprised=True, max_rounds=3)) == [[("foes", 0), ("orcs", 0)]] * 3


@pytest.mark.parametrize(("surprised", "winner"), [(False, "orcs"), (True, "foes")])
def test_the_fight_stops_at_the_last_blow(surprised, winner):
    reply = fight([orc(damage=99)], [killer()], surprised=surprised)
    assert (reply["winner"], order(reply)) == (winner, [[(winner, 0)]])


def test_the_fallen_take_no_turns_and_no_blows():
    reply = fight([orc(hp=0), orc(hp=99)], [foe(hp=0), killer(damage=1)], max_rounds=1)
    assert order(reply) == [[("orcs", 1), ("foes", 1)]]
    assert (hp(reply["orcs"]), hp(reply["foes"])) == ([0, 98], [0, 95])


@pytest.mark.parametrize(
    ("distance", "first_turn"),
    [(0, "hits"), (5, "hits"), (6, "moves 5 ft and hits"), (45, "moves 40 ft and hits"), (46, "runs 45 ft toward")],
)
def test_a_turn_is_a_move_of_40_ft_and_a_blow_at_5(distance, first_turn):
    assert told(fight([orc()], [POST], distance=distance))[0].startswith(f"Grok {first_turn} Post")


def test_a_double_move_is_the_whole_turn():
    first, second, third, *_ = turns(fight([orc()], [POST], distance=200), "orcs")
    for run in (first, second):
        assert (run["action"], run["summary"], run["rolls"]) == ("move", "Grok runs 80 ft toward Post.", [])
    assert third["action"] == "attack"
    assert third["summary"].startswith("Grok moves 35 ft and hits")


@pytest.mark.parametrize(
    ("sheet", "feet"),
    [
        ({"armor": ["light"]}, 80),
        ({"armor": ["heavy"]}, 40),
        ({"armor": [{"id": "heavy", "quality": 0}]}, 80),
        ({"talents": ["wolf_stride"]}, 120),
        ({"talents": ["wolf_stride"], "armor": ["heavy"]}, 60),
    ],
)
def test_heavy_armor_halves_speed(sheet, feet):
    assert told(fight([orc(**sheet)], [POST], distance=500))[0] == f"Grok runs {feet} ft toward Post."


def test_an_orc_speeds_up_once_its_heavy_armor_breaks():
    sniper = killer(damage=1, range=9999, speed=0)
    log = told(fight([orc(hp=99, armor=[{"id": "heavy", "quality": 1}])], [sniper], distance=9999, max_rounds=60))
    [broke] = [number for number, line in enumerate(log) if line.endswith("The Heavy armor breaks.")]
    assert set(log[:broke:2]) == {"Grok runs 40 ft toward Killer."}
    assert set(log[broke + 1 :: 2]) == {"Grok runs 80 ft toward Killer."}


def test_foes_move_at_their_own_speed_and_stop_at_their_own_range():
    log = told(fight([orc(range=999)], [foe(speed=30, range=20)], distance=125, max_rounds=4), "foes")
    assert log[:2] == ["Dummy runs 60 ft toward Grok.", "Dummy runs 45 ft toward Grok."]
    assert log[2].startswith("Dummy misses Grok")


def test_a_foe_that_cannot_move_waits():
    assert told(fight([orc(range=99)], [POST], max_rounds=1), "foes") == ["Post waits."]


@pytest.mark.parametrize(("settings", "rounds"), [({}, 20), ({"max_rounds": 100}, 100)])
def test_a_stalemate_is_undecided(settings, rounds):
    reply = fight([orc()], [foe(defense=UNTOUCHABLE)], **settings)
    assert (reply["winner"], len(reply["rounds"])) == ("undecided", rounds)
    assert reply["summary"] == f"The fight is undecided after {rounds} rounds, with 0 of 1 foe dead and no orc down."


def test_house_rules_apply():
    reply = fight([orc()], [foe(defense=UNTOUCHABLE, hp=1)], max_rounds=100, rules={"natural_20_hits": True})
    assert reply["winner"] != "undecided"
    assert any("(natural 20)" in line for line in told(reply, "orcs"))


def test_nobody_wins_when_both_sides_fall():
    reply = fight([orc(talents=["retaliation"])], [killer(hp=1)], surprised=True)
    assert reply["winner"] == "undecided"
    assert reply["summary"] == "Both sides fall in 1 round, with 1 of 1 foe dead and Grok Doe down."


def test_nameless_orcs_who_look_alike_keep_their_looks_beside_the_number():
    reply = fight([{"hp": 99, "looks": {"face": "Lopsided"}}] * 2, [foe("Guard")], max_rounds=1)
    assert [turn["name"] for turn in turns(reply)] == ["the Lopsided orc 1", "the Lopsided orc 2", "Guard"]


def test_namesakes_are_numbered_in_the_log_alone():
    reply = fight([{"hp": 99}, {"hp": 99}, orc(hp=99)], [foe("Guard", count=2, ref="g"), foe("Captain")], max_rounds=1)
    assert [turn["name"] for turn in turns(reply)] == ["Orc 1", "Orc 2", "Grok", "Guard 1", "Guard 2", "Captain"]
    assert [each.get("name") for each in reply["orcs"]] == [None, None, "Grok"]
    assert [(each["name"], each.get("ref")) for each in reply["foes"]] == [("Guard", "g")] * 2 + [("Captain", None)]


def test_fallen_namesakes_are_counted_rather_than_named():
    assert fight([{}, {}], [killer(count=2)], surprised=True)["summary"].endswith("and 2 of 2 orcs down.")


def test_a_name_stays_text_in_the_log():
    [turn] = turns(fight([orc("<b>", damage=99)], [foe("<i>")]))
    assert (turn["name"], turn["summary"][:28]) == ("‹b›", "‹b› moves 25 ft and hits ‹i›")


def test_the_winners_go_straight_into_xp_and_level_up():
    [blooded, idle] = fight([orc(level=0, damage=99), orc(level=0)], [foe()])["orcs"]
    assert [each["derived"]["can_level_up"] for each in (blooded, idle)] == [True, False]
    [paid, _] = grunt("xp", orcs=[blooded, idle], deeds=["village"])["orcs"]
    veteran = grunt("level-up", orc=paid)["orc"]
    assert (veteran["level"], veteran["xp"], veteran["kills"]) == (1, 50, 1)


def test_an_undecided_fight_can_be_taken_up_again():
    first = fight([orc()], [foe(hp=4), foe(hp=8)], max_rounds=2)
    second = fight(first["orcs"], first["foes"], distance=5)
    assert (second["winner"], len(turns(second)), second["orcs"][0]["kills"]) == ("orcs", 1, 3)


@pytest.mark.parametrize("call", ["fight", "fight/odds"])
@pytest.mark.parametrize(
    ("orcs", "foes", "code"),
    [
        ([{}], [{"name": "Ghost"}], "bad_side"),
        ([{}], ["guard", {"id": "hound", "ally": True}], "bad_side"),
        ([{"hp": 0}], ["guard"], "orc_is_down"),
        ([{}], [{"hp": 0}], "already_dead"),
        ([{}], [{"id": "guard", "count": 100}, "guard"], "over_limit"),
    ],
)
def test_refusals(call, orcs, foes, code):
    assert refusal(f"/v1/grunt/{call}", orcs=orcs, foes=foes)["code"] == code


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("orcs", []),
        ("orcs", [{}] * 21),
        ("foes", []),
        ("max_rounds", 0),
        ("max_rounds", 101),
        ("distance", -1),
        ("trials", 0),
        ("trials", 10_001),
        ("dice", {"attack": [20]}),
    ],
)
def test_limits(field, value):
    for call in ("fight", "fight/odds"):
        response = send(f"/v1/grunt/{call}", {"orcs": [{}], "foes": ["guard"], field: value})
        assert (response.status_code, response.json["errors"][0]["pointer"]) == (422, f"/{field}")


def test_nameless_foes_are_numbered_too():
    reply = fight([orc()], [foe(None, count=2)], max_rounds=1)
    assert [turn["name"] for turn in turns(reply, "foes")] == ["Foe 1", "Foe 2"]
