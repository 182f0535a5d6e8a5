"""The encounter as a document: how it starts, what a GM may do to it, its options and its limits."""

import json
from pathlib import Path

import pytest

from tests.grunt.encounter.cast import END, UNTOUCHABLE, Table, do, foe, orc
from tests.support.client import grunt, refusal, send

FROZEN = Path(__file__).with_name("frozen_encounter.json")


def squares(table, side):
    return [each["at"] for each in table.encounter["fighters"] if each["side"] == side]


def test_the_sides_form_up_the_distance_apart():
    table = Table([orc()] * 20, [foe(count=100)], start=[3, 4], distance=50)
    orcs, foes = squares(table, "orcs"), squares(table, "foes")
    assert (orcs[0], foes[0], max(orcs)[0], min(foes)[0]) == ([3, 4], [13, 4], 3, 13)
    assert len({tuple(square) for square in orcs + foes}) == 120


def test_foes_form_up_where_the_area_has_room():
    assert squares(Table([orc()], [foe()], start=[9, 0], area=[0, 0, 9, 3]), "foes") == [[3, 0]]


@pytest.mark.parametrize(
    "settings", [{"area": [0, 0, 0, 0]}, {"area": [5, 0, 0, 5]}, {"area": [0, 0, 5, 5], "start": [6, 0]}]
)
def test_an_area_that_cannot_hold_them_is_refused(settings):
    assert refusal("/v1/grunt/encounter", orcs=[{}], foes=["guard"], **settings)["code"] == "bad_square"


def test_names_tell_everyone_apart_and_stay_short_enough_to_come_back():
    table = Table([orc("Bob")], [foe("Bob"), foe("x" * 64, count=2), foe("Guard", count=2), foe("Guard 4")])
    assert len({each["name"] for each in table.encounter["fighters"]}) == 7
    table.act(END)


def test_a_gm_drags_a_token_and_edits_hp():
    table = Table([orc()], [foe(hp=9), foe(hp=9)], distance=200)
    table["f1"]["at"], table["f1"]["foe"]["hp"], table["f2"]["foe"]["hp"] = [1, 1], 2, 0
    table.act()
    assert [(table[id]["status"], table[id]["max_hp"]) for id in ("f1", "f2")] == [("standing", 9), ("dead", 9)]
    table.act(table.options("o1")["Attack Dummy 1 with the Club"]["action"])
    assert table.encounter["winner"] == "orcs"


@pytest.mark.parametrize(
    ("edit", "code", "cause"),
    [
        ({"id": "o1"}, "bad_encounter", "Two fighters have the id 'o1'"),
        ({"at": [0, 0]}, "bad_encounter", "'o1' and 'f1' both stand at [0, 0]"),
        ({"at": [10, 0]}, "bad_square", "outside the area"),
        ({"side": "orcs"}, "bad_encounter", "needs `orc`"),
        ({"foe": None}, "bad_encounter", "needs `foe`"),
        ({"foe": {}}, "bad_side", "no HP"),
        ({"conditions": [{"id": "held", "rounds": 1}] * 2}, "bad_encounter", "twice"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_with_the_cause(edit, code, cause):
    table = Table([orc()], [foe(count=2)], area=[0, 0, 9, 9])
    table["f1"].update(edit)
    problem = table.refused(END)
    assert (problem["code"], cause in problem["detail"]) == (code, True)


def test_it_keeps_the_rules_that_it_began_with():
    rules = {"natural_20_hits": True, "xp_curve": "rising"}
    table = Table([orc(level=2)], [foe(defense=UNTOUCHABLE)], rules=rules)
    table.act(do("attack", "o1", "f1"), attack=[20])
    assert (table.hp("foes"), table["o1"]["orc"]["derived"]["next_level_xp"]) == ([95], 3000)
    body = {"encounter": table.encounter, "actions": [END], "rules": {"group_hd": "total"}}
    assert refusal("/v1/grunt/encounter/act", **body)["code"] == "conflicting_options"


def test_an_orc_with_no_xp_given_gets_it_by_the_rules_of_the_encounter():
    table = Table([orc(level=3)], [foe()], rules={"xp_curve": "rising"})
    del table["o1"]["orc"]["xp"]
    table.act({"do": "join", "orcs": [orc("Mog", level=3)]})
    assert table["o1"]["orc"]["xp"] == table["o2"]["orc"]["xp"] == 1000 + 2000


def test_options_give_the_exact_chance_and_cover_what_an_orc_has():
    fighter = orc(weapons=["orcbow"], sharp=3, tools=["net"], idols=["dillo_jerky"], talents=["terror"], level=2)
    options = Table([fighter], [{"id": "guard", "count": 30}]).options("o1")
    odds = grunt("attack/odds", orc=fighter, target="guard", close=["guard"])
    assert options["Attack Guard 1 with the Orcbow"]["hit"] == odds["chances"]["hit"]["probability"] == 0.45
    assert {each["action"]["do"] for each in options.values()} == {
        "attack",
        "group_attack",
        "tool",
        "idol",
        "terror",
        "move",
        "end",
    }
    assert len(options) <= 12


def test_a_blast_is_offered_only_with_a_foe_to_hit_and_says_if_it_catches_friends():
    orcs = [orc(idols=["shrunken_goblin_head"]), orc("Snag")]
    assert not any("Head" in label for label in Table(orcs, [foe()], distance=200).options("o1"))
    label = "Call on the Shrunken Goblin Head against Dummy (1 die), catching 1 friend"
    assert label in Table(orcs, [foe()], distance=10).options("o1")


def test_a_name_stays_text_in_a_label():
    assert "Attack ‹b›{0} with the Club" in Table([orc()], [foe("<b>{0}")]).options("o1")


def test_the_odds_start_from_here():
    table = Table([orc()], [foe(hp=12)])
    table.act(do("attack", "o1", "f1"), END)
    odds = grunt("encounter/odds", encounter=table.encounter, trials=5)
    assert (odds["chances"]["orcs"]["probability"], odds["mean_rounds"]) == (1, 2)


def test_a_reply_that_could_be_too_long_is_refused_before_it_is_played():
    host = {"orcs": [orc()] * 20, "foes": [foe(defense=UNTOUCHABLE, count=100)], "max_rounds": 21}
    assert "20 rounds" in refusal("/v1/grunt/fight", **host)["detail"]
    table = Table(**host)
    assert table.refused(do("auto", until="end"))["code"] == "over_limit"
    assert table.refused(*[do("auto", until="side")] * 21)["code"] == "over_limit"
    assert "end" not in [each["action"].get("until") for each in table.reply["options"]]
    assert len(send("/v1/grunt/fight", host | {"max_rounds": 20}).data) < 2_000_000


def test_a_stored_encounter_opens_whole_and_plays_on():
    """Never regenerate the file: it stands for what users have saved."""
    stored = json.loads(FROZEN.read_text("utf-8"))

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], value) for key, value in old.items())
        return all(map(holds, new, old)) and len(new) == len(old) if isinstance(old, list) else new == old

    assert holds(grunt("encounter/act", encounter=stored, actions=[])["encounter"], stored)
    assert "winner" in grunt("encounter/act", encounter=stored, actions=[do("auto", until="end")], seed=1)["encounter"]


def test_nobody_forms_up_on_furniture():
    furniture = [[0, 0], [0, 1], [2, 0]]
    begun = grunt("encounter", orcs=[{}], foes=["guard"], area=[0, 0, 2, 1], distance=10, furniture=furniture)
    orc, guard = (fighter["at"] for fighter in begun["encounter"]["fighters"])
    assert (orc, guard) == ([1, 0], [2, 1])
