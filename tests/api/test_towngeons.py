"""The calls around a Towngeon: its links, its refusals and its page."""

import re
from html.parser import HTMLParser

import pytest

from service import create_app
from service.settings import Settings
from tests.support.client import get, grunt, refusal, send

PATH = "/v1/grunt/towngeon"
BAND = [{"name": "Grok", "level": 2, "xp": 1700, "weapons": ["axe"]}, {"level": 3, "xp": 2000}]


def test_self_gives_the_same_reply_with_the_rolled_kind_and_the_house_rules():
    reply = get(PATH, count=2, trials=20, natural_20_hits="true")
    assert get(reply["links"]["self"]) == reply
    assert reply["towngeon"]["places"][0]["encounter"]["rules"]["natural_20_hits"] is True


def test_self_after_posted_orcs_gives_the_same_key_and_garrisons():
    reply = grunt("towngeon", orcs=BAND, seed="posted & more", trials=20)
    posted, again = reply["towngeon"], get(reply["links"]["self"])["towngeon"]
    assert {name for name in posted if posted[name] != again.get(name)} <= {"odds", "raiders", "difficulty"}
    assert posted["raiders"] == {"count": 2, "level": 3, "posted": True}
    assert posted["captives"][0]["orc"]["xp"] == 2000


def test_the_aftermath_names_the_town_that_its_link_gives():
    reply = get(PATH, seed="first", count=1, trials=1)
    after, following = reply["towngeon"]["aftermath"], get(reply["links"]["next"] + "&trials=1")["towngeon"]
    assert (after["name"], after["kind"], after["seed"]) == (following["name"], following["kind"], following["seed"])


def test_links_work_under_a_path_prefix():
    client = create_app(Settings(path_prefix="/orcs")).test_client()
    reply = client.get(f"/orcs{PATH}?seed=a/b&count=1&trials=1").json
    links = reply["links"] | {"captive": reply["towngeon"]["captives"][0]["link"]}
    for name, link in links.items():
        assert client.get(link + {"vtt": "&square=10", "next": "&trials=1"}.get(name, "")).status_code == 200, name


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"orcs": BAND, "count": 2}, "conflicting_options"),
        ({"orcs": BAND, "level": 2}, "conflicting_options"),
        ({"threat": 300, "difficulty": "easy"}, "conflicting_options"),
        ({"orcs": [{"hp": 0}]}, "orc_is_down"),
    ],
)
def test_refusals(body, code):
    assert refusal(PATH, **body)["code"] == code


@pytest.mark.parametrize("body", [{"count": 13}, {"orcs": [{}] * 13}, {"orcs": []}, {"kind": "city"}, {"threat": 1401}])
def test_limits(body):
    assert send(PATH, body).status_code == 422


def test_a_downed_orc_among_the_raiders_is_left_out_of_the_fighting():
    assert grunt("towngeon", orcs=[{"hp": 0}, *BAND], trials=5)["towngeon"]["odds"]["trials"] == 5


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.text += data


def test_the_page_is_the_posted_orcs_key_and_keeps_their_text_as_text():
    body = {"orcs": BAND, "seed": '"><script onload=x>', "trials": 10}
    town, response = grunt("towngeon", **body)["towngeon"], send(f"{PATH}?format=html", body)
    page = Tags(response.text)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "svg" in page.names
    assert not page.names & {"script", "onload", "src"}
    assert body["seed"] in page.text
    assert "for these 2 orcs" in page.text
    for place in town["places"]:
        assert place["read_aloud"] in page.text
    hps = [each["foe"]["hp"] for place in town["places"] for each in place.get("encounter", {}).get("foes", ())]
    assert sorted(map(int, re.findall(r'class="hp">(\d+)', response.text))) == sorted(hps)
