"""Any valid request gives a result or a declared refusal, and whatever comes back can be sent again."""

from typing import get_args

import pytest
from hypothesis import given, settings

from service.core.refusal import Reason
from tests.api.strategies import BODIES
from tests.support.client import get, grunt, olog, send


def parts(value):
    yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(inner)


@pytest.mark.parametrize("call", BODIES)
def test_every_returned_orc_and_foe_is_accepted_back_unchanged(call):
    statuses = set()

    @settings(max_examples=60)
    @given(BODIES[call])
    def check(body):
        response = send(f"/v1/grunt/{call}", body)
        statuses.add(response.status_code)
        if response.status_code != 200:
            assert response.json["code"] in get_args(Reason), response.text
            return
        assert send(f"/v1/grunt/{call}", body).data == response.data
        for part in parts(response.json):
            assert part not in (None, {})
            if isinstance(part, dict) and "max_hp" in part:
                assert grunt("sheet", orc=part, rules=body.get("rules"))["orc"] == part
            if isinstance(part, dict) and "rabble" in part:
                missed = grunt("attack", orc={}, target={}, nearby=[part], dice={"attack": [1]})
                assert missed["nearby"] == [part]

    check()
    assert 200 in statuses


def test_every_olog_orc_is_accepted_back_unchanged():
    for member in get("/v1/olog/warband", seed="clan", count=200)["members"]:
        assert olog("check", orc=member["orc"])["orc"] == member["orc"]


def test_homebrew_talents_whose_names_give_one_id_both_count():
    talents = [
        {"name": "Rage +1", "effects": [{"kind": "speed", "amount": 10}]},
        {"name": "Rage -1", "effects": [{"kind": "damage_reduction", "amount": 5}]},
    ]
    derived = grunt("sheet", orc={"talents": talents})["orc"]["derived"]
    assert (derived["speed"], derived["damage_reduction"]) == (50, 5)
    path = {"path": {"name": "Fury", "talents": talents}}
    leveled = grunt("level-up", orc={"kills": 1, "talents": talents[:1]}, choices=["hp", "hp", path])
    assert leveled["gains"][2]["talent"]["name"] == "Rage -1"


def test_a_weapon_with_a_twins_id_and_name_stays_in_hand():
    orc = {"hp": 999, "weapons": ["sword", {"id": "sword", "damage": "9d6", "range": 100}]}
    [after] = grunt("fight", orcs=[orc], foes=["knight"], distance=100, seed=1)["orcs"]
    assert grunt("sheet", orc=after)["orc"] == after
    assert grunt("attack", orc=after, target={}, dice={"attack": [19]})["rolls"][1]["formula"] == "9d6"


def test_a_custom_foe_inherits_nothing_from_its_id():
    foe = grunt("morale", target={"id": "knight", "source": "custom"})["target"]
    assert (foe["defense"], foe["source"]) == (10, "custom")
    assert grunt("morale", target=foe)["target"] == foe


def test_a_homebrew_talent_is_known_by_its_name_and_effects():
    fast, faster = ({"name": "Fast", "effects": [{"kind": "speed", "amount": feet}]} for feet in (5, 10))
    assert grunt("sheet", orc={"talents": [fast, fast | {"description": "Again."}]})["orc"]["derived"]["speed"] == 45
    choices = ["hp", "hp", {"path": {"name": "Wind", "talents": [fast, faster]}}]
    assert grunt("level-up", orc={"kills": 1, "talents": [fast]}, choices=choices)["orc"]["derived"]["speed"] == 55
