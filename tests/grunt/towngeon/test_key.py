"""What holds for the key of every town. These need no tuning, so they send a `threat`."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from service.grunt.towngeon.layout import lay_out
from service.grunt.towngeon.plan import KINDS
from tests.support.client import get, grunt

ORC = {"strong": 3, "sharp": 3, "ego": 3}
SEEDS = range(8)
each_town = pytest.mark.parametrize(("kind", "number"), [(kind, number) for kind in KINDS for number in SEEDS])


@cache
def town_and_plan(kind, number):
    seed, raiders = f"key-{number}", {"count": (4, 1, 8, 12, 2, 3, 5, 6)[number], "level": number % 3}
    reply = grunt(
        "towngeon", seed=seed, kind=kind, threat=(400, 0, 550, 1400, 130, 260, 899, 700)[number], trials=1, **raiders
    )
    return reply["towngeon"], lay_out(seed, kind)


def by_id(town):
    return {place["id"]: place for place in town["places"]}


def all_text(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from all_text(each)


@each_town
def test_the_key_agrees_with_the_map(kind, number):
    town, plan = town_and_plan(kind, number)
    assert town["size"] == list(plan.size)
    assert 6 <= len(town["places"]) <= 12
    assert [way["place"] for way in town["approaches"]] == [way.place for way in plan.approaches]
    for keyed, drawn in zip(town["places"], plan.places, strict=True):
        assert (keyed["id"], keyed["number"], keyed["area"]) == (drawn.id, drawn.number, list(drawn.area))
        assert keyed["exits"] == [exit.to for exit in drawn.exits]
        assert keyed["notes"].count("Trap (!)") == sum(trap.place == drawn.id for trap in plan.traps)
        assert keyed["notes"].count("Secret (S)") == sum(secret.place == drawn.id for secret in plan.secrets)


@each_town
def test_the_text_is_whole_and_sends_nobody_to_where_they_are(kind, number):
    town, _ = town_and_plan(kind, number)
    for text in all_text(town):
        assert not re.search(r"[{}]|  |[a-z][.!?] (the|he|she|his|her) ", text), text
    for place in town["places"]:
        assert not re.search(r"\(\d+\)", place["read_aloud"])
        assert not any(f"({place['number']})" in text for text in all_text([place["notes"], place["challenge"]]))
    assert sum("Clue: " in place["notes"] for place in town["places"]) == 1


@each_town
def test_only_a_bell_that_raises_the_alarm_is_worth_silencing(kind, number):
    town, _ = town_and_plan(kind, number)
    if town["alarm"]["place"] != "chapel":
        assert not re.search(r"clapper|rope of the bell|rings the bell", json.dumps(town))


@each_town
def test_a_way_over_the_wall_mentions_the_moat_if_the_map_has_one(kind, number):
    town, plan = town_and_plan(kind, number)
    for way, drawn in zip(town["approaches"], plan.approaches, strict=True):
        assert ("moat" in way["text"]) == (drawn.type == "wall" and plan.shape == "moat")


@each_town
def test_the_route_has_two_fights_and_ends_at_the_leader_and_the_prize(kind, number):
    town, _ = town_and_plan(kind, number)
    route = [by_id(town)[id] for id in town["route"]]
    assert sum("encounter" in place for place in route) >= 2
    leader = route[-1]["encounter"]["foes"][0]["foe"]
    assert (leader["name"], leader["leader"]) == (town["leader"]["name"], True)
    assert route[-1]["loot"][0]["name"].lower() == town["prize"].lower()
    deed, loot = {"village": 50, "settlement": 100}.get(kind, 200), [each for p in town["places"] for each in p["loot"]]
    assert town["xp"] == {"deed": deed, "loot": (worth := sum(each["xp"] for each in loot)), "total": deed + worth}


@each_town
def test_every_fight_starts_on_free_squares_and_takes_its_alarm(kind, number):
    town, plan = town_and_plan(kind, number)
    count, joined = town["raiders"]["count"], 0
    for place in (place for place in town["places"] if "encounter" in place):
        encounter = grunt("encounter", orcs=[ORC] * count, **place["encounter"])["encounter"]
        foes = [each["at"] for each in encounter["fighters"] if each["side"] == "foes"]
        assert foes == [each["at"] for each in place["encounter"]["foes"]]
        for wave in (wave for wave in town["alarm"]["waves"] if wave["place"] == place["id"]):
            left = by_id(town)[wave["origin"]]["encounter"]["foes"]
            assert [each["foe"] for each in wave["action"]["foes"]] == [each["foe"] for each in left]
            assert wave["origin"] not in town["route"]
            encounter = grunt("encounter/act", encounter=encounter, actions=[wave["action"]])["encounter"]
            joined += 1
        squares = {tuple(each["at"]) for each in encounter["fighters"]}
        assert squares <= set(plan.place(place["id"]).free)
    assert joined == len(town["alarm"]["waves"]) > 0


@each_town
def test_gear_saves_and_captives_go_straight_into_their_calls(kind, number):
    town, _ = town_and_plan(kind, number)
    gear = [each["take"] for place in town["places"] for each in place["loot"] if "take" in each]
    assert gear
    assert all("does" in each for place in town["places"] for each in place["loot"] if "take" in each)
    for id in gear:
        assert grunt("gear", orc=ORC, take=[id])["taken"][0]["id"] == id
    for save in (town["approaches"][-1]["save"], town["places"][-1]["challenge"]["save"]):
        assert grunt("save", orc=ORC, **save)["under"] == 13
    assert town["captives"]
    for captive in town["captives"]:
        assert get(captive["link"])["orc"] == captive["orc"]
        assert captive["orc"]["level"] == town["raiders"]["level"]


def lasting(town):
    places = [f"{each['id']} {each['area']} {each['name']}" for each in town["places"]]
    return {"name": town["name"], "places": places}


@pytest.mark.parametrize("kind", KINDS)
def test_names_and_places_are_frozen_and_ignore_the_raiders(kind):
    frozen = json.loads(Path(__file__).with_name("names.json").read_text())[kind]
    for raiders in ({"count": 1}, {"count": 9, "level": 4, "difficulty": "deadly"}, {"orcs": [ORC]}):
        assert lasting(grunt("towngeon", seed="frozen", kind=kind, trials=1, **raiders)["towngeon"]) == frozen
