"""The house rule for a night's rest."""

from tests.support.table import having, hps, play

VETERAN = {"level": 3, "strong": 2, "max_hp": 20}


def test_the_hurt_regain_a_d8_plus_strong_and_level_up_to_their_maximum():
    reply = play("rest", {"heal": [4, 8]}, orcs=[{**VETERAN, "hp": 1}, VETERAN, {**VETERAN, "hp": 19}])
    assert hps(reply["orcs"]) == [1 + 4 + 2 + 3, 20, 20]
    assert [night["healed"] for night in reply["nights"]] == [9, 0, 1]


def test_the_downed_get_up_on_a_strong_save_or_die():
    orcs = [{**VETERAN, "hp": 0, "name": name} for name in ("Grok", "Snag")]
    reply = play("rest", {"save": [12, 11], "heal": [1]}, orcs=orcs)
    assert [having(orc, "name", "hp") for orc in reply["dead"] + reply["orcs"]] == [("Grok", 0), ("Snag", 6)]
    assert [night["outcome"] for night in reply["nights"]] == ["died", "got_up"]
    assert reply["summary"] == "The warband sleeps. Grok does not get up. Snag gets up, at 6 of 20."


def test_a_safe_camp_heals_the_living_fully_but_raises_no_dead():
    reply = play("rest", {"save": [20]}, orcs=[{**VETERAN, "hp": 1}, {"hp": 0}], safe=True)
    assert (hps(reply["orcs"]), hps(reply["dead"])) == ([20], [0])
