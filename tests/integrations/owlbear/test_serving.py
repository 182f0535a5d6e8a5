"""How the extension is served."""

import json

from playwright.sync_api import expect

from service.api import owlbear as serving
from tests.integrations.common import fetch


def test_unbuilt_it_says_what_to_run(client, monkeypatch, tmp_path):
    monkeypatch.setattr(serving, "BUILT", tmp_path / "absent")
    for path in ("/owlbear/manifest.json", "/owlbear/", "/owlbear/popover.js"):
        reply = client.get(path)
        assert reply.status_code == 404
        assert "`make owlbear`" in reply.json["detail"]


def test_the_manifest_s_paths_start_at_the_origin_and_carry_the_prefix(warband):
    manifest = json.loads(fetch(f"{warband}/owlbear/manifest.json")[2])
    paths = [manifest["icon"], manifest["background_url"], manifest["action"]["icon"], manifest["action"]["popover"]]
    replies = [fetch(warband.removesuffix("/orcs") + path) for path in paths]
    assert [(status, kind.split(";")[0]) for status, kind, _ in replies] == [
        (200, "image/svg+xml"),
        (200, "text/html"),
    ] * 2


def test_it_serves_only_what_was_built(client, monkeypatch, built):
    monkeypatch.setattr(serving, "BUILT", built)
    assert "@owlbear-rodeo/sdk" in client.get("/owlbear/licenses.txt").text
    for path in ("/owlbear/main.js", "/owlbear/..", "/owlbear/..%2fapi%2fapp.py"):
        assert client.get(path).status_code == 404


def test_outside_owlbear_the_page_says_how_to_install_it(page, warband):
    page.goto(f"{warband}/owlbear")
    expect(page.locator("code")).to_have_text(f"{warband}/owlbear/manifest.json")
