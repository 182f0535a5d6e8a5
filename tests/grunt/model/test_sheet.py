"""The orc as input: its defaults, its ids and what follows from it."""

import csv

import pytest

from tests.support.client import grunt
from tests.support.printed import TOOLS
from tests.support.table import having, ids, refused, sheet


def test_every_field_of_an_orc_is_optional():
    orc = sheet(strong=3)
    assert having(orc, "level", "xp", "kills", "hp", "max_hp", "defense") == (0, 0, 0, 5, 5, 10)
    assert having(orc, "strong", "sharp", "ego") == (3, 1, 1)
    assert having(orc, "weapons", "armor", "tools", "idols", "talents") == ([], [], [], [], [])


@pytest.mark.parametrize(
    ("given", "hp", "max_hp"),
    [
        ({"level": 2}, 11, 11),
        ({"level": 2, "hp": 10}, 10, 11),
        ({"level": 2, "hp": 12}, 12, 12),
        ({"level": 2, "max_hp": 3}, 3, 3),
        ({"hp": 0}, 0, 5),
    ],
)
def test_max_hp_defaults_to_the_larger_of_hp_and_5_plus_3_a_level(given, hp, max_hp):
    assert having(sheet(**given), "hp", "max_hp") == (hp, max_hp)


def test_hp_may_not_be_above_max_hp():
    assert sheet(hp=6, max_hp=6)["hp"] == 6
    assert refused("sheet", orc={"hp": 7, "max_hp": 6}) == "hp_above_max"


@pytest.mark.parametrize(
    ("level", "curve", "xp", "kills"),
    [(0, "flat", 0, 0), (1, "flat", 0, 1), (4, "flat", 3000, 1), (4, "rising", 6000, 1)],
)
def test_xp_and_kills_default_to_the_least_that_the_level_needs(level, curve, xp, kills):
    assert having(grunt("sheet", orc={"level": level}, rules={"xp_curve": curve})["orc"], "xp", "kills") == (xp, kills)


def test_derived_is_ignored_and_worked_out_afresh():
    lies = {"speed": 400, "down": True, "ability_defense": {"strong": 30}}
    orc = sheet(name="Grok", surname="Guardsplitter", level=1, strong=3, ego=2, armor=["light"], derived=lies)
    assert orc["derived"] == {
        "label": "Grok Guardsplitter",
        "ability_defense": {"strong": 13, "sharp": 11, "ego": 12},
        "defense": 10,
        "next_level_xp": 1000,
        "speed": 40,
        "damage_reduction": 2,
        "over_limit": [],
        "can_level_up": False,
        "down": False,
    }


@pytest.mark.parametrize(
    ("looks", "label"), [({"face": "Lopsided"}, "the Lopsided orc"), ({"hair": "Bald"}, "the orc")]
)
def test_a_nameless_orc_is_known_by_its_face(looks, label):
    assert sheet(looks=looks)["derived"]["label"] == label


@pytest.mark.parametrize(
    ("call", "body"),
    [
        ("sheet", {}),
        ("level-up", {}),
        ("attack", {"target": "guard"}),
        ("group-attack", {"group": ["peasant"]}),
        ("defend", {"attacker": "guard"}),
        ("damage", {"amount": 1}),
        ("save", {"ability": "ego"}),
        ("idol", {}),
        ("morale", {"target": "guard"}),
        ("gear", {"take": ["net"]}),
    ],
)
def test_every_call_returns_the_orc_with_its_ref_and_notes_untouched(call, body):
    own = {"ref": " token-17 ", "notes": "<b>3 ears</b>\n  1 scar"}
    orc = grunt(call, orc={"kills": 1, "idols": ["dillo_jerky"], "talents": ["terror"], **own}, **body)["orc"]
    assert own.items() <= orc.items()
    assert sheet(**orc) == orc


@pytest.mark.parametrize(
    ("id", "damage", "hands", "range", "cleave", "source"),
    [
        ("battleaxe", "2d6", 1, 5, True, "grunt"),
        ("crooked_staff", "1d3", 1, 5, False, "grunt"),
        ("sword", "2d6", 1, 5, False, "house"),
        ("maul", "3d6", 2, 5, False, "house"),
        ("dagger", "1d6", 1, 5, False, "house"),
        ("orcbow", "2d6", 2, 120, False, "house"),
        ("unarmed", "1d3", 1, 5, False, "house"),
    ],
)
def test_a_weapon_has_its_printed_stats_or_else_house_ones(id, damage, hands, range, cleave, source):
    [weapon] = sheet(weapons=[id])["weapons"]
    assert having(weapon, "damage", "hands", "range", "cleave", "source") == (damage, hands, range, cleave, source)
    assert weapon["description"]


@pytest.mark.parametrize("spelling", ["axe", "AXE", "Battleaxe"])
def test_the_axe_is_the_battleaxe(spelling):
    assert ids(sheet(weapons=[spelling])["weapons"]) == ["battleaxe"]


def test_ids_match_in_any_case_and_spacing_and_by_display_name():
    orc = sheet(weapons=["Crooked-Staff"], tools=["BEAR TRAP", "20' Chain"], idols=["'Dillo Jerky"])
    assert ids(orc["weapons"] + orc["tools"] + orc["idols"]) == ["crooked_staff", "bear_trap", "chain", "dillo_jerky"]


def test_tools_have_a_description_and_no_mechanics():
    tools = sheet(tools=TOOLS)["tools"]
    assert ids(tools) == TOOLS
    assert all(tool.keys() == {"id", "name", "source", "description"} for tool in tools)


def test_an_orc_wields_the_first_weapon_listed_unless_it_says_otherwise():
    assert sheet(weapons=["dagger", "maul"])["wielding"] == "dagger"
    assert sheet(weapons=["dagger", "maul"], wielding="maul")["wielding"] == "maul"
    assert refused("sheet", orc={"weapons": ["dagger"], "wielding": "maul"}) == "not_carried"


def test_every_sheet_shows_the_defense_that_foes_need(client):
    slippery = {"orc": {"talents": ["slippery"]}}
    reply = client.post("/v1/grunt/sheet", json=slippery).json
    assert (reply["orc"]["defense"], reply["orc"]["derived"]["defense"]) == (10, 12)
    assert "Defense 12" in reply["summary"]
    assert "12, armor stops" in client.post("/v1/grunt/sheet?format=text", json=slippery).text
    veteran = "/v1/grunt/warband?seed=1&count=1&level=30&path=sneak"
    orc = client.get(veteran).json["members"][0]["orc"]
    [row] = csv.DictReader(client.get(veteran + "&format=csv").text.splitlines())
    assert int(row["defense"]) == orc["defense"] + 2


@pytest.mark.parametrize(("level", "needed"), [(0, None), (1, 1000), (29, 29_000), (30, None)])
def test_a_sheet_says_what_the_next_level_needs(level, needed):
    assert sheet(level=level)["derived"].get("next_level_xp") == needed
