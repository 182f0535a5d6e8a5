"""What holds for any fight, tried on random ones."""

from random import Random

import pytest

from tests.grunt.encounter.cast import Table, do, faces, turns
from tests.support.client import grunt
from tests.support.skirmishes import random_fight


def check_ground(encounter):
    left, top, right, bottom = encounter.get("area", (-9999, -9999, 9999, 9999))
    squares = [tuple(each["at"]) for each in encounter["fighters"] if each["standing"]]
    assert len(set(squares)) == len(squares)
    assert all(left <= column <= right and top <= row <= bottom for column, row in squares)


@pytest.mark.parametrize("seed", range(16))
def test_random_options_play_to_the_end_through_json(seed):
    random, body = Random(seed), random_fight(seed) | {"max_rounds": 4}
    reply = grunt("encounter", **body)
    ids = [each["id"] for each in reply["encounter"]["fighters"]]
    while options := reply["options"]:
        before, slow = reply["encounter"], [each for each in options if "actor" in each["action"]]
        option, other = random.choice(slow), random.choice(options)
        grunt("encounter/act", encounter=before, actions=[other["action"]], seed=seed)
        reply = grunt("encounter/act", encounter=before, actions=[option["action"]], seed=random.randrange(10**9))
        assert reply["encounter"] != before
        assert [each["id"] for each in reply["encounter"]["fighters"]] == ids
        check_ground(reply["encounter"])
    assert reply["encounter"]["winner"]
    assert grunt("encounter/act", encounter=reply["encounter"], actions=[])["encounter"] == reply["encounter"]
    grunt("xp", orcs=reply["orcs"], deeds=["village"])


@pytest.mark.parametrize("seed", range(30))
def test_a_fight_is_an_encounter_on_auto_and_the_first_trial_of_both_odds(seed):
    body = random_fight(seed)
    fight, begun = grunt("fight", **body, seed=seed), grunt("encounter", **body)["encounter"]
    played = grunt("encounter/act", encounter=begun, actions=[do("auto", until="end")], seed=seed)
    assert fight["orcs"] + fight["foes"] == [each.get("orc") or each["foe"] for each in played["encounter"]["fighters"]]
    assert fight["rolls"] == played["rolls"] == [roll for turn in turns(fight) for roll in turn["rolls"]]
    odds = grunt("fight/odds", **body, trials=1, seed=seed)
    assert odds == grunt("encounter/odds", encounter=begun, trials=1, seed=seed)
    assert odds["chances"][fight["winner"]]["probability"] == 1
    assert (odds["down"], odds["mean_rounds"]) == ([not orc["hp"] for orc in fight["orcs"]], len(fight["rounds"]))
    check_ground(played["encounter"])


@pytest.mark.parametrize("seed", range(12))
def test_the_document_holds_all_that_a_fight_depends_on(seed):
    """Played a side at a time with the same faces, it ends as it does in one call."""
    body = random_fight(seed) | {"max_rounds": 6}
    whole, stepped = Table(**body), Table(**body)
    whole.act(*[do("auto", until="side")] * 12)
    sides = {}
    for turn in whole.reply["turns"]:
        sides.setdefault((turn["round"], turn["actor"][0]), []).extend(turn["rolls"])
    for rolls in sides.values():
        stepped.act(do("auto", until="side"), **faces({"rolls": rolls}))
    assert stepped.encounter == whole.encounter
