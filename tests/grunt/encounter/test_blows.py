"""The rules of a single blow, at work in a whole fight."""

import re

from tests.grunt.encounter.cast import UNTOUCHABLE, faces, fight, foe, hp, killer, orc, told, turns
from tests.support.client import grunt


def naturals(reply, side):
    return [faces(turn)["attack"][0] for turn in turns(reply, side)]


def test_an_axe_cleaves_on_while_it_kills():
    reply = fight([orc(damage="1d1", cleave=True)], [foe(hp=1, count=2), foe(hp=5), foe(hp=1)], max_rounds=1)
    assert hp(reply["foes"]) == [0, 0, 4, 1]
    assert told(reply)[0].endswith(
        "The blow cleaves on into Dummy 2 for 1 damage, a killing blow. And on into Dummy 3 for 1 damage, leaving 4 HP."
    )


def test_a_cleave_takes_the_nearest_and_reaches_60_ft():
    def after(runner, far):
        foes = [foe(hp=1, speed=200), foe(hp=5, speed=0), foe(hp=5, speed=runner)]
        return hp(fight([orc(damage="1d1", cleave=True)], foes, distance=far, surprised=True, max_rounds=1)["foes"])

    assert after(runner=0, far=65) == [0, 4, 5]
    assert after(runner=0, far=66) == [0, 5, 5]
    assert after(runner=10, far=65) == [0, 5, 4]


def test_knockback_moves_the_victim():
    log = told(fight([orc(talents=["knockback"])], [foe()], max_rounds=2))
    assert log[0].endswith("Dummy is thrown back 10 ft.")
    assert log[1].startswith("Dummy moves 10 ft and misses")


def test_a_shot_into_a_crowd_strays_within_3_of_defense():
    reply = fight([orc(damage=1, range=60)], [foe(defense=10, speed=0, count=2)], max_rounds=90)
    totals = [natural + 1 for natural in naturals(reply, "orcs")]
    hits, strays = sum(total >= 13 for total in totals), sum(10 <= total < 13 for total in totals)
    assert hits > strays > 0
    assert hp(reply["foes"]) == [99 - hits, 99 - strays]
    assert all("vs 10 + 3 for the crowd)" in line for line in told(reply, "orcs"))


def test_a_stray_can_drop_a_friend_who_then_loses_its_turn():
    orcs = [orc("Snag", damage=50, range=60, sharp=0), orc(damage=0, weapons=[])]
    for seed in range(99):
        reply = fight(orcs, [foe(defense=18, hp=999)], seed=seed)
        if reply["orcs"][1]["hp"] == 0:
            break
    log = turns(reply, "orcs")
    [fell] = [number for number, turn in enumerate(log) if "strays into Grok for 50 damage: down" in turn["summary"]]
    assert {turn["name"] for turn in log[fell:]} == {"Snag"}
    assert reply["orcs"][0]["kills"] == 1  # as it came in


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


def test_knockback_is_away_from_the_orc_whichever_way_it_faces():
    """The runner passes Grok to stand 5 ft short of Snag. Grok comes back and throws it 10 ft, to 5 ft beyond Snag."""
    orcs = [orc(talents=["knockback"]), orc("Snag", damage=0, range=200, talents=["clean_shot"])]
    reply = fight(orcs, [foe(hp=8), foe("Runner")], max_rounds=3)
    assert told(reply, "orcs")[-2].startswith("Grok moves 15 ft and hits Runner")
    assert told(reply, "foes")[-1].startswith("Runner misses Snag")
