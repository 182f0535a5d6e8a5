"""The rules of a single blow, at work in a whole fight."""

import re

from tests.grunt.encounter.cast import UNTOUCHABLE, Table, do, faces, fight, foe, hp, killer, orc, told, turns
from tests.support.client import grunt


def naturals(reply, side):
    return [faces(turn)["attack"][0] for turn in turns(reply, side)]


def test_knockback_moves_the_victim():
    log = told(fight([orc(talents=["knockback"])], [foe()], max_rounds=2))
    assert log[0].endswith("Dummy is thrown back 10 ft.")
    assert log[1].startswith("Dummy moves 10 ft and misses")


def test_a_stray_tells_of_a_friends_armor():
    friend = {"name": "Snag", "armor": ["improvised"]}
    dice = {"attack": [12], "wear": [1]}
    reply = grunt("attack", orc=orc(damage=1, range=60), target="guard", close=[{"orc": friend}], dice=dice)
    assert reply["summary"] == (
        "Grok aims at Guard with the Bow (13 vs 12 + 3 for the crowd), but the shot strays into Snag for 1 damage, "
        "all stopped by armor. The Improvised armor breaks."
    )


def test_armor_wears_out_and_then_stops_nothing():
    reply = fight([orc(damage=0, hp=200, armor=["light"])], [killer(damage=2, defense=UNTOUCHABLE)], max_rounds=100)
    wear = [faces(turn).get("wear") for turn in turns(reply, "foes")]
    unprotected = wear.count(None)
    assert (wear.count([1]), wear[-unprotected - 1]) == (3, [1])
    assert (reply["orcs"][0]["armor"][0]["quality"], reply["orcs"][0]["hp"]) == (0, 200 - 2 * unprotected)


def test_a_broken_helmet_no_longer_spoils_a_shot():
    archer = orc(range=60, hp=999, armor=["helmet"])
    log = turns(fight([archer], [killer(damage=1, defense=UNTOUCHABLE)], max_rounds=60))
    [broke] = [number for number, turn in enumerate(log) if turn["summary"].endswith("The Helmet breaks.")]
    assert {turn["rolls"][0]["formula"] for turn in log[:broke:2]} == {"2d20kl1+1"}
    assert {turn["rolls"][0]["formula"] for turn in log[broke + 1 :: 2]} == {"1d20+1"}


def test_retaliation_kills_even_on_a_miss():
    reply = fight([orc(level=3, talents=["retaliation"])], [foe(hp=3, count=2)], surprised=True)
    assert (reply["winner"], reply["orcs"][0]["kills"], turns(reply, "orcs")) == ("orcs", 1 + 2, [])
    assert told(reply)[0].endswith("Grok strikes back for 3 damage, a killing blow.")


def test_an_unkillable_orc_keeps_getting_up():
    reply = fight([orc(strong=11, talents=["unkillable"])], [killer(hp=12)])
    assert (reply["winner"], hp(reply["orcs"])) == ("orcs", [1])
    assert ["still standing" in line for line in told(reply, "foes")] == [True, True]


def test_only_the_first_kill_is_announced():
    log = told(fight([orc(level=0)], [foe(hp=4, count=2)]), "orcs")
    assert [line.endswith("First kill: level 1 is earned.") for line in log] == [True, False]


def test_a_first_kill_can_be_a_retaliation():
    thorny = orc(level=0, talents=[{"name": "Thorns", "effects": [{"kind": "retaliate"}]}])
    assert told(fight([thorny], [foe(hp=1)], surprised=True))[0].endswith("First kill: level 1 is earned.")


def test_the_first_natural_20_earns_the_surname():
    reply = fight([orc(surname=None)], [foe("Guard", hp=999, count=2)], max_rounds=100)
    twenties = [number for number, natural in enumerate(naturals(reply, "orcs")) if natural == 20]
    named = [number for number, line in enumerate(told(reply, "orcs")) if re.search("surname Guardbleeder!$", line)]
    assert len(twenties) > 1
    assert (named, reply["orcs"][0]["surname"]) == (twenties[:1], "Guardbleeder")


def test_knockback_spares_the_victim_of_a_cleave():
    axeman = orc(damage="1d1", cleave=True, talents=["knockback"])
    reply = fight([axeman], [foe(hp=1), foe("Second", hp=5)], max_rounds=1)
    assert hp(reply["foes"]) == [0, 4]
    assert told(reply, "foes")[0].startswith("Second misses Grok")


def test_a_shot_can_stray_in_the_largest_crowd():
    table = Table([orc(range=60)] * 20, [foe(defense=10, count=100)])
    assert "strays" in table.act(do("attack", "o1", "f1"), attack=[10], stray=[100])
    assert table.reply["rolls"][1]["formula"] == "1d100"
