"""The log says who did what to whom, and by how much."""

import pytest

from tests.grunt.encounter.cast import Table, at, do, fire, foe, gm, homebrew, killer, orc, table_with, trap


def test_the_gms_harm_and_healing():
    table = Table([orc()], [foe(hp=9), foe("Spare")])
    for order, told in [
        (gm("harm", "f1", amount=2), "Dummy takes 2 damage, leaving 7 HP."),
        (gm("heal", "f1", amount=5), "Dummy regains 2 HP, and has 9."),
        (gm("harm", "f1", amount=9), "Dummy takes 9 damage and dies."),
        (gm("harm", "f1", amount=9), "Dummy is already dead."),
        (gm("heal", "f1", amount=0), "Dummy regains 0 HP, and has 0."),
        (gm("heal", "f1", amount=1), "Dummy gets back up with 1 HP."),
        (gm("leave", "f1"), "Dummy leaves the fight."),
        (gm("heal", "f1", amount=1), "Dummy regains 1 HP, and has 2."),
        ({"do": "join", "foes": ["guard"]}, "Guard joins the fight."),
    ]:
        assert table.act(order) == told
        assert [(turn["round"], turn["action"]) for turn in table.reply["turns"]] == [(1, order["do"])]


@pytest.mark.parametrize(
    ("action", "name"),
    [(do("attack", "o1", "f1"), "Killer"), (do("attack", "f1", "o1"), "Grok"), (gm("harm", "f1", amount=4), "Killer")],
)
def test_skin_like_steel_takes_3_off_and_says_so(action, name):
    table = Table([orc(hp=99)], [killer(damage=4)], surprised=name == "Grok")
    for id in ("o1", "f1"):
        table.afflict(id, "hardened")
    assert table.act(action).endswith(f"Skin like steel spared {name} up to 3 more.")
    assert sorted(table.hp("orcs") + table.hp("foes")) == [98, 99]


@pytest.mark.parametrize(("face", "outcome"), [(4, "it works"), (3, "the dark gods do not answer")])
def test_an_idol_answers_or_not(face, outcome):
    told = Table([orc(idols=["boar_heart"], ego=3)], [foe()]).act(do("idol", "o1", count=1), idol=[face])
    assert told.startswith(f"Grok calls on the Boar Heart, and {outcome}.")


def test_gear_with_no_effects_is_told_in_its_own_words_and_never_spent():
    gear = {"tools": [{"name": "Rope", "description": "Ties"}], "idols": [{"name": "Doll", "effect": "Weeps"}]}
    table = Table([orc(**gear), orc("Snag", **gear)], [foe()])
    assert table.act(do("tool", "o1", "o1")) == "Grok uses the Rope. Ties. The GM says what comes of it."
    assert table.act(do("idol", "o2"), idol=[4]).endswith("Weeps. The GM says what comes of it.")
    assert "spent" not in table["o1"]


def test_a_spell_and_the_save_against_it():
    told = Table([orc(sharp=3)], ["wizard"], surprised=True).act(
        do("spell", "f1", "o1", spell="fireburst"), damage=[1, 2], save=[12]
    )
    assert told == "Wizard casts Fireburst on Grok. Grok makes the Sharp save: rolled 12, needing under 13."


def test_a_push():
    table = Table([homebrew({"kind": "push", "feet": 10, "range": 30})], [foe()])
    assert table.act(do("tool", "o1", "f1")) == "Grok uses the Thing on Dummy. Dummy is thrown back 10 ft."


@pytest.mark.parametrize(
    ("hazard", "told"), [(trap(2), "Grok is caught by the Pit!"), (fire(2), "Grok is in the flames.")]
)
def test_what_lies_underfoot(hazard, told):
    assert told in table_with(hazard).act(do("move", "o1", to=[4, 0]))


@pytest.mark.parametrize(("level", "kills", "first"), [(0, 0, True), (0, 1, False), (1, 0, False)])
def test_only_a_whelps_first_kill_by_gear_earns_a_level(level, kills, first):
    table = Table([orc(level=level, kills=kills, tools=["dragons_dirt"])], [foe(hp=1)])
    assert ("First kill: Grok has earned level 1." in table.act(do("tool", "o1", "f1"))) == first


def test_the_cause_of_each_morale_test():
    table = Table([orc()], [foe("Reeve", leader=True), foe(count=3, morale=12)], morale=True)
    assert "With Reeve gone, the foes waver." in table.act(gm("harm", "f1", "f2", amount=99))
    assert "With over half of them gone, the foes waver." in table.act(gm("harm", "f3", amount=99))


def test_an_order_that_is_skipped_is_still_its_actors_turn():
    table = Table([orc()] * 2, [foe(hp=4)])
    table.act(do("attack", "o1", "f1"), do("attack", "o2", "f1"))
    assert [table.reply["turns"][1][key] for key in ("round", "actor", "action")] == [1, "o2", "end"]


def test_a_whole_side_on_auto_tells_a_way_round_a_fire_with_its_blow():
    table = table_with(fire(3, radius=5), foes=[at(6, 0, foe())])
    table.act(do("auto", until="side"))
    assert [turn["action"] for turn in table.reply["turns"]] == ["attack"]


def test_a_move_a_blow_and_its_knockback_are_each_told_once():
    told = Table([orc(talents=["knockback"])], [foe()]).act(do("attack", "o1", "f1"), attack=[9])
    assert told == (
        "Grok moves 25 ft and hits Dummy with the Club (10 vs 0) for 4 damage, leaving 95 HP. "
        "Dummy is thrown back 10 ft."
    )


def test_terror_names_who_roars():
    assert Table([orc(talents=["terror"])], [foe()]).act(do("terror", "o1", "f1")).startswith("Grok Doe roars.")


def test_a_fire_that_an_idol_starts_by_mishap_is_named_and_can_be_sent_back():
    table = Table([orc(ego=3, hp=99, idols=["boar_heart"])], [foe()])
    table.act(do("idol", "o1"), idol=[1, 1, 1], weirdness=[3], damage=[1, 1])
    assert [(each["kind"], bool(each["name"])) for each in table.encounter["ground"]] == [("fire", True)]
    table.act()
