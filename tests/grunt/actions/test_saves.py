"""An orc's saves, and a foe's morale."""

import pytest

from tests.support.table import having, play

ORC = {"strong": 3, "sharp": 1, "ego": 5}


@pytest.mark.parametrize(("ability", "under"), [("strong", 13), ("sharp", 11), ("ego", 15)])
def test_a_save_is_a_d20_strictly_under_ability_defense_with_nothing_added(ability, under):
    for natural, success in ((under - 1, True), (under, False)):
        reply = play("save", {"save": [natural]}, orc=ORC, ability=ability)
        assert having(reply, "success", "natural", "under") == (success, natural, under)


def test_a_20_on_a_save_is_no_automatic_failure():
    assert play("save", {"save": [20]}, orc={"ego": 11}, ability="ego")["success"]


@pytest.mark.parametrize("faces", [[4, 17], [17, 4]])
@pytest.mark.parametrize(("edge", "kept"), [("advantage", (True, 4)), ("disadvantage", (False, 17))])
def test_on_a_save_the_better_of_2d20_is_the_lower(edge, kept, faces):
    assert having(play("save", {"save": faces}, orc=ORC, ability="ego", **{edge: True}), "success", "natural") == kept


def test_advantage_and_disadvantage_cancel():
    assert play("save", {"save": [9]}, orc=ORC, ability="ego", advantage=True, disadvantage=True)["natural"] == 9


@pytest.mark.parametrize(
    ("target", "faces", "flees"),
    [({}, [3, 4], False), ({}, [4, 4], True), ({"morale": 11}, [6, 5], False), ({"morale": 11}, [6, 6], True)],
)
def test_a_foe_flees_if_2d6_exceeds_its_morale_of_7_by_default(target, faces, flees):
    assert having(play("morale", {"morale": faces}, target=target), "flees", "total") == (flees, sum(faces))


def test_disadvantage_does_not_stack_with_a_helmets_nor_cancel_it():
    assert (
        play("save", {"save": [4, 17]}, orc={"armor": ["helmet"]}, ability="sharp", disadvantage=True)["natural"] == 17
    )


@pytest.mark.parametrize("ability", ["strong", "sharp", "ego"])
@pytest.mark.parametrize("task", [None, "lift"])
def test_a_talent_that_names_no_ability_and_no_task_helps_every_save(ability, task):
    orc = {"talents": [{"name": "Lucky", "effects": [{"kind": "save_advantage"}]}]}
    assert play("save", {"save": [17, 4]}, orc=orc, ability=ability, task=task)["natural"] == 4
