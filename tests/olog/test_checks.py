"""OLOG's virtues in play."""

import pytest

from tests.support.client import olog
from tests.support.table import OLOG, having, invalid, play, refused


def holding(**modifiers):
    return {"virtues": [{"id": id, "modifier": modifier} for id, modifier in modifiers.items()]}


ORC = holding(ACU=-1, FOR=-3, GRA=1, WIT=2)
BEST = pytest.mark.parametrize(
    ("listed", "virtue", "modifier"),
    [
        ([], None, 0),
        (["MIG", "PAS"], None, 0),
        (["MIG", "FOR"], "FOR", -3),
        (["GRA", "WIT", "ACU"], "WIT", 2),
        (["FOR", "MIG", "ACU"], "ACU", -1),
    ],
    ids=["none listed", "none held", "one must be used", "the best", "the best held, never 0"],
)


def check(natural, virtues, orc=ORC, **more):
    return play("check", {"check": [natural]}, game=OLOG, orc=orc, virtues=virtues, **more)


@BEST
def test_a_check_uses_the_best_listed_virtue_that_is_held(listed, virtue, modifier):
    reply = check(9, listed)
    assert (reply.get("virtue"), *having(reply, "modifier", "target", "natural")) == (
        virtue,
        modifier,
        10 + 2 * modifier,
        9,
    )


@pytest.mark.parametrize(("modifier", "value"), [(-3, 4), (-2, 6), (-1, 8), (1, 12), (2, 14), (3, 16)])
def test_a_check_passes_on_a_d20_equal_to_or_under_the_virtue_value(modifier, value):
    orc = holding(MIG=modifier)
    assert [check(natural, ["MIG"], orc)["success"] for natural in (value, value + 1)] == [True, False]


def test_a_table_may_make_ties_fail():
    assert [check(natural, [], rules={"check_ties": False})["success"] for natural in (9, 10)] == [True, False]


@BEST
def test_a_derived_stat_is_its_base_plus_the_same_modifier(listed, virtue, modifier):
    stats = [{"name": "save", "virtues": listed, "base": 5}, {"name": "attack", "virtues": listed}]
    shared = {"modifier": modifier} | ({"virtue": virtue} if virtue else {})
    assert olog("derive", orc=ORC, stats=stats)["stats"] == [
        {"name": "save", "value": 5 + modifier, **shared},
        {"name": "attack", "value": modifier, **shared},
    ]


def test_a_virtue_needs_only_its_abbreviation_or_name_and_a_modifier():
    reply = check(1, ["grace"], holding(Grace=1))
    assert reply["orc"] == {"virtues": [{"id": "GRA", "name": "Grace", "modifier": 1, "value": 12}]}
    assert check(1, ["gra"], reply["orc"])["virtue"] == "GRA"


@pytest.mark.parametrize("modifier", [-4, 4, None])
def test_a_modifier_is_from_minus_3_to_3(modifier):
    assert invalid("check", game=OLOG, orc=holding(MIG=modifier)) == ["/orc/virtues/0/modifier"]


def test_a_virtue_is_held_once():
    assert refused("check", game=OLOG, orc=holding(MIG=1, Might=2)) == "duplicate_virtue"
