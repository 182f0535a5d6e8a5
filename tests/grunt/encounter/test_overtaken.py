"""A round in one call, when the dice overtake its later orders."""

from tests.grunt.encounter.cast import Table, at, do, foe, orc

THEIR_TURN = do("auto", until="side")


def all_on(target, **flags):
    return [do("attack", id, target, **flags) for id in ("o1", "o2", "o3", "o4")]


def test_those_whose_target_has_fallen_choose_another_and_the_foes_follow():
    table = Table([orc()] * 4, [foe(hp=4), foe("Post")])
    told = table.act(*all_on("f1"), THEIR_TURN)
    assert (table.hp("foes"), table.encounter["round"], table.encounter["side"]) == ([0, 87], 2, "orcs")
    assert "Grok 2 cannot do as ordered, and thinks again. Grok 2 moves" in told


def test_orders_after_the_winning_blow_are_skipped_and_told():
    table = Table([orc()] * 4, [foe(hp=4)])
    told = table.act(*all_on("f1"), do("end"), THEIR_TURN)
    assert (table.encounter["winner"], told.count("The fight is over before")) == ("orcs", 3)


def test_the_order_of_one_who_has_fallen_is_skipped_though_the_side_has_passed():
    table = Table([orc()] * 4, [foe()])
    told = table.act({"do": "harm", "targets": ["o4"], "amount": 99}, *all_on("f1"), THEIR_TURN)
    assert (table.hp("foes"), table.encounter["round"]) == ([87], 2)
    assert "Grok 4 is out of the fight, and cannot act." in told


def test_an_order_that_was_bad_when_it_was_given_is_refused():
    table = Table([orc()] * 4, [foe(hp=0), foe(hp=4), at(90, 0, foe())])
    kill = do("attack", "o1", "f2")
    for order, code in [
        (do("attack", "o2", "f1"), "bad_target"),
        (do("attack", "o2", "f3"), "out_of_range"),
        (kill, "already_acted"),
    ]:
        problem = table.refused(kill, order)
        assert (problem["code"], problem["action"]) == (code, 1)


def test_or_auto_covers_a_target_out_of_reach():
    table = Table([orc()] * 4, [foe(), at(90, 0, foe())])
    table.act(*all_on("f2", or_auto=True))
    assert table.hp("foes") == [83, 99]
