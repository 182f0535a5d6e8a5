"""Talents and paths of the caller's own."""

import pytest

from tests.grunt.odds.sheets import armed, gift
from tests.support.client import get, grunt, refusal, send

KINDS = {row["id"]: row.get("takes", []) for row in get("/v1/grunt/tables/effects")["rows"]}
CATALOGUE = [row for path in ("brute", "sneak", "dark") for row in get(f"/v1/grunt/tables/{path}")["rows"]]
SETTINGS = {"amount": 2, "per": "level", "when": "melee", "ability": "ego", "tasks": ["talk", "lift"]}
SHEET = {"level": 2, "hp": 3, "sharp": 2, "ego": 3, "tools": ["net"], "idols": ["dillo_jerky"]}

STRIKE = ("attack", {"target": {"defense": 0, "hp": 2}, "dice": {"attack": [10], "damage": [1, 6, 2]}})
BLOW = ("defend", {"attacker": {"hp": 9, "damage": 5}, "dice": {"attack": [20], "save": [1]}})
RITE = ("idol", {"dice": {"idol": [2, 2, 2]}})


def full(kind):
    """With every setting that it takes: at level 2, an amount of 2 per level is 4."""
    return gift(kind, **{setting: SETTINGS[setting] for setting in KINDS[kind]})


# For each kind: a call, what to read in its reply, and that without the effect and with it.
DOES = {
    "attack_bonus": (STRIKE, lambda reply: reply["total"], 11, 15),
    "attack_with": (STRIKE, lambda reply: reply["total"], 11, 13),
    "clean_shot": (
        ("attack", {"weapon": "orcbow", "target": "guard", "close": ["guard"]}),
        lambda reply: reply["needed"],
        15,
        12,
    ),
    "damage_bonus": (STRIKE, lambda reply: reply["damage"], 7, 11),
    "explode": (STRIKE, lambda reply: reply["damage"], 7, 9),
    "reroll_ones": (STRIKE, lambda reply: reply["damage"], 7, 8),
    "knockback": (STRIKE, lambda reply: reply["knockback"], 0, 2),
    "heal_on_kill": (STRIKE, lambda reply: reply["orc"]["hp"], 3, 7),
    "defense_bonus": (BLOW, lambda reply: reply["needed"], 10, 14),
    "damage_reduction": (BLOW, lambda reply: reply["taken"], 5, 1),
    "retaliate": (BLOW, lambda reply: reply["attacker"]["hp"], 9, 5),
    "cheat_death": (BLOW, lambda reply: reply["orc"]["hp"], 0, 1),
    "speed": (("sheet", {}), lambda reply: reply["orc"]["derived"]["speed"], 40, 42),
    "save_advantage": (
        ("save", {"ability": "ego", "task": "talk", "dice": {"save": [20, 1]}}),
        lambda reply: reply["natural"],
        20,
        1,
    ),
    "force_morale": (("morale", {"target": "guard"}), lambda reply: reply.get("code"), "talent_needed", None),
    "idol_dice": (("idol", {}), lambda reply: len(reply["rolls"][0]["faces"]), 3, 5),
    "idol_bonus": (RITE, lambda reply: reply["success"], False, True),
    "less_weird": (RITE, lambda reply: reply["weirdness"], 2, 0),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_effect_survives_the_round_trip_and_works(kind):
    (call, body), read, without, with_it = DOES[kind]
    plain = {**SHEET, "weapons": ["sword", "orcbow"]}
    gifted = grunt("sheet", orc={**plain, "talents": [full(kind)]})["orc"]
    assert gifted["talents"] == [{**full(kind), "id": f"gift_of_{kind}", "source": "custom"}]
    assert grunt("sheet", orc=gifted)["orc"] == gifted
    assert [read(send(f"/v1/grunt/{call}", {"orc": orc, **body}).json) for orc in (plain, gifted)] == [without, with_it]


@pytest.mark.parametrize("row", [row for row in CATALOGUE if row["effects"]], ids=lambda row: row["id"])
def test_a_copy_of_a_catalogue_talent_fights_just_like_it(row):
    copy = {"name": "Copy", "effects": row["effects"]}
    warbands = [[armed("1d6", talent, range=feet, **SHEET) for feet in (5, 60)] for talent in (row["id"], copy)]
    original, copied = (grunt("fight", orcs=orcs, foes=["guard"] * 2 + ["soldier"], seed=1) for orcs in warbands)
    assert original["rounds"] == copied["rounds"]


def test_homebrew_counts_in_the_odds():
    orc = {"level": 2, "armor": ["light"], "talents": [gift("damage_reduction", per="level")]}
    odds = grunt("defend/odds", orc=orc, attacker={"attack": 100})
    assert odds["taken"]["mean_fraction"] == "1/2"  # only a 5 and a 6 get past 4


def test_like_effects_add_up_but_one_talent_counts_once():
    swift = gift("speed", amount=5)
    orc = {"talents": [swift, swift, "wolf_stride", {**swift, "name": "Swifter"}]}
    assert grunt("sheet", orc=orc)["orc"]["derived"]["speed"] == 40 + 5 + 20 + 5


def test_a_talent_in_words_inherits_nothing_from_its_namesake():
    words = {"name": "Wolf Stride", "source": "custom", "description": "Howls a lot."}
    orc = grunt("sheet", orc=grunt("sheet", orc={"talents": [words]})["orc"])["orc"]
    assert (orc["talents"], orc["derived"]["speed"]) == ([{**words, "id": "wolf_stride", "effects": []}], 40)


def test_a_homebrew_path_is_rolled_until_it_is_finished():
    path = {"name": "The Cook", "talents": [gift("heal_on_kill"), {"name": "Stew", "description": "Hot."}, "deadeye"]}
    choices = [{"path": path}, "hp", "hp"]
    orc = {"kills": 1, "xp": 9000}
    for faces in ([2], [2, 1], [1, 2, 3]):  # a talent already held is rerolled
        reply = grunt("level-up", orc=orc, choices=choices, dice={"war_path": faces}, dice_only=True, name="Grok")
        assert (reply["gains"][0]["choice"], reply["rolls"][0]["sides"]) == ("path", 3)
        orc = reply["orc"]
    assert [(each["id"], each["path"], each["source"]) for each in orc["talents"]] == [
        ("stew", "the_cook", "custom"),
        ("gift_of_heal_on_kill", "the_cook", "custom"),
        ("deadeye", "sneak", "house"),
    ]
    assert grunt("fight", orcs=[orc], foes=["guard"])["orcs"][0]["talents"] == orc["talents"]
    assert refusal("/v1/grunt/level-up", orc=orc, choices=choices)["code"] == "choice_not_allowed"


@pytest.mark.parametrize(
    ("effects", "status", "words"),
    [
        ([{"kind": "explodes"}], 422, "explode"),
        ([{"kind": "speed", "amount": 0}], 422, "amount"),
        ([{"kind": "speed", "amount": 100}], 422, "amount"),
        ([{"kind": "speed"}] * 5, 422, "effects"),
        ([{"kind": "speed", "per": "level"}], 409, "It takes: amount."),
        ([{"kind": "cheat_death", "amount": 2}], 409, "It takes no settings."),
        ([{"kind": "attack_with"}], 409, "ability"),
    ],
)
def test_the_set_of_effects_is_closed(effects, status, words):
    response = send("/v1/grunt/sheet", {"orc": {"talents": [{"name": "Odd", "effects": effects}]}})
    assert response.status_code == status
    assert words in response.text
