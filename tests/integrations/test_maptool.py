import html
import json

import pytest

from tests.integrations import maptool
from tests.integrations.common import GROK, WOUND, fetch, recipe


def click(address, token, choice=None, edits=None):
    return maptool.run(recipe("maptool.txt", address, edits), token, choice)


def test_a_token_becomes_an_orc_and_fights_one_foe_after_another(table):
    table.load(GROK, WOUND, WOUND, WOUND, WOUND)
    token = {}
    chat = [click(table.url, token, choice) for choice in (None, "guard", "guard", "guard", "knight")]
    assert chat == [f"<span>{call.reply['summary']}</span>" for call in table.calls]
    assert [call.reply["target"]["hp"] for call in table.calls[1:]] == [4 - 3, 0, 4 - 3, 16 - 3]
    assert json.loads(token["warband"])["orc"]["kills"] == 1


def test_cancel_attacks_nobody(table):
    with pytest.raises(maptool.Stopped):
        click(table.url, {"warband": '{"orc": {"strong": 3}}'}, choice=None)
    assert table.calls == []


def test_over_https_the_token_gets_its_portrait(table, monkeypatch):
    monkeypatch.setattr(maptool, "fetch", lambda address, body: fetch(address.replace("https:", "http:"), body))
    token = {}
    click(table.url.replace("http:", "https:"), token)
    portrait = fetch(token["image"].replace("https:", "http:"))
    assert portrait == fetch(f"{table.url}/v1/grunt/portrait.png?seed=table&shape=round")


def test_a_name_is_neither_html_nor_macro_code(table):
    name = "[r: 1d6] {2+2} &lt;b&gt;"
    table.load({"name": name})
    chat = click(table.url, {})
    assert name in html.unescape(chat)
    assert not {"[", "{"} & set(chat)


def test_errors_are_told_in_words(table, nobody, bad_gateway):
    for address, words in (
        (table.url, "Did you mean 'level'"),
        (nobody, f"could not reach {nobody}: java.net.ConnectException: Failed to connect to /&#91;"),
        (bad_gateway, "answered 502"),
    ):
        token = {}
        with pytest.raises(maptool.Stopped, match=words):
            click(address, token, edits={'"level"': '"levl"'})
        assert token == {}
