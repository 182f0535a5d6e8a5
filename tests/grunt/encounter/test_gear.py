"""Each kind of effect, each condition and the printed gear, with supplied dice."""

import pytest

from tests.grunt.encounter.cast import END, Table, at, do, foe, homebrew, killer, orc
from tests.support.client import get, grunt, refusal

GEAR = get("/v1/grunt/tables/gear_effects")["rows"]
IDOLS = [row["id"] for table in ("idols", "house_idols") for row in get(f"/v1/grunt/tables/{table}")["rows"]]
WORKS = {"idol": [4]}


def test_there_are_ten_of_each_and_every_number_is_marked_house():
    weapons = get("/v1/grunt/tables/weapons")["rows"]
    assert (len(weapons) - 1, len(GEAR) - len(IDOLS), len(IDOLS)) == (10, 10, 10)  # fists aside
    assert all(row["source"] == "house" and row["effects"] for row in GEAR)


@pytest.mark.parametrize("row", GEAR, ids=lambda row: row["id"])
def test_homebrew_with_a_catalogue_items_effects_does_the_same(row):
    kind = "idol" if row["id"] in IDOLS else "tool"

    def played(item):
        table = Table([orc(hp=1, max_hp=8, **{f"{kind}s": [item]})], [foe(hd=1, count=3)], distance=5)
        aimed = row["effects"][0].get("range") and row["effects"][0]["kind"] != "heal"
        action = do(kind, "o1", "f1" if aimed else None)
        return grunt("encounter/act", encounter=table.encounter, actions=[action], dice=WORKS, seed=2)["turns"]

    [turn] = played(row["id"])
    assert [turn] == played({"name": row["name"], "effects": row["effects"]})
    assert "GM" not in turn["summary"]
    assert "Nobody" not in turn["summary"]


def test_jerky_takes_3_off_each_blow_for_three_of_the_enemys_turns():
    table = Table([orc(hp=30, idols=["dillo_jerky"])], [killer(damage=5)])
    table.act(do("idol", "o1"), **WORKS)
    table.act(*[do("attack", "f1", "o1"), END] * 4)
    assert table.hp("orcs") == [30 - 2 - 2 - 2 - 5]


def test_a_hardened_foe_takes_less_from_a_blow_and_a_cleave():
    table = Table([orc(damage="1d6", cleave=True)], [foe(hp=2), foe(hp=9)])
    for id in ("f1", "f2"):
        table[id]["conditions"] = [{"id": "hardened", "rounds": 1}]
    table.act(do("attack", "o1", "f1"), attack=[9], damage=[5], cleave=[4])
    assert table.hp("foes") == [0, 8]


def test_the_goblin_head_hurts_all_within_10_ft_but_its_user_and_its_kills_count():
    orcs = [orc(level=0, idols=["shrunken_goblin_head"]), at(-2, 0, orc("Snag"))]
    table = Table(orcs, [at(2, 2, foe(hp=3)), at(3, 0, foe())])
    assert "First kill" in table.act(do("idol", "o1"), damage=[3], **WORKS)
    assert (table.hp("orcs"), table.hp("foes"), table["o1"]["orc"]["kills"]) == ([5, 5], [0, 99], 1)


def test_dragons_dirt_bursts_on_a_square_once_for_each_carried():
    table = Table([orc(tools=["dragons_dirt"] * 2)], [at(5, 1, foe()), at(7, 0, foe()), at(8, 0, foe())])
    throw = do("tool", "o1", tool="Dragon's Dirt", to=[6, 0])
    table.act(throw, END, throw, END, damage=[2, 3])
    assert (table.hp("foes"), len(table["o1"]["orc"]["tools"])) == ([94, 94, 99], 2)
    assert table.refused(throw)["code"] == "already_used"


def test_a_net_holds_for_two_of_its_victims_turns():
    table = Table([orc(tools=["net"])], [foe()])
    assert table.act(do("tool", "o1", "f1")) == (
        "Grok moves 20 ft and uses the Man-Sized Net on Dummy. Dummy is held for 2 rounds."
    )
    for _ in range(2):
        assert "held" in table.refused(do("move", "f1", to=[9, 0]))["detail"]
        table.act(END, END)
    assert (table.conditions("f1"), table["f1"]["move_left"]) == ({}, 40)


@pytest.mark.parametrize(("face", "conditions"), [(10, {}), (11, {"held": 2})])
def test_a_foe_saves_against_a_chain_under_10_plus_its_hd(face, conditions):
    table = Table([orc(tools=["chain"])], ["guard"])
    table.act(do("tool", "o1", "f1"), save=[face])
    assert table.conditions("f1") == conditions


def test_a_bear_trap_stops_the_first_enemy_to_cross_it_and_no_friend():
    table = Table([orc(tools=["bear_trap"]), at(-1, 0, orc("Snag"))], [at(6, 0, foe())])
    table.act(do("tool", "o1", to=[1, 0]), do("move", "o2", to=[2, 0]), do("move", "o2", to=[-1, 0]), END)
    assert [(each["kind"], each["squares"]) for each in table.encounter["ground"]] == [("trap", [[1, 0]])]
    table.act(do("move", "f1", to=[-2, 0]), damage=[5])
    assert (table["f1"]["at"], table.hp("foes"), table.conditions("f1")) == ([1, 0], [94], {"held": 2})
    assert (table.encounter["ground"], table.hp("orcs")) == ([], [8, 8])


