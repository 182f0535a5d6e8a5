"""The request log and the metrics."""

import json
import os
import re
import signal
import subprocess
from datetime import datetime
from urllib.request import urlopen

import pytest
from prometheus_client.parser import text_string_to_metric_families
from werkzeug import Response
from werkzeug.test import Client as AppClient

from service.ops import observe
from service.settings import Settings, SettingsError
from tests.support.live import free_port, running, wait_until
from tests.support.wire import Client, ask, get, head, post


def app(environ, start_response):
    environ["warband.route"] = "/tables/{name}"
    return Response("hidden reply", 409)(environ, start_response)


@pytest.fixture
def logged():
    return AppClient(observe(app, Settings(request_log=True)))


def written(capfd):
    """What the log's thread writes next."""
    pieces = []
    wait_until(lambda: pieces.append(capfd.readouterr().out) or pieces[-1], "a line")
    return pieces[-1]


def test_by_default_the_app_is_not_wrapped():
    assert observe(app, Settings()) is app


def test_a_request_makes_one_line_with_no_query_or_body(logged, capfd):
    reply = logged.post("/tables/föes?name=hidden", data="hidden body")
    entry = json.loads(written(capfd))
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


def test_no_path_can_break_a_line(logged, capfd):
    logged.get("/%0A%22%1B%C2%85%E2%80%A8" + "%F0%9F%91%B9" * 1000)
    line = written(capfd).removesuffix("\n")
    assert line.isprintable()
    assert len(line) < 4096
    assert json.loads(line)["path"] == '/\n"\x1b\x85\u2028' + "👹" * 250 + "..."


def test_a_proxys_request_id_is_kept(logged, capfd):
    assert logged.get(headers={"X-Request-ID": "edge-1.a"}).headers["X-Request-ID"] == "edge-1.a"
    assert json.loads(written(capfd))["request_id"] == "edge-1.a"


@pytest.mark.parametrize("given", ["", "<b>", "a" * 65])
def test_any_other_request_gets_a_new_id(logged, capfd, given):
    def new_id():
        logged.get(headers={"X-Request-ID": given})
        return json.loads(written(capfd))["request_id"]

    first, second = new_id(), new_id()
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
        if sample.name == name and sample.labels.get("route") != "/healthz"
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


def test_a_costly_call_is_logged_and_counted_once(tmp_path):
    log, private = tmp_path / "log", free_port()
    settings = {"WEB_CONCURRENCY": 1, "WARBAND_REQUEST_LOG": "on", "WARBAND_METRICS_PORT": private}
    with log.open("w") as out, running(stdout=out, **settings) as server:
        request_id = ask(server.port, get("/v1/grunt/portrait.png")).headers["X-Request-ID"]
        assert scrape(private, "warband_requests_total") == {("GET", "/v1/grunt/portrait.png", "200"): 1}
    assert log.read_text().count(request_id) == 1


def test_a_log_reader_that_stalls_or_exits_only_loses_lines():
    private, requests = free_port(), 2600  # More than the pipe and the queue hold together.
    settings = {"WEB_CONCURRENCY": 1, "WARBAND_REQUEST_LOG": "on", "WARBAND_METRICS_PORT": private}

    def dropped():
        return scrape(private, "warband_log_lines_dropped_total")[()]

    with running(stdout=subprocess.PIPE, **settings) as server, Client(server.port) as client:
        assert {client.ask(get("/healthz")).status for _ in range(requests)} == {200}
        lost = dropped()
        assert lost > 0
        # One more line is the probe's, which waited for the server to start.
        for _ in range(requests + 1 - int(lost)):
            assert json.loads(server.process.stdout.readline())["status"] == 200
        client.ask(get("/healthz"))
        assert json.loads(server.process.stdout.readline())["dropped"] == lost

        server.process.stdout.close()
        assert {client.ask(get("/healthz")).status for _ in range(5)} == {200}
        wait_until(lambda: dropped() == lost + 5, "five more to be counted")
