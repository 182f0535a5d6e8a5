"""How the pages are served."""

import re
import shutil

from flask import request
from playwright.sync_api import expect

from service import create_app
from service.api import pages
from service.settings import Settings
from tests.support.live import free_port, serving
from tests.web.player import Player
from tests.web.test_docs import try_out

AS_BROWSER = {"Accept": "text/html"}


def test_the_pages_work_under_a_prefix_and_ask_no_other_host(page):
    asked, complaints = [], []
    page.on("request", lambda sent: asked.append(sent.url))
    page.on("console", lambda message: complaints.append(message.text))  # a 404, or a breach of the policy
    with serving(WARBAND_PATH_PREFIX="/orcs", WARBAND_PUBLIC_URL=f"http://127.0.0.1:{free_port()}") as url:
        player = Player(page, f"{url}/orcs")
        expect(page.locator(".orc img")).to_have_js_property("naturalWidth", 256)
        assert player.share().startswith(f"{url}/orcs#orc=")

        page.get_by_role("link", name="API docs").click()
        assert f"{url}/orcs/healthz" in try_out(page, "health").inner_text()

        roll = "async (root) => (await import(`${root}/client.js`)).connect(root).get('/v1/grunt/orc', {level: 2})"
        assert page.evaluate(roll, f"{url}/orcs")["orc"]["level"] == 2

        page.add_script_tag(url=f"{url}/orcs/embed.js")
        page.evaluate("document.body.append(document.createElement('warband-orc'))")
        expect(page.locator("warband-orc img")).to_have_js_property("naturalWidth", 256)
    assert [each for each in asked if not each.startswith((f"{url}/orcs", "data:"))] == []
    assert complaints == []


def test_a_change_to_any_file_moves_them_all_and_pages_are_never_cached(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "_WEB", shutil.copytree(pages._WEB, tmp_path / "web"))

    def files_of_a_release():
        client = create_app(Settings()).test_client()
        responses = [client.get(path, headers=AS_BROWSER) for path in ("/", "/docs")]
        assert [each.headers["Cache-Control"] for each in responses] == ["no-store", "no-store"]
        files = {path for each in responses for path in re.findall(r'"(/static/.*?)"', each.text)}
        assert {client.get(path).status_code for path in files} == {200}
        assert client.get(min(files) + ".missing").status_code == 404
        return files

    before = files_of_a_release()
    assert files_of_a_release() == before
    (tmp_path / "web/shared/dom.js").write_text("// the next release")
    assert files_of_a_release().isdisjoint(before)


def test_another_releases_page_gets_our_files_and_no_cache_keeps_them(client):
    script = re.search(r'src="(.*?\.js)"', client.get("/", headers=AS_BROWSER).text)[1]
    ours, theirs = client.get(script), client.get(re.sub("/static/[^/]+", "/static/0123456789ab", script))
    assert (theirs.status_code, theirs.data) == (200, ours.data)
    assert (ours.headers["Cache-Control"], theirs.headers["Cache-Control"]) == ("public, max-age=86400", "no-store")


def test_each_page_names_its_route_for_the_log_and_the_metrics(monkeypatch):
    monkeypatch.setattr("service.api.app.observe", lambda app, _settings: app)  # so that no line is written
    client = create_app(Settings(request_log=True)).test_client()
    script = re.search(r'src="(.*?\.js)"', client.get("/docs").text)[1]
    for path, route in {
        "/": "/",
        "/docs": "/docs",
        "/embed.js": "/embed.js",
        script: "/static/{digest}/{file}",
    }.items():
        with client:
            client.get(path)
            assert request.environ["warband.route"] == route
