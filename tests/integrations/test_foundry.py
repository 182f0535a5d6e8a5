import html
import json
import re
import subprocess
from types import SimpleNamespace

import pytest

from tests.integrations.common import GROK, HERE, WOUND, fetch, recipe
from tests.support.programs import need

ORC, FOE = "flags.world.orc", "flags.world.foe"
SENTRY = {"name": "Sentry", "x": 600, "y": 500}
BEGIN = {}  # An attack is two calls, and the first rolls nothing.


def click(address, token=None, target=None, *others, version=14):
    macro = recipe("foundry.js", address)
    world = json.dumps({"macro": macro, "version": version, "token": token, "target": target, "others": others})
    return SimpleNamespace(
        **json.loads(subprocess.check_output([need("node"), HERE / "foundry.mjs"], input=world.encode()))
    )


def token_of(**orc):
    sheet = {"name": "Grok", "strong": 2, "weapons": ["battleaxe"], **orc}
    return {"name": "Token", "x": 500, "y": 500, ORC: json.dumps(sheet)}


def test_a_token_becomes_an_orc_with_its_portrait(table):
    table.load(GROK)
    after = click(table.url, {"name": "Token"})
    [rolled] = table.calls
    assert json.loads(after.token[ORC]) == rolled.reply["orc"]
    assert after.token["name"] == "Grok"
    assert fetch(after.token["texture.src"]) == fetch(
        f"{table.url}/v1/grunt/portrait.png?seed=table&weapon=battleaxe&armor=none&shape=round"
    )
    assert [html.unescape(message["content"]) for message in after.chat] == [rolled.reply["summary"]]


def test_wounds_and_kills_carry_from_one_attack_to_the_next(table):
    table.load(BEGIN, WOUND, BEGIN, WOUND)
    first = click(table.url, token_of(), SENTRY)
    assert json.loads(first.target[FOE])["hp"] == 4 - 3
    second = click(table.url, first.token, first.target)
    assert json.loads(second.target[FOE])["hp"] == 0
    assert json.loads(second.token[ORC])["kills"] == 1
    assert first.notices == second.notices == []


def test_a_surname_earned_goes_on_the_token(table):
    table.load(BEGIN, {"dice": {"attack": [20]}})
    after = click(table.url, token_of(), SENTRY)
    assert after.token["name"] == f"Grok {json.loads(after.token[ORC])['surname']}"


def test_a_foe_hurts_the_orc_that_it_targets(table):
    table.load(BEGIN, {"dice": {"attack": [19], "damage": [4]}})
    after = click(table.url, SENTRY, token_of(hp=6, max_hp=6))
    assert json.loads(after.target[ORC])["hp"] == 6 - 4
    assert ORC not in after.token


def test_a_foe_with_no_target_follows_the_house_tactics(table):
    table.load(BEGIN, {"dice": {"attack": [19], "damage": [4]}})
    wounded = SENTRY | {"x": 900, FOE: json.dumps({"id": "guard", "hp": 1})}
    after = click(table.url, wounded, None, token_of(hp=6, max_hp=6))
    assert after.token["x"] == 600
    assert json.loads(after.others[0][ORC])["hp"] == 6 - 4


def test_an_axe_cleaves_into_the_hostile_token_beside_it_and_no_other(table):
    table.load(BEGIN, {"dice": {"attack": [15], "damage": [6, 6], "cleave": [2]}})
    near = SENTRY | {"y": 600}
    spared = [SENTRY | {"y": 400, "disposition": 0}, SENTRY | {"x": 400, "hidden": True}, SENTRY | {"x": 2000}]
    after = click(table.url, token_of(), SENTRY, *spared, near)
    assert json.loads(after.target[FOE])["hp"] == 0
    assert json.loads(after.others[-1][FOE])["hp"] == 4 - 2
    assert after.others[:-1] == spared


def test_an_attacker_walks_into_reach_or_is_told_that_it_cannot(table):
    table.load(BEGIN, WOUND)
    assert click(table.url, token_of(), SENTRY | {"x": 900}).token["x"] == 800
    [[_, message]] = click(table.url, token_of(), SENTRY | {"x": 3500}).notices
    assert message.startswith("Token is 150 ft from Sentry")


@pytest.mark.parametrize("version", [13, 14])
def test_chat_keeps_to_the_chosen_mode_with_nothing_deprecated(table, version):
    after = click(table.url, token_of(), SENTRY, version=version)
    assert ([message["whisper"] for message in after.chat], after.notices) == ([["GM"]], [])


def test_every_die_is_a_foundry_die_marked_as_it_fell(table):
    advantaged = [{"do": "attack", "actor": "o1", "target": "f1", "advantage": True}]
    table.load(BEGIN, {"actions": advantaged, "dice": {"attack": [4, 17], "damage": [1, 6, 3, 2]}})
    talent = {"name": "Fury", "effects": [{"kind": "reroll_ones"}, {"kind": "explode"}]}
    orc = token_of(weapons=[{"id": "battleaxe", "damage": "2d6-1"}], talents=[talent])
    [message] = click(table.url, orc, SENTRY).chat
    attack, damage = message["rolls"]

    def marks(roll):
        return [(die.pop("result"), *(mark for mark in die if die[mark])) for die in roll["terms"][0]["results"]]

    assert marks(attack) == [(4, "discarded"), (17, "active")]
    assert marks(damage) == [(1, "rerolled"), (6, "active", "exploded"), (3, "active"), (2, "active")]
    assert [roll["terms"][0]["modifiers"] for roll in (attack, damage)] == [["kh1"], ["r1", "x"]]
    for roll, formula, total in ((attack, "2d20kh1+2", 19), (damage, "2d6r1x-1", 10)):
        assert roll["worked"] == {"formula": formula, "total": total}
        assert (roll["formula"], roll["total"]) == (formula, total)


def test_a_player_who_does_not_own_the_target_is_told_so(table):
    table.load(BEGIN, WOUND)
    after = click(table.url, token_of(), SENTRY | {"owned": False})
    assert len(after.chat) == 1
    assert after.notices == [["warn", "You do not own Sentry, so the GM must note what befell it."]]


def test_a_name_stays_text(table):
    name = "[[1d6]] @UUID[Actor.a] &lt;b&gt; https://a.example"
    [message] = click(table.url, token_of(), SENTRY | {"name": name}).chat
    shown = html.unescape(message["flavor"])
    assert name in shown.replace("\u200b", "")
    assert not re.search(r"\[\[|@\w+\[|https?://", shown)  # what Foundry's enrichers look for


@pytest.mark.parametrize(
    ("token", "target", "words"),
    [
        (None, None, "Select a token"),
        (token_of(), None, "Target a token"),
        (token_of(), token_of(), "Target a token of the other side"),
        (token_of(hp=-1), SENTRY, "/orcs/0/orc/hp: Must"),
    ],
)
def test_a_mistake_is_told_in_words(table, token, target, words):
    after = click(table.url, token, target)
    [[level, message]] = after.notices
    assert (level, after.chat, after.token) == ("error", [], token)
    assert message.startswith(words)


def test_so_is_a_service_that_is_down(nobody, bad_gateway):
    assert "It may be down, or Foundry may need local network access" in click(nobody, {"name": "Token"}).notices[0][1]
    assert "answered 502" in click(bad_gateway, {"name": "Token"}).notices[0][1]
