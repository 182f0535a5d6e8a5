import json
import os
import subprocess
from types import SimpleNamespace

import pytest

from tests.integrations.common import GROK, HERE, WOUND, fetch, recipe
from tests.support.programs import need

ROLL = "Roll an orc"


@pytest.fixture(scope="module", autouse=True)
def _tools():
    need("curl")
    missing = subprocess.run([need("lua5.2"), "-e", "require 'dkjson'"]).returncode
    if missing and os.environ.get("REQUIRE_TOOLS") != "1":
        pytest.skip("Lua has no dkjson (Debian: lua-dkjson)")


def play(address, *clicks, objects=(), edits=None):
    game = {"script": recipe("tabletop-simulator.lua", address, edits), "objects": objects, "clicks": clicks}
    found = subprocess.check_output([need("lua5.2"), HERE / "tabletop.lua"], input=json.dumps(game).encode())
    return SimpleNamespace(**json.loads(found))


def test_an_orc_lands_where_the_table_was_clicked(table):
    table.load(GROK)
    after = play(table.url, ROLL)
    [tile], [rolled] = after.objects, table.calls
    assert (tile["type"], tile["position"], tile["name"]) == ("Custom_Tile", [3, 2, -2], "Grok")
    assert tile["description"] == "Level 0, 5/5 HP, Defense 10, kills 0"
    assert fetch(tile["custom"]["image"]) == fetch(
        f"{table.url}/v1/grunt/portrait.png?seed=table&weapon=battleaxe&armor=none"
    )
    assert after.chat == [rolled.reply["summary"]]


@pytest.mark.parametrize("level", [0, 30])
def test_an_orc_survives_the_games_json(table, level):
    after = play(table.url, ROLL, "Attack knight", edits={"level = 0": f"level = {level}"})
    rolled, attacked = table.calls
    assert rolled.reply["orc"]["level"] == level
    assert attacked.sent == {"orc": rolled.reply["orc"], "target": "knight"}
    assert after.alerts == []


def test_a_fight_goes_on_after_a_save_and_a_dead_foe_is_replaced(table):
    table.load(GROK, WOUND, WOUND, WOUND, WOUND)
    saved = play(table.url, ROLL, "Attack guard").objects
    [tile] = play(table.url, "Attack guard", "Attack guard", "Attack knight", objects=saved).objects
    assert [call.reply["target"]["hp"] for call in table.calls[1:]] == [4 - 3, 0, 4 - 3, 16 - 3]
    assert tile["description"].endswith("kills 1")


def test_a_name_is_no_bbcode(table):
    table.load({"name": "[ff0000][b]Grök"})
    after = play(table.url, ROLL)
    [tile] = after.objects
    assert tile["name"] == "(ff0000)(b)Grök"
    assert after.chat[0].startswith("(ff0000)(b)Grök")
    assert json.loads(tile["memo"])["orc"]["name"] == "[ff0000][b]Grök"


@pytest.mark.parametrize("name", ["Гром", "Grok’s", "Gruś Ŝa", 'The "Axe" \\ 斧 🪓'])
def test_a_name_in_any_script_is_pinned_saved_and_shown_whole(table, name):
    pins = {"level = 0": f"name = [[{name}]]"}
    saved = play(table.url, ROLL, edits=pins).objects
    [tile] = play(table.url, "Attack guard", objects=saved).objects
    assert tile["name"] == json.loads(tile["memo"])["orc"]["name"] == name


def test_notes_keep_their_lines(table):
    orc = {"notes": "One\n\ttwo\x01"}
    play(table.url, "Attack guard", objects=[{"tag": "Orc", "memo": json.dumps({"orc": orc})}])
    assert table.calls[0].sent["orc"] == orc


def test_errors_are_told_in_words(table, nobody, bad_gateway):
    for address, words in ((table.url, "Did you mean 'level'?"), (nobody, "could not reach"), (bad_gateway, "502")):
        after = play(address, ROLL, edits={"level = 0": "levl = 0"})
        assert words in after.alerts[0]
        assert after.objects == after.chat == []
