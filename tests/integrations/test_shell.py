import json
import re
import shlex

import pytest

from tests.integrations.common import EXAMPLES, GROK, WOUND


@pytest.fixture
def call(sh):
    return lambda call, fields=None, **settings: sh("orc.sh", "my orc.json", call, json.dumps(fields or {}), **settings)


@pytest.fixture
def file(call, tmp_path):
    assert call("orc", GROK | {"seed": "grok"}).returncode == 0
    return tmp_path / "my orc.json"


def test_the_file_follows_the_orc_through_its_career(call, file):
    assert "for 3 damage" in call("attack", {"target": "peasant", **WOUND}).stdout
    call("level-up", {"choices": ["hp", "strong", "ego"]})
    call("xp", {"deeds": [150]})
    call("damage", {"amount": 2})
    orc = json.loads(file.read_text())
    assert (orc["kills"], orc["level"], orc["xp"], orc["strong"], orc["max_hp"] - orc["hp"]) == (1, 1, 150, 3, 2)
    assert re.search(r"^Strong +\+3", call("sheet").stdout, re.MULTILINE)


def test_other_orcs_join_it_and_never_replace_it(call, file):
    call("xp", {"orcs": [{"name": "Snag"}], "deeds": [150]})
    orc = json.loads(file.read_text())
    assert (orc["name"], orc["xp"]) == ("Grok", 150)


def test_a_foe_keeps_its_wounds_until_it_dies(call, file):
    blow = {"dice": {"attack": [19], "damage": [3, 3]}, "orc": {"weapons": ["sword"]}}
    told = [call("attack", blow | target).stdout for target in ({"target": "knight"}, {}, *[{"target": "knight"}] * 2)]
    assert [re.search(r"leaving \d+|killing", each)[0] for each in told] == [
        "leaving 10",
        "leaving 4",
        "killing",
        "leaving 10",
    ]


def test_it_runs_an_encounter_and_the_file_follows(call, file):
    assert "in no fight" in call("act", 1).stderr
    assert re.search(r"^1\. Grok: Attack Guard .*%\)$", call("encounter", {"foes": ["guard"]}).stdout, re.MULTILINE)
    assert "no option 99" in call("act", 99).stderr
    call("damage", {"amount": 1})
    assert "the foes to act" in call("act", {"actions": [{"do": "end"}]}).stdout
    assert "Guard waits" in call("act", {"do": "end", "actor": "f1"}).stdout
    call("act", [{"do": "harm", "targets": ["o1"], "amount": 1}])
    assert json.loads(file.read_text())["hp"] == 3
    assert "Guard with the" in call("act", 1).stdout


def test_odds_leave_the_file_alone(call, file):
    before = file.read_text()
    assert "55%" in call("attack/odds", {"target": "guard"}).stdout  # 10 or more on the d20
    assert file.read_text() == before


@pytest.mark.parametrize(
    ("name", "fields", "words"),
    [
        ("orc", {}, ["already exists"]),
        ("attack", {"target": "gard", "distance": -1}, ["/target: Unknown value 'gard'", "/distance: Must be"]),
        ("attack", {"target": "guard", "weapon": "spoon"}, ["409", "spoon"]),
    ],
)
def test_a_refusal_is_told_in_words_and_changes_nothing(call, file, name, fields, words):
    before = file.read_text()
    result = call(name, fields)
    assert (result.returncode, result.stdout, file.read_text()) == (1, "", before)
    assert all(each in result.stderr for each in words)


def test_so_is_a_service_that_is_down(call, nobody, bad_gateway, tmp_path):
    for address, words in ((nobody, "curl: (7)"), (bad_gateway, "502")):
        result = call("orc", WARBAND=address)
        [line] = result.stderr.splitlines()
        assert (result.returncode, words in line, list(tmp_path.iterdir())) == (1, True, [])


def test_a_name_stays_text(call):
    name = """$(echo no) `echo no` %s \\n "Grök's" *"""
    assert call("orc", {"name": name}).stdout.startswith(name)
    assert name in call("sheet").stdout


@pytest.mark.parametrize("page", ["README.md", "orc.sh"])
def test_the_examples_of_its_use_work(sh, page):
    commands = re.findall(r"^[# ]*sh (orc\.sh .*)", (EXAMPLES / page).read_text("utf-8"), re.MULTILINE)
    assert commands
    for command in commands:
        result = sh(*shlex.split(command, comments=True))
        assert (result.returncode, result.stderr) == (0, ""), command
