import pytest

from tests.support.table import having, play

MISSED = {"defense": 99}


@pytest.mark.parametrize("level", [0, 7])
def test_the_first_natural_20_gives_the_surname_even_on_a_miss_and_at_any_level(level):
    reply = play("attack", {"attack": [20]}, orc={"level": level}, target=MISSED, surname="Airbane")
    assert (*having(reply, "outcome", "surname_earned"), reply["orc"]["surname"]) == ("miss", True, "Airbane")


def test_a_total_of_20_is_not_a_natural_20():
    reply = play("attack", {"attack": [19]}, orc={"strong": 1}, target=MISSED, surname="Airbane")
    assert (reply["total"], reply["surname_earned"], "surname" in reply["orc"]) == (20, False, False)


def test_a_surname_is_earned_once():
    reply = play("attack", {"attack": [20]}, orc={"surname": "Airbane"}, target=MISSED, surname="Another")
    assert (reply["surname_earned"], reply["orc"]["surname"]) == (False, "Airbane")


@pytest.mark.parametrize(("edge", "earned"), [("advantage", True), ("disadvantage", False)])
def test_only_the_kept_die_counts(edge, earned):
    assert play("attack", {"attack": [20, 3]}, orc={}, target=MISSED, **{edge: True})["surname_earned"] is earned


def test_a_surname_that_is_not_given_is_made_from_what_happened():
    def earned(weapon="axe", **target):
        dice = {"attack": [20], "damage": [3, 3]}
        return play("attack", dice, orc={"name": "Grok", "weapons": [weapon]}, target=target)["orc"]

    assert earned(id="guard")["derived"]["label"] == "Grok Guardsplitter"
    deeds = [earned(id="guard"), earned(id="hound"), earned(id="guard", hp=9), earned("sword", id="guard")]
    assert len({orc["surname"] for orc in deeds}) == 4


def test_a_natural_20_that_misses_a_knight_makes_a_knightscarer():
    assert (
        play("attack", {"attack": [20]}, orc={}, target={"id": "knight", **MISSED})["orc"]["surname"] == "Knightscarer"
    )


def test_an_attack_on_a_group_earns_it_too():
    reply = play("group-attack", {"attack": [20], "damage": [1]}, orc={}, group=["peasant"], surname="Reaper")
    assert (reply["surname_earned"], reply["orc"]["surname"]) == (True, "Reaper")


def test_a_20_that_is_not_the_orcs_attack_earns_nothing():
    assert "surname" not in play("save", {"save": [20]}, orc={}, ability="strong")["orc"]
    assert "surname" not in play("defend", {"attack": [20], "damage": [1]}, orc={}, attacker={})["orc"]


@pytest.mark.parametrize(
    ("defense", "damage", "surname"),
    [(99, 1, "Peasantscarer"), (10, 0, "Peasantbleeder"), (10, 1, "Peasantslayer"), (10, 2, "Peasantreaper")],
)
def test_a_surname_from_a_group_tells_a_miss_a_wound_one_kill_and_many_apart(defense, damage, surname):
    orc, group = {"weapons": [{"name": "Club", "damage": damage}]}, [{"id": "peasant", "defense": defense, "count": 3}]
    assert play("group-attack", {"attack": [20]}, orc=orc, group=group)["orc"]["surname"] == surname


def test_a_surname_earned_before_a_name_leads_the_label():
    orc = play("attack", {"attack": [20]}, orc={"looks": {"face": "Lopsided"}}, target=MISSED, surname="Airbane")["orc"]
    assert orc["derived"]["label"] == "Airbane the Lopsided orc"
