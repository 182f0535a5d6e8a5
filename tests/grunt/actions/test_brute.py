"""The eight talents of The Brute."""

import pytest

from tests.support.table import having, play, refused

BREAKER = {"talents": ["breaker"]}
RETALIATOR = {"level": 3, "kills": 1, "talents": ["retaliation"]}
UNKILLABLE = {"strong": 3, "talents": ["unkillable"]}


def damage(faces, *talents, dice="2d6"):
    orc = {"weapons": [{"name": "Club", "damage": dice}], "talents": talents}
    return play("attack", {"attack": [15], "damage": faces}, orc=orc, target={})["damage"]


@pytest.mark.parametrize("task", ["lift", "bend", "break"])
def test_breaker_gives_advantage_on_strong_saves_to_lift_bend_or_break(task):
    assert play("save", {"save": [17, 4]}, orc=BREAKER, ability="strong", task=task)["natural"] == 4


@pytest.mark.parametrize(
    "save",
    [
        {"task": None},
        *({"task": task} for task in ("sneak", "skill", "talk", "magic")),
        {"ability": "sharp"},
        {"ability": "ego"},
        {"orc": {}},
        {"disadvantage": True},
    ],
)
def test_breaker_helps_no_other_save_and_disadvantage_cancels_it(save):
    assert (
        play("save", {"save": [17]}, **{"orc": BREAKER, "ability": "strong", "task": "lift", **save})["natural"] == 17
    )


def test_breaker_does_not_stack_with_advantage():
    assert play("save", {"save": [17, 4]}, orc=BREAKER, ability="strong", task="lift", advantage=True)["natural"] == 4


def test_only_an_orc_with_terror_can_force_a_morale_save():
    assert play("morale", {"morale": [4, 4]}, orc={"talents": ["terror"]}, target={})["flees"]
    assert refused("morale", orc=BREAKER, target={}) == "talent_needed"


@pytest.mark.parametrize("faces", [[5, 5], [6, 2, 3], [6, 6, 1, 2], [2, 6, 6, 6, 5]])
def test_with_exploding_damage_each_6_adds_a_die_that_can_explode_too(faces):
    assert damage(faces, "exploding_damage") == sum(faces)


@pytest.mark.parametrize(("dice", "face"), [("1d3", 3), ("1d8", 6), ("1d8", 8)])
def test_only_a_d6_explodes(dice, face):
    assert damage([face], "exploding_damage", dice=dice) == face


@pytest.mark.parametrize(("strong", "carried", "bonus"), [(3, 1, 1), (3, 3, 3), (3, 4, 3), (1, 2, 1)])
def test_arsenal_adds_1_for_each_weapon_carried_up_to_strong_once_a_roll(strong, carried, bonus):
    orc = {"strong": strong, "weapons": ["maul"] * carried, "talents": ["arsenal"]}
    assert play("attack", {"attack": [15], "damage": [2, 2, 2]}, orc=orc, target={})["damage"] == 6 + bonus


@pytest.mark.parametrize(("weapons", "bonus"), [([], 0), (["unarmed"], 0), (["crooked_staff", "orcbow"], 2)])
def test_arsenal_counts_staffs_and_bows_but_not_fists(weapons, bonus):
    orc = {"strong": 5, "weapons": weapons, "talents": ["arsenal"]}
    assert play("attack", {"attack": [15], "damage": [2]}, orc=orc, target={}, weapon="unarmed")["damage"] == 2 + bonus


@pytest.mark.parametrize("dice", [{"attack": [2]}, {"attack": [15], "damage": [1]}], ids=["miss", "hit"])
def test_retaliation_deals_the_orcs_level_to_every_attacker(dice):
    reply = play("defend", dice, orc=RETALIATOR, attacker={"hp": 4})
    assert (reply["retaliation"], reply["attacker"]["hp"], reply["orc"]["kills"]) == (3, 1, 1)


@pytest.mark.parametrize(("ally", "kills"), [(False, 2), (True, 1)])
def test_retaliation_can_kill_even_as_the_blow_drops_the_orc(ally, kills):
    reply = play("defend", {"attack": [15]}, orc=RETALIATOR, attacker={"hp": 3, "damage": 99, "ally": ally})
    assert (reply["attacker"]["hp"], *having(reply["orc"], "hp", "kills")) == (0, 0, kills)


@pytest.mark.parametrize("amount", [5, 999])
@pytest.mark.parametrize(("natural", "hp"), [(12, 1), (13, 0)])
def test_unkillable_turns_any_fall_to_0_into_1_on_a_strong_save(amount, natural, hp):
    trap = play("damage", {"save": [natural]}, orc=UNKILLABLE, amount=amount)
    blow = play("defend", {"attack": [15], "save": [natural]}, orc=UNKILLABLE, attacker={"damage": amount})
    for reply in (trap, blow):
        assert (reply["orc"]["hp"], *having(reply, "cheated_death", "taken")) == (hp, bool(hp), amount)


def test_unkillable_works_every_time_and_breaker_does_not_help_it():
    orc = {"talents": ["unkillable", "breaker"]}
    for _ in range(3):
        orc = play("damage", {"save": [1]}, orc=orc, amount=9)["orc"]
        assert orc["hp"] == 1


@pytest.mark.parametrize(("hp", "amount", "left"), [(5, 4, 1), (0, 4, 0), (1, 0, 1)])
def test_unkillable_rolls_only_for_a_fall_from_above_0_to_0(hp, amount, left):
    reply = play("damage", orc=UNKILLABLE | {"hp": hp}, amount=amount)
    assert (reply["orc"]["hp"], reply["cheated_death"]) == (left, False)


@pytest.mark.parametrize(
    ("talents", "dice", "feet"),
    [
        (["knockback"], {"attack": [9], "damage": [1]}, 10),
        (["knockback"], {"attack": [8]}, 0),
        ([], {"attack": [9], "damage": [1]}, 0),
    ],
)
def test_knockback_is_10_ft_on_every_attack_that_lands(talents, dice, feet):
    assert play("attack", dice, orc={"talents": talents}, target={})["knockback"] == feet


@pytest.mark.parametrize(("faces", "total"), [([2, 6], 8), ([1, 3, 5], 8), ([1, 3, 1], 4), ([1, 1, 1, 4], 5)])
def test_reroll_ones_rerolls_each_die_once_and_the_new_face_stands(faces, total):
    assert damage(faces, "reroll_ones") == total


def test_reroll_ones_works_on_any_die():
    assert damage([1, 8], "reroll_ones", dice="1d8") == 8


@pytest.mark.parametrize(
    ("faces", "total"),
    [
        ([6, 2, 1, 4], 6 + 2 + 4),
        ([1, 2, 6, 3], 2 + 6 + 3),
        ([1, 2, 6, 1, 1], 2 + 6 + 1),
        ([1, 6, 1, 5], 6 + 1 + 5),  # the third face is the reroll, so it stands
        ([6, 1, 1, 5, 2], 6 + 5 + 2),  # the third face is the explosion, so it is rerolled
    ],
)
def test_explosion_dice_reroll_and_a_rerolled_6_explodes(faces, total):
    assert damage(faces, "reroll_ones", "exploding_damage") == total


def test_damage_talents_do_nothing_for_the_damage_that_the_orc_takes():
    orc = {"weapons": ["axe"], "talents": ["exploding_damage", "reroll_ones", "arsenal"]}
    assert play("defend", {"attack": [15], "damage": [6, 1]}, orc=orc, attacker={"damage": "2d6"})["damage"] == 7
