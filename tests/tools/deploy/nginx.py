"""deploy/nginx.conf, run by the nginx on the PATH before two real instances."""

import gzip
import shutil
import ssl
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from service.settings import MAX_BODY
from tests.support.live import ROOT, free_port, running, wait_until
from tests.support.wire import Client, ask, get, head, post
from tests.tools.deploy.common import ORC, assert_serves_everything, run

ATTACK = {"orc": {"strong": 3, "weapons": ["axe"]}, "target": {"defense": 12, "hp": 8}, "seed": "grok"}
UNLIMITED = {"rate=20r/s": "rate=1000000r/s", "burst=100 ": "burst=1000000 "}
REFUSED = {
    "body": head("POST", "/v1/grunt/orc", f"Content-Length: {MAX_BODY + 1}"),
    "URL": get("/" + "a" * 20_000),
    "malformed": get("/a b"),
    "TRACE": head("TRACE", "/v1/grunt/orc"),
    "encoding": head("POST", "/v1/grunt/orc", "Transfer-Encoding: gzip"),
    "version": b"GET / HTTP/2.0\r\nHost: localhost\r\n\r\n",
    "no Host": b"GET / HTTP/1.1\r\n\r\n",
    "nginx's own path": get("/.problem"),
}


def adapted(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


@contextmanager
def deployed(changes=None, prepare=None):
    """Only addresses and folders differ from the shipped file, and whatever `changes` holds."""
    with (
        tempfile.TemporaryDirectory() as name,
        open(f"{name}/first.log", "w") as first_log,
        open(f"{name}/second.log", "w") as second_log,
        running(stdout=first_log, WEB_CONCURRENCY=1, WARBAND_REQUEST_LOG="on") as first,
        running(stdout=second_log, WEB_CONCURRENCY=1, WARBAND_REQUEST_LOG="on") as second,
    ):
        folder, port = Path(name), free_port()
        folder.chmod(0o755)  # Started by root, nginx's workers run as nobody.
        places = {
            "/tmp/": f"{folder}/",
            "/etc/nginx/tls/": f"{folder}/tls/",
            "/dev/stdout": folder / "access",
            "listen 8080": f"listen 127.0.0.1:{port}",
            "warband-1:8000": f"127.0.0.1:{first.port}",
            "warband-2:8000": f"127.0.0.1:{second.port}",
        }
        (folder / "nginx.conf").write_text(adapted("nginx.conf", places | (changes or {})))
        if prepare:
            prepare(folder / "tls")
        command = ["nginx", "-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off;"]
        with running(command, PORT=port):
            logs = [folder / "first.log", folder / "second.log"]
            yield SimpleNamespace(port=port, instances=[first, second], logs=logs)


@pytest.fixture(scope="module")
def site():
    with deployed(UNLIMITED) as site:
        yield site


def assert_problem(reply, status, code):
    assert (reply.status, reply.json["status"], reply.json["code"]) == (status, status, code)
    assert reply.headers["Content-Type"] == "application/problem+json; charset=utf-8"
    assert reply.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert reply.headers["X-Content-Type-Options"] == "nosniff"


def test_everything_is_served(site):
    assert_serves_everything(site.port)


@pytest.mark.parametrize("request_", [get(ORC), post("/v1/grunt/attack", ATTACK)], ids=["GET", "POST"])
def test_both_instances_give_the_same_bytes_for_a_seed(site, request_):
    replies = [ask(server.port, request_) for server in (site, *site.instances)]
    assert {(reply.status, reply.body) for reply in replies} == {(200, replies[0].body)}


def test_a_seeded_get_is_cached_and_can_be_revalidated(site):
    first, second = (ask(site.port, get("/v1/grunt/orc?seed=cached")) for _ in range(2))
    assert (first.headers["X-Cache"], second.headers["X-Cache"]) == ("MISS", "HIT")
    assert first.body == second.body
    assert first.headers["X-Request-ID"] != second.headers["X-Request-ID"]
    assert ask(site.port, get("/v1/grunt/orc?seed=cached", f"If-None-Match: {first.headers['ETag']}")).status == 304


@pytest.mark.parametrize("path", ["/v1/grunt/orc", "/v1/grunt/warband", "/v1/grunt/portrait.svg", "/v1/olog/orc"])
def test_an_unseeded_orc_is_never_cached(site, path):
    replies = [ask(site.port, get(path)) for _ in range(20)]
    assert {(reply.status, reply.headers["X-Cache"]) for reply in replies} == {(200, "MISS")}
    assert len({reply.body for reply in replies}) > 10


def test_the_cache_tells_the_playground_from_the_index(site):
    for kind in ["text/html", "application/json"] * 2:
        assert ask(site.port, get("/", f"Accept: {kind}")).headers.get_content_type() == kind


@pytest.mark.parametrize("path", [ORC, "/openapi.yaml", "/v1/grunt/portrait.svg?seed=grok", "/client.js"])
def test_replies_are_compressed(site, path):
    packed = ask(site.port, get(path, "Accept-Encoding: gzip"))
    assert gzip.decompress(packed.body) == ask(site.port, get(path)).body


def test_an_instance_logs_nginxs_request_id(site):
    request_id = ask(site.port, get("/v1/grunt/orc")).headers["X-Request-ID"]
    wait_until(lambda: sum(log.read_text().count(request_id) for log in site.logs) == 1, "one line with the id", 5)


@pytest.mark.parametrize(
    "request_",
    REFUSED.values(),
    ids=REFUSED,
)
def test_nginx_refuses_as_warband_would(site, request_):
    direct = ask(site.instances[0].port, request_)
    assert_problem(ask(site.port, request_), direct.status, direct.json["code"])


def test_a_refused_method_is_told_the_others(site):
    assert ask(site.port, head("TRACE", "/")).headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_a_long_header_is_a_problem_too(site):
    assert_problem(ask(site.port, get("/", "X: " + "a" * 20_000)), 400, "malformed_http")


def test_a_flood_gets_a_429_that_a_browser_can_read():
    preflight = head("OPTIONS", "/v1/grunt/attack", "Origin: https://a.example", "Access-Control-Request-Method: POST")
    with deployed() as site, Client(site.port) as client:
        replies = [client.ask(post("/v1/grunt/attack", ATTACK)) for _ in range(300)]
        assert {client.ask(preflight).status for _ in range(50)} <= {200, 204}
    assert {reply.status for reply in replies[:100]} == {200}
    refused = next(reply for reply in replies if reply.status != 200)
    assert_problem(refused, 429, "rate_limited")
    assert refused.headers["Retry-After"] == "1"


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_stopping_an_instance_under_load_loses_no_request(how):
    def load():
        replies = []
        while time.monotonic() < end:
            replies += [ask(site.port, request) for request in (get("/v1/grunt/orc"), post("/v1/grunt/attack", ATTACK))]
        return [reply.status for reply in replies]

    with deployed(UNLIMITED) as site, ThreadPoolExecutor(16) as pool:
        end = time.monotonic() + 6
        clients = [pool.submit(load) for _ in range(16)]
        wait_until(lambda: all(log.read_text().count("\n") > 200 for log in site.logs), "both to be busy")
        stopped = site.instances[0]
        if how == "kill":
            run("kill", "-KILL", *map(str, [stopped.process.pid, *stopped.workers()]))
        stopped.process.terminate()
        stopped.process.wait()
        assert time.monotonic() < end - 1, "the load must outlast the instance"
        statuses = [status for client in clients for status in client.result()]
        print(f"{len(statuses)} requests")
        assert set(statuses) == {200}

        site.instances[1].process.terminate()
        site.instances[1].process.wait()
        assert_problem(ask(site.port, get("/v1/grunt/orc")), 502, "unavailable")


def test_the_tls_example_serves_https(tmp_path):
    port, certificate = free_port(), tmp_path / "fullchain.pem"

    def prepare(folder):
        subject = ["-subj", "/CN=warband", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", tmp_path / "privkey.pem", "-out", certificate]
        run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files)
        shutil.copytree(tmp_path, folder)
        changes = {"listen 8443": f"listen 127.0.0.1:{port}", "/etc/nginx/tls": folder}
        (folder / "tls.conf").write_text(adapted("tls/tls.conf.example", changes))

    with deployed(prepare=prepare) as site:
        context = ssl.create_default_context(cafile=certificate)
        with urlopen(f"https://127.0.0.1:{port}{ORC}", context=context) as reply:
            assert reply.read() == ask(site.port, get(ORC)).body
        assert_problem(ask(port, get(ORC)), 400, "malformed_http")  # Plain HTTP, to the port for TLS.
