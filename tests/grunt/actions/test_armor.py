import pytest

from tests.support.client import grunt
from tests.support.printed import ARMOR
from tests.support.table import having, ids, play, refused, sheet

FULL = ["shield", "heavy", "helmet"]


def broken(id):
    return {"id": id, "quality": 0}


def struck(armor, amount, wear_die=None, weapons=(), **more):
    dice = {"wear": [wear_die]} if wear_die else None
    return play("damage", dice, orc={"armor": armor, "weapons": weapons}, amount=amount, **more)


def qualities(reply):
    return [piece["quality"] for piece in reply["orc"]["armor"]]


@pytest.mark.parametrize("piece", ARMOR)
def test_each_piece_has_its_printed_reduction_and_quality(piece):
    reduction, quality = ARMOR[piece]
    reply = struck([piece], 4)
    assert (*having(reply, "damage", "taken"), qualities(reply)) == (4, 4 - reduction, [quality])
    assert reply["orc"]["hp"] == 5 - (4 - reduction)


def test_pieces_add_up_and_damage_stops_at_0():
    assert [struck(FULL, 6)["taken"], struck(FULL, 5, 2)["taken"], struck(FULL, 1, 2)["taken"]] == [1, 0, 0]
    assert struck(FULL, 1, 2)["orc"]["hp"] == 5


@pytest.mark.parametrize(("first", "second"), [("light", "heavy"), ("shield", "shield"), ("helmet", "helmet")])
def test_an_orc_wears_one_set_one_shield_and_one_helmet(first, second):
    assert refused("sheet", orc={"armor": [first, second]}) == "slot_taken"
    assert refused("gear", orc={"armor": [first]}, take=[second]) == "slot_taken"
    assert refused("gear", orc={}, take=[first, second]) == "slot_taken"


@pytest.mark.parametrize("piece", ARMOR)
def test_only_heavy_armor_halves_movement(piece):
    assert sheet(armor=[piece])["derived"]["speed"] == (20 if piece == "heavy" else 40)


def test_a_helmet_gives_disadvantage_on_sharp_saves_and_ranged_attacks():
    orc = {"armor": ["helmet"], "weapons": ["orcbow"]}
    assert play("save", {"save": [2, 8]}, orc=orc, ability="sharp")["natural"] == 8
    assert play("attack", {"attack": [8, 2]}, orc=orc, target={})["natural"] == 2
    assert play("group-attack", {"attack": [8, 2]}, orc=orc, group=[{}])["natural"] == 2


def test_a_helmet_hinders_nothing_else():
    orc = {"armor": ["helmet"], "weapons": ["sword"]}
    assert play("attack", {"attack": [8]}, orc=orc, target={})["natural"] == 8
    for ability in ("strong", "ego"):
        assert play("save", {"save": [2]}, orc=orc, ability=ability)["natural"] == 2


def test_a_helmets_disadvantage_cancels_advantage_and_does_not_stack():
    shot = {"orc": {"armor": ["helmet"], "weapons": ["orcbow"]}, "target": {}}
    assert play("attack", {"attack": [8]}, advantage=True, **shot)["natural"] == 8
    assert play("attack", {"attack": [8, 2]}, disadvantage=True, **shot)["natural"] == 2
    assert play("attack", {"attack": [8]}, advantage=True, disadvantage=True, **shot)["natural"] == 8


@pytest.mark.parametrize(
    ("weapons", "taken"), [(["maul"], 3), (["orcbow"], 3), (["axe"], 2), (["dagger", "maul"], 2), ([], 2)]
)
def test_a_shield_gives_nothing_while_a_two_handed_weapon_is_wielded(weapons, taken):
    assert struck(["shield"], 3, weapons=weapons)["taken"] == taken


def test_attacking_with_both_hands_puts_the_shield_aside():
    orc = {"weapons": ["dagger", "maul"], "armor": ["shield"]}
    assert play("attack", {"attack": [1]}, orc=orc, target={}, weapon="maul")["orc"]["derived"]["damage_reduction"] == 0