def test_an_attacker_stopped_short_by_a_trap_keeps_its_action():
    table = Table([orc()], [killer()], surprised=True)
    table.encounter["ground"] = [{"kind": "trap", "name": "Pit", "at": [3, 0], "amount": 2}]
    table.act(do("attack", "f1", "o1"))
    assert (table["f1"]["at"], table["f1"]["acted"], table.hp("orcs"), table.hp("foes")) == ([3, 0], False, [8], [97])


def test_fire_burns_those_who_stay_or_cross_until_it_goes_out():
    table = Table(
        [homebrew({"kind": "fire", "amount": 1, "rounds": 2, "range": 30})], [at(3, 0, foe()), at(6, 0, foe())]
    )
    table.act(do("tool", "o1", "f1"), do("move", "f1", to=[3, 5]), do("move", "f2", to=[1, 0]), END)
    assert table.hp("foes") == [98, 98]
    table.act(END, do("move", "f1", to=[3, 0]), END)
    assert (table.hp("foes"), table.encounter["ground"]) == ([96, 98], [])


def test_grog_gets_a_friend_up():
    table = Table([orc(tools=["grog"]), orc("Snag", hp=0)], [foe()])
    table.act(do("tool", "o1", "o2"), heal=[3])
    assert (table.hp("orcs"), table["o2"]["standing"], table.encounter["side"]) == ([8, 4], True, "orcs")


def test_a_push_and_a_scare():
    table = Table(
        [homebrew({"kind": "push", "feet": 10, "radius": 5}, {"kind": "scare", "radius": 10})],
        [at(1, 1, foe()), at(0, 2, foe())],
    )
    table.act(do("tool", "o1"), morale=[6, 6])
    assert (table["f1"]["at"], table["f1"]["status"], table["f2"]["status"]) == ([3, 3], "standing", "fled")


@pytest.mark.parametrize(
    ("own", "theirs", "formula"),
    [
        ("frenzied", None, "2d20kh1"),
        ("blinded", None, "2d20kl1"),
        ("held", None, "2d20kl1"),
        (None, "held", "2d20kh1"),
        (None, "shrouded", "2d20kl1"),
        ("frenzied", "shrouded", "1d20"),
    ],
)
@pytest.mark.parametrize(("actor", "target"), [("o1", "f1"), ("f1", "o1")])
def test_conditions_give_an_edge_to_either_side(own, theirs, formula, actor, target):
    table = Table([orc(strong=0)], [foe(attack=0)], distance=5, surprised=actor == "f1")
    for id, condition in ((actor, own), (target, theirs)):
        table[id]["conditions"] = [{"id": condition, "rounds": 1}] if condition else []
    table.act(do("attack", actor, target))
    assert table.reply["rolls"][0]["formula"] == formula


def test_a_failed_idol_does_nothing_but_spend_the_action():
    table = Table([orc(idols=["dillo_jerky"])], [foe()])
    table.act(do("idol", "o1"), idol=[3])
    assert (table.conditions("o1"), table.encounter["side"]) == ({}, "foes")


def test_doubles_get_weird_and_triples_worse_even_on_a_failure():
    table = Table([orc(ego=3, idols=["dillo_jerky"])], [foe()])
    assert table.act(do("idol", "o1"), END, idol=[1, 1], weirdness=[1]).count("It gets weird. Milk sours") == 1
    assert "very weird" in table.act(do("idol", "o1"), idol=[1, 1, 1], weirdness=[1], damage=[2])
    assert table.hp("orcs") == [6]


@pytest.mark.parametrize("words", ["Gives the target a hide like steel.", "'Dillo Jerky", "dillo_jerky"])
def test_a_staff_works_as_the_idol_whose_effect_it_has(words):
    table = Table([orc(weapons=[{"id": "crooked_staff", "effect": words}])], [foe()])
    table.act(do("idol", "o1"), **WORKS)
    assert table.conditions("o1") == {"hardened": 3}


def test_gear_with_no_effects_is_left_to_the_gm_whatever_it_is_called():
    table = Table([orc(tools=[{"name": "Net"}])], [foe()])
    assert table.act(do("tool", "o1", "f1")) == "Grok uses the Net on Dummy. The GM says what comes of it."


def test_a_wizards_fireburst_is_saved_against_and_cast_once():
    table = Table([orc(), orc("Snag")], ["wizard"], surprised=True)
    cast = do("spell", "f1", "o1", spell="fireburst")
    table.act(cast, END, damage=[1, 2], save=[10, 11])
    assert (table.hp("orcs"), table.refused(cast)["code"]) == ([8, 5], "already_used")


def test_a_priest_blesses_its_own_side_alone():
    table = Table([orc()], ["priest", "guard"], surprised=True, distance=5)
    assert table.act(do("spell", "f1", spell="Bless")).endswith("Priest and Guard are frenzied for 2 rounds.")
    assert [table.conditions(id) for id in ("o1", "f1", "f2")] == [{}, {"frenzied": 2}, {"frenzied": 2}]


@pytest.mark.parametrize(
    "effect",
    [{"kind": "harm"}, {"kind": "heal", "amount": 1, "save": "ego"}, {"kind": "trap", "amount": 1, "rounds": 2}],
)
def test_an_effect_that_makes_no_sense_is_refused(effect):
    assert refusal("/v1/grunt/sheet", orc=homebrew(effect))["code"] == "bad_effect"
