"""A flat modifier helps or hinders whoever rolls, in the roll and in its odds."""

import pytest

from tests.support.client import post
from tests.support.table import play

GUARD = {"defense": 12, "attack": 1, "damage": 1, "rabble": True}


@pytest.mark.parametrize(
    ("call", "body", "needs"),
    [
        ("attack", {"target": GUARD}, 11),
        ("group-attack", {"group": [GUARD]}, 11),
        ("defend", {"attacker": GUARD}, 9),
    ],
)
@pytest.mark.parametrize("modifier", [-4, 3])
def test_it_is_added_to_an_attack_roll(call, body, needs, modifier):
    body = {"orc": {"weapons": [{"name": "Club", "damage": 1}]}, "modifier": modifier, **body}
    natural = needs - modifier
    assert [play(call, {"attack": [face]}, **body)["outcome"] for face in (natural - 1, natural)] == ["miss", "hit"]
    assert post(f"/v1/grunt/{call}/odds", **body)["chances"]["hit"]["probability"] == (21 - natural) / 20


@pytest.mark.parametrize(("game", "call", "body"), [("grunt", "save", {"ability": "ego"}), ("olog", "check", {})])
@pytest.mark.parametrize("modifier", [-4, 3])
def test_it_moves_the_target_of_a_roll_under(game, call, body, modifier):
    body, highest = {"orc": {}, "modifier": modifier, **body}, 10 + modifier
    passes = [play(call, {call: [face]}, game=f"/v1/{game}/", **body)["success"] for face in (highest, highest + 1)]
    assert passes == [True, False]
    assert post(f"/v1/{game}/{call}/odds", **body)["chances"]["success"]["probability"] == highest / 20