def test_damage_reduced_to_0_costs_1_quality_on_a_1():
    worn, spared = struck(["light"], 2, 1), struck(["light"], 2, 2)
    assert (worn["wear"], qualities(worn)) == ({"piece": "light", "quality": 2, "broke": False}, [2])
    assert ("wear" in spared, qualities(spared)) == (False, [3])


def test_a_critical_hit_rolls_for_wear_after_reduction():
    reply = play("defend", {"attack": [20], "damage": [4], "wear": [1]}, orc={"armor": ["improvised"]}, attacker={})
    assert having(reply, "taken", "wear") == (3, {"piece": "improvised", "quality": 0, "broke": True})
    assert qualities(struck(["light"], 4, 1, critical=True)) == [2]


def test_a_critical_that_is_reduced_to_0_is_one_roll():
    assert qualities(struck(["light"], 2, 1, critical=True)) == [2]


@pytest.mark.parametrize(
    "blow",
    [
        {"armor": ["light"], "amount": 3},
        {"armor": ["light"], "amount": 0, "critical": True},
        {"armor": ["light"], "amount": 2, "critical": True, "ignore_armor": True},
        {"armor": [], "amount": 2, "critical": True},
        {"armor": [broken("light")], "amount": 2, "critical": True},
        {"armor": ["shield"], "amount": 1, "critical": True, "weapons": ["maul"]},
    ],
    ids=["some got through", "no damage", "armor ignored", "no armor", "broken", "shield set aside"],
)
def test_nothing_else_rolls_for_wear(blow):
    assert struck(**blow)["rolls"] == []


def test_damage_may_ignore_armor():
    assert struck(FULL, 4, ignore_armor=True)["taken"] == 4


def test_wear_falls_on_the_protecting_piece_of_highest_quality_and_the_first_listed_on_a_tie():
    assert qualities(struck(FULL, 1, 1)) == [1, 4, 1]
    assert qualities(struck(["helmet", "improvised", "shield"], 1, 1)) == [0, 1, 1]
    assert qualities(struck([{"id": "shield", "quality": 9}, "light"], 1, 1, weapons=["maul"])) == [9, 2]


def test_the_caller_may_name_any_protecting_piece_to_wear():
    assert qualities(struck(FULL, 1, 1, wear="helmet")) == [1, 5, 0]
    dice = {"attack": [15], "damage": [1], "wear": [1]}
    assert qualities(play("defend", dice, orc={"armor": FULL}, attacker={}, wear="shield")) == [0, 5, 1]
    assert refused("damage", orc={"armor": ["light"]}, amount=1, wear="helmet") == "not_carried"
    assert refused("damage", orc={"armor": [broken("helmet")]}, amount=1, wear="helmet") == "not_protecting"


def test_a_broken_piece_stays_on_the_sheet_with_no_reduction_and_no_penalty():
    orc = sheet(armor=list(map(broken, FULL)))
    assert (ids(orc["armor"]), *having(orc["derived"], "damage_reduction", "speed")) == (FULL, 0, 40)
    assert play("save", {"save": [2]}, orc=orc, ability="sharp")["natural"] == 2


def test_a_broken_piece_is_dropped_or_replaced():
    orc = {"armor": [broken("heavy"), broken("shield")]}
    assert ids(grunt("gear", orc=orc, drop=["shield"], take=["light"])["orc"]["armor"]) == ["light"]


def test_wear_is_rolled_on_a_d6():
    [roll] = play("damage", {"wear": [6]}, orc={"armor": ["light"]}, amount=2)["rolls"]
    assert having(roll, "purpose", "sides") == ("wear", 6)


def test_a_piece_that_stops_nothing_never_wears():
    assert qualities(struck([{"name": "Cloak", "reduction": 0, "quality": 2}], 1, critical=True)) == [2]


@pytest.mark.parametrize("armor", [["helmet", "heavy"], [{"name": "Anvil", "reduction": 0, "heavy": True}]])
def test_heavy_armor_halves_speed_wherever_it_is_listed_and_whatever_it_stops(armor):
    assert sheet(armor=armor)["derived"]["speed"] == 20


def test_no_wear_is_reported_unless_a_piece_wore():
    assert "wear" not in struck(["light"], 3)
    assert "wear" not in struck(["light"], 2, wear_die=2)
