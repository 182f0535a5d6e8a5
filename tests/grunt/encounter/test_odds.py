"""A fight played many times."""

import pytest

from service.grunt.encounter.trials import estimate
from tests.grunt.encounter.cast import UNTOUCHABLE, foe, killer, orc
from tests.support.client import get, grunt
from tests.tools.costliest import BARRAGE

# Each side kills with one blow and hits half the time, so whoever strikes first wins two fights in three.
DUEL = {"orcs": [orc(damage=99)], "foes": [killer(defense=12, attack=-1)], "seed": "duel"}


@pytest.mark.parametrize(("surprised", "orcs_win"), [(False, 2 / 3), (True, 1 / 3)])
def test_a_duel_comes_out_as_probability_says(surprised, orcs_win):
    odds = grunt("fight/odds", **DUEL, surprised=surprised, trials=10_000)
    orcs, foes = odds["chances"]["orcs"], odds["chances"]["foes"]
    assert odds["trials"] == 10_000
    assert orcs["probability"] == pytest.approx(orcs_win, abs=0.015)  # three deviations
    assert orcs["high"] - orcs["low"] == pytest.approx(2 * 1.96 * (2 / 9 / 10_000) ** 0.5, rel=0.02)
    assert odds["down"] == [foes["probability"]] == [pytest.approx(1 - orcs["probability"])]
    assert odds["mean_rounds"] == pytest.approx(4 / 3, abs=0.02)


def test_each_orc_has_its_own_chance_of_going_down():
    orcs = [orc(hp=0), orc(defense=UNTOUCHABLE), orc()]
    odds = grunt("fight/odds", orcs=orcs, foes=[killer(attack=20, range=60, count=9)], max_rounds=1, trials=20)
    assert (odds["down"], odds["chances"]["undecided"]["probability"]) == ([1, 0, 1], 1)


def test_the_seed_decides_the_estimate():
    first, again, other = (grunt("fight/odds", **{**DUEL, "seed": seed}) for seed in ("a", "a", "b"))
    assert first == again
    assert first["chances"] != other["chances"]
    assert first["trials"] == 1000
    assert not first.keys() & {"rounds", "rolls", "orcs"}


@pytest.mark.parametrize(("count", "trials"), [(0, 1), (1, 1), (0, 20), (3, 10), (500, 1000), (10_000, 10_000)])
def test_the_interval_is_wilsons(count, trials):
    """Its ends are the chances from which the share seen lies 1.96 deviations away."""
    interval = estimate(count, trials)
    assert 0 <= interval.low <= interval.probability == count / trials <= interval.high <= 1
    assert interval.low < interval.high
    for end in (interval.low, interval.high):
        assert abs(count / trials - end) == pytest.approx(1.959964 * (end * (1 - end) / trials) ** 0.5, abs=2e-6)


def test_the_budget_covers_four_rolled_orcs_against_six_guards():
    orcs = [member["orc"] for member in get("/v1/grunt/warband", count=4, seed="gate")["members"]]
    assert grunt("fight/odds", orcs=orcs, foes=[{"id": "guard", "count": 6}], seed=1)["trials"] == 1000


def test_a_big_fight_is_played_fewer_times_and_says_so():
    body = {"orcs": [orc()] * 20, "foes": [foe(defense=UNTOUCHABLE, count=100)], "max_rounds": 100, "seed": 1}
    odds = grunt("fight/odds", **body)
    assert 1 <= odds["trials"] < 20
    assert "(of 1,000 asked for: the work budget ran out)" in odds["summary"]
    assert (odds["mean_rounds"], odds["chances"]["undecided"]["probability"]) == (100, 1)
    assert odds["chances"]["orcs"]["high"] > 0.15


def test_a_trial_too_long_to_play_out_is_cut_short_and_says_so():
    odds = grunt("fight/odds", **BARRAGE, max_rounds=100, trials=1, seed=1)
    assert (odds["cut_short"], odds["chances"]["undecided"]["probability"]) == (True, 1)
    assert odds["mean_rounds"] < 100
    assert odds["summary"].endswith("was cut short.")
