import pytest

from tests.support.table import having, hps, play

ARCHER = {"sharp": 2, "weapons": ["orcbow"]}
ALIVE, DEAD = {"hp": 9}, {"hp": 0}
STRAY = {"attack": [10], "damage": [3, 2]}


def shoot(dice, **more):
    return play("attack", dice, **{"orc": ARCHER, "target": {"defense": 12, "hp": 9}, **more})


@pytest.mark.parametrize(
    ("margin", "outcome", "left"),
    [(-1, "miss", [9, 9]), (0, "stray", [9, 4]), (2, "stray", [9, 4]), (3, "hit", [4, 9])],
)
def test_a_shot_into_a_crowd_must_beat_defense_by_3_and_strays_on_less(margin, outcome, left):
    reply = shoot({"attack": [10 + margin], "damage": [3, 2] if margin >= 0 else []}, close=[ALIVE])
    assert having(reply, "outcome", "needed") == (outcome, 15)
    assert hps([reply["target"], *reply["close"]]) == left


def test_those_who_are_only_nearby_cause_no_stray():
    assert having(shoot(STRAY, nearby=[ALIVE]), "outcome", "needed") == ("hit", 12)


def test_melee_never_strays():
    reply = shoot(STRAY, orc={"strong": 2, "weapons": ["sword"]}, close=[ALIVE])
    assert having(reply, "outcome", "needed") == ("hit", 12)


@pytest.mark.parametrize(
    ("face", "place"), list(enumerate([("close", 0), ("close", 1), ("nearby", 0), ("nearby", 1)], 1))
)
def test_a_stray_picks_evenly_among_close_then_nearby_with_no_second_attack_roll(face, place):
    crowd = [{"defense": 99, "hp": 9}, {"ally": True, "hp": 9}]
    reply = shoot(STRAY | {"stray": [face]}, close=crowd, nearby=crowd)
    [hit] = reply["hits"]
    assert having(hit, "list", "index", "cause", "damage") == (*place, "stray", 5)
    assert hps(reply["close"] + reply["nearby"]) == [4 if each == face else 9 for each in range(1, 5)]
    assert [roll["sides"] for roll in reply["rolls"] if roll["purpose"] == "stray"] == [4]


@pytest.mark.parametrize("fallen", [DEAD, {"orc": {"hp": 0}}])
def test_anyone_at_0_hp_neither_causes_nor_takes_a_stray(fallen):
    assert shoot(STRAY, close=[fallen], nearby=[ALIVE])["outcome"] == "hit"
    [hit] = shoot(STRAY | {"stray": [2]}, close=[fallen, ALIVE], nearby=[fallen, ALIVE])["hits"]
    assert having(hit, "list", "index") == ("nearby", 1)


@pytest.mark.parametrize(("victim", "kills"), [({"hp": 5}, 1), ({"hp": 5, "ally": True}, 0), ({"orc": {}}, 0)])
def test_a_stray_that_kills_is_a_kill_unless_it_was_an_ally(victim, kills):
    reply = shoot(STRAY, close=[victim])
    assert (reply["hits"][0]["killed"], reply["kills"], reply["orc"]["kills"]) == (True, kills, kills)


def test_a_stray_is_a_blow_like_any_other():
    orc = ARCHER | {"talents": ["arsenal", "exploding_damage", "knockback"]}
    reply = shoot({"attack": [10], "damage": [6, 1, 2]}, orc=orc, close=[{"hp": 20}])
    assert having(reply, "outcome", "damage", "knockback") == ("stray", 6 + 1 + 2 + 1, 10)


@pytest.mark.parametrize(
    ("fellow", "dice"),
    [
        ({"armor": ["light"]}, {}),
        ({"armor": ["heavy", "shield", "helmet"]}, {"wear": [1]}),
        ({"talents": ["unkillable"]}, {"save": [2]}),
    ],
)
def test_a_fellow_orc_is_harmed_as_by_any_damage(fellow, dice):
    harmed, shot = play("damage", dice, orc=fellow, amount=5), shoot(STRAY | dice, close=[{"orc": fellow}])
    assert shot["close"] == [{"orc": harmed["orc"]}]
    for field in ("damage", "taken", "wear", "cheated_death"):
        assert shot["hits"][0].get(field) == harmed.get(field)


@pytest.mark.parametrize(("natural_20_hits", "outcome"), [(False, "stray"), (True, "hit")])
def test_a_natural_20_strays_unless_the_table_makes_it_a_clean_hit(natural_20_hits, outcome):
    rules = {"natural_20_hits": natural_20_hits}
    reply = shoot(STRAY | {"attack": [20]}, target={"defense": 21}, close=[ALIVE], rules=rules)
    assert having(reply, "outcome", "surname_earned") == (outcome, True)


def test_a_stray_that_drops_a_fellow_orc_does_not_cleave():
    orc = ARCHER | {"weapons": [{"name": "Throwing Axe", "damage": "2d6", "range": 30, "cleave": True}]}
    [hit] = shoot(STRAY | {"stray": [1]}, orc=orc, close=[{"orc": {"ref": "t7"}}, ALIVE])["hits"]
    assert having(hit, "ref", "cause", "killed") == ("t7", "stray", True)
