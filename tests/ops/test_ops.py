"""The request log and the metrics."""

import json
import os
import re
import signal
from datetime import datetime
from urllib.request import urlopen

import pytest
from prometheus_client.parser import text_string_to_metric_families
from werkzeug import Response
from werkzeug.test import Client

from service.ops import observe
from service.settings import Settings, SettingsError
from tests.support.live import free_port, running, wait_until
from tests.support.wire import ask, get, head, post


def app(environ, start_response):
    environ["warband.route"] = "/tables/{name}"
    return Response("hidden reply", 409)(environ, start_response)


@pytest.fixture
def logged():
    return Client(observe(app, Settings(request_log=True)))


def test_by_default_the_app_is_not_wrapped():
    assert observe(app, Settings()) is app


def test_a_request_makes_one_line_with_no_query_or_body(logged, capsys):
    reply = logged.post("/tables/föes?name=hidden", data="hidden body")
    entry = json.loads(capsys.readouterr().out)
    assert datetime.fromisoformat(entry.pop("time")).tzname() == "UTC"
    assert entry.pop("ms") > 0
    assert entry == {
        "request_id": reply.headers["X-Request-ID"],
        "method": "POST",
        "path": "/tables/föes",
        "route": "/tables/{name}",
        "status": 409,
        "bytes": len("hidden reply"),
    }


def test_no_path_can_break_a_line(logged, capsys):
    logged.get("/%0A%22%1B%C2%85%E2%80%A8" + "%F0%9F%91%B9" * 1000)
    line = capsys.readouterr().out.removesuffix("\n")
    assert line.isprintable()
    assert len(line) < 4096
    assert json.loads(line)["path"] == '/\n"\x1b\x85\u2028' + "👹" * 250 + "..."


def test_a_proxys_request_id_is_kept(logged):
    assert logged.get(headers={"X-Request-ID": "edge-1.a"}).headers["X-Request-ID"] == "edge-1.a"


@pytest.mark.parametrize("given", ["", "<b>", "a" * 65])
def test_any_other_request_gets_a_new_id(logged, given):
    first, second = (logged.get(headers={"X-Request-ID": given}).headers["X-Request-ID"] for _ in range(2))
    assert re.fullmatch("[0-9a-f]{32}", first)
    assert first != second


def test_the_servers_own_refusals_are_logged_too(tmp_path):
    log = tmp_path / "log"
    with log.open("w") as out, running(stdout=out, WEB_CONCURRENCY=1, WARBAND_REQUEST_LOG="on") as server:
        replies = [ask(server.port, request) for request in (get("/v1/grunt/orc"), b"grok\r\n")]
    entries = [json.loads(line) for line in log.read_text().splitlines()[-2:]]
    assert [(entry["route"], entry["status"]) for entry in entries] == [("/v1/grunt/orc", 200), (None, 400)]
    assert [entry["request_id"] for entry in entries] == [reply.headers["X-Request-ID"] for reply in replies]


def test_metrics_that_nothing_would_serve_are_refused():
    with pytest.raises(SettingsError, match="warband command"):
        observe(app, Settings(metrics_port=9100))


def scrape(port, name):
    with urlopen(f"http://127.0.0.1:{port}/metrics") as reply:
        families = list(text_string_to_metric_families(reply.read().decode()))
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in families
        for sample in family.samples
        if sample.name == name and sample.labels["route"] != "/healthz"
    }


def test_metrics_add_up_across_workers_by_route_on_their_own_port(tmp_path):
    private = free_port()
    with running(WEB_CONCURRENCY=1, WARBAND_METRICS_PORT=private, TMPDIR=tmp_path) as server:
        ask(server.port, get("/v1/grunt/orc?seed=1"))
        (first,) = server.workers()
        os.kill(first, signal.SIGTERM)
        wait_until(lambda: first not in server.workers(), "the worker to leave")
        ask(server.port, get("/v1/grunt/orc?seed=2"))
        ask(server.port, post("/v1/grunt/orc", b"{"))
        ask(server.port, head("PURGE", "/nowhere"))
        assert ask(server.port, get("/metrics")).status == 404
        assert scrape(private, "warband_requests_total") == {
            ("GET", "/v1/grunt/orc", "200"): 2,
            ("POST", "/v1/grunt/orc", "400"): 1,
            ("OTHER", "unmatched", "404"): 1,
            ("GET", "unmatched", "404"): 1,
        }
        assert scrape(private, "warband_request_duration_seconds_count")["GET", "/v1/grunt/orc"] == 2
    assert list(tmp_path.iterdir()) == []
