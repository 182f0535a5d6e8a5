"""The published tables, rulings and options."""

import pytest

from tests.support.client import get, post
from tests.support.printed import ARMOR, BRUTE, DEEDS, IDOLS, LOOKS, MODIFIERS, TOOLS, VIRTUES, WEAPONS
from tests.support.table import GRUNT, OLOG, having, ids, invalid, sheet

TABLES = {table["id"]: table for game in (GRUNT, OLOG) for table in get(game + "tables")["tables"]}
OPTIONS = {
    "xp_curve": ("grunt", ["flat", "rising"]),
    "war_path_limit": ("grunt", ["per_level", "once"]),
    "natural_20_hits": ("grunt", [False, True]),
    "group_hd": ("grunt", ["mean", "total"]),
    "check_ties": ("olog", [True, False]),
}
# Each topic on which the games are silent or ambiguous.
RULINGS = {
    (
        "grunt",
        "ruling",
    ): "nameless ability_defense mohawk open_choices holding_limits tools crooked_staff axe first_kill "
    "xp_curve shared_xp surname level_gains war_path_limit breaker terror exploding_damage arsenal retaliation "
    "unkillable knockback reroll_ones surprise attack_roll advantage range_bands strays cleave groups group_kills foes "
    "armor armor_penalties wear saves idols down",
    ("grunt", "house"): "house_weapons house_names house_surnames house_choices house_paths house_foes house_tactics",
    ("olog", "ruling"): "five_virtues modifiers erase reroll best_virtue check_ties derived_stats",
}


def rows(table):
    return TABLES[table]["rows"]


@pytest.mark.parametrize(
    ("table", "field", "printed"),
    [
        *((part, "name", entries) for part, entries in LOOKS.items()),
        ("starting_weapon", "id", WEAPONS),
        ("starting_armor", "name", ["None", "Improvised", "Light", "Heavy", "Shield or Helmet", "Your Choice"]),
        (
            "starting_misc",
            "name",
            ["Choose another Weapon", "20' Chain", "Man-Sized Net", "Random Idol", "Shovel", "Bear Trap"],
        ),
        ("brute", "id", BRUTE),
        ("virtues", "id", list(VIRTUES)),
        ("virtues", "name", list(VIRTUES.values())),
    ],
)
def test_a_printed_table_is_served_as_printed_with_its_faces(table, field, printed):
    assert TABLES[table]["die"] == f"d{len(printed)}"
    assert [having(row, "faces", field) for row in rows(table)] == [
        ([face], each) for face, each in enumerate(printed, 1)
    ]


def test_the_printed_numbers_are_served():
    assert {row["id"]: having(row, "reduction", "quality") for row in rows("armor")} == ARMOR
    assert {row["id"]: row["xp"] for row in rows("deeds")} == DEEDS
    assert {row["modifier"]: row["faces"] for row in rows("modifiers")} == MODIFIERS


@pytest.mark.parametrize(
    ("table", "listed", "entries"),
    [
        ("weapons", "weapons", [*WEAPONS, "war_flail", "greataxe", "javelin", "crossbow", "unarmed"]),
        ("armor", "armor", list(ARMOR)),
        ("tools", "tools", TOOLS),
        ("idols", "idols", IDOLS),
        ("brute", "talents", BRUTE),
    ],
)
def test_a_catalogue_holds_the_very_things_that_the_rules_use(table, listed, entries):
    assert ids(rows(table)) == entries
    for row in rows(table):
        assert sheet(**{listed: [row["id"]]})[listed] == [{key: row[key] for key in row.keys() - {"faces"}}]


def test_house_content_and_only_house_content_says_so():
    house = {"sneak", "dark", "foes", "choices", "effects", "name_start", "name_middle", "name_end"}
    house |= {"house_tools", "house_idols", "gear_effects", "gear_kinds", "conditions", "spells", "weird", "weirder"}
    for id, table in TABLES.items():
        source = "house" if id in house else "olog" if id in ("virtues", "modifiers") else "grunt"
        assert table["source"] == source
        assert {row["source"] for row in table["rows"]} == ({"grunt", "house"} if id == "weapons" else {source})


def test_the_house_foes_run_from_peasant_to_wizard():
    assert {"peasant", "guard", "knight", "wizard"} < set(ids(rows("foes")))
    assert [row["id"] for row in rows("foes") if row["rabble"]] == ["peasant"]


def test_each_grunt_table_is_also_served_alone():
    for table in get(GRUNT + "tables")["tables"]:
        assert table.items() <= get(GRUNT + "tables/" + table["id"]).items()


def test_every_ruling_is_published_once_with_its_reason():
    rulings = get("/v1/rulings")["rulings"]
    assert len(set(ids(rulings))) == len(rulings)
    assert all(each["ruling"] and each["reason"] for each in rulings)
    for kind, topics in RULINGS.items():
        assert set(topics.split()) <= {each["id"] for each in rulings if having(each, "game", "source") == kind}


def test_every_option_is_published_with_its_default_first():
    options = get("/v1/rulings")["options"]
    assert {option["id"]: having(option, "game", "values") for option in options} == OPTIONS
    assert all(option["default"] == option["values"][0] for option in options)


@pytest.mark.parametrize(
    ("game", "call", "body"),
    [("grunt", "save", {"orc": {}, "ability": "ego"}), ("grunt", "sheet", {"orc": {}}), ("olog", "orc", {})],
)
def test_a_call_accepts_all_of_its_own_games_options_and_none_of_the_others(game, call, body):
    path = f"/v1/{game}/"
    own = {id: values[1] for id, (owner, values) in OPTIONS.items() if owner == game}
    assert post(path + call, seed=1, rules=own, **body)["orc"] == post(path + call, seed=1, **body)["orc"]
    for id in OPTIONS.keys() - own.keys():
        assert invalid(call, game=path, rules={id: OPTIONS[id][1][0]}, **body) == [f"/rules/{id}"]
