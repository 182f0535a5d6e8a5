"""Tuning, judged by playing the published fights through the API. `tests.tools.raids` does so at scale."""

import msgspec
import pytest

from service.grunt.towngeon.document import RaidOdds, Towngeon
from service.grunt.towngeon.plan import KINDS
from service.render.grunt.towngeons import odds
from tests.support.client import get, grunt

BAND = [member["orc"] for member in get("/v1/grunt/warband", seed="tuning", count=2, level=1)["members"]]


def route_fights(town):
    places = {place["id"]: place for place in town["places"]}
    return [places[id]["encounter"] for id in town["route"] if "encounter" in places[id]]


def wins(town, orcs, seed):
    for number, body in enumerate(route_fights(town)):
        fight = grunt("fight", orcs=orcs, seed=f"{seed}-{number}", **body)
        if fight["winner"] != "orcs":
            return False
        orcs = fight["orcs"]
    return True


@pytest.mark.parametrize(("difficulty", "low", "high"), [("easy", 0.85, 1), ("fair", 0.6, 0.8), ("deadly", 0.25, 0.5)])
def test_the_published_fights_play_as_the_odds_say(difficulty, low, high):
    town = grunt("towngeon", seed="tuned", kind="village", orcs=BAND, difficulty=difficulty)["towngeon"]
    rate = sum(wins(town, BAND, number) for number in range(120)) / 120
    chance = 0.1  # of 120 raids: over two standard errors
    assert low - chance <= rate <= high + chance
    assert town["odds"]["low"] - chance <= rate <= town["odds"]["high"] + chance


@pytest.mark.parametrize("kind", KINDS)
def test_more_threat_is_never_a_weaker_garrison(kind):
    def foes(threat):
        town = grunt("towngeon", seed="dial", kind=kind, threat=threat, trials=1, orcs=[{}] * 4)["towngeon"]
        return [each["foe"] for body in route_fights(town) for each in body["foes"]]

    garrisons = [foes(threat) for threat in range(0, 1401, 175)]
    for strength in (len, lambda foes: sum(foe["hp"] for foe in foes), lambda foes: sum(foe["hd"] for foe in foes)):
        measures = list(map(strength, garrisons))
        assert measures == sorted(measures)
        assert measures[0] < measures[-1]


def test_a_castle_stays_a_castle_for_a_whelp_and_says_so():
    reply = grunt("towngeon", seed="whelp", kind="castle", difficulty="easy", orcs=[{}], trials=100)
    assert "A castle cannot be made easy" in reply["summary"]
    assert reply["towngeon"]["odds"]["high"] < 0.85


@pytest.mark.parametrize(
    ("measured", "ending"),
    [
        (RaidOdds(0.7, 0.52, 0.83, 30), "70% (52% to 83%, from 30 trials) for this orc."),
        (RaidOdds(0.5, 0.33, 0.67, 30), "It was tuned for 60% to 80%, which that many trials can miss by luck."),
        (RaidOdds(0.3, 0.17, 0.48, 30), "That is harder than fair: a threat below 500 would ease it."),
        (RaidOdds(1.0, 0.89, 1.0, 30), "That is easier than fair: a threat above 500 would stiffen it."),
    ],
)
def test_odds_outside_the_band_are_owned_up_to(measured, ending):
    reply = grunt("towngeon", seed="band", orcs=[{}], trials=1)
    town = msgspec.convert(reply["towngeon"] | {"captives": []}, Towngeon)
    assert odds(msgspec.structs.replace(town, odds=measured, threat=500)).endswith(ending)


def test_wounds_make_for_a_gentler_garrison():
    def threat(hp):
        orcs = [{"level": 5, "max_hp": 25, "hp": hp, "weapons": ["sword"]}] * 2
        return grunt("towngeon", seed="hurt", orcs=orcs, trials=30)["towngeon"]["threat"]

    assert threat(3) < threat(25)
