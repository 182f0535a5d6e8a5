"""The `warband` command around the real app."""

import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from service import __version__
from service.server.cpus import usable_cpus
from service.settings import MAX_BODY, VARIABLES
from tests.support.live import ROOT, WARBAND, free_port, running, wait_until
from tests.support.wire import ask, chunk, get, head


def warband(*arguments, **env):
    return subprocess.run([*WARBAND, *arguments], cwd=ROOT, env=os.environ | env, capture_output=True, text=True)


def test_version():
    assert warband("--version").stdout == f"warband {__version__}\n"


def test_help_lists_every_setting():
    assert set(VARIABLES) <= set(warband("--help").stdout.split())


def test_a_bad_setting_stops_it_with_one_line():
    result = warband(PORT="many")
    assert (result.returncode, result.stderr) == (1, "PORT is 'many', but must be a port from 1 to 65535.\n")


def test_a_worker_count_that_gunicorn_cannot_read_is_the_default_or_one_line():
    result = warband(WEB_CONCURRENCY="auto")
    assert result.stderr == "WEB_CONCURRENCY is 'auto', but must be a number of workers from 1 to 256.\n"
    with running(WEB_CONCURRENCY="") as server:
        wait_until(lambda: len(server.workers()) == usable_cpus(), "a worker for each CPU")


@pytest.mark.parametrize("variable", ["PORT", "WARBAND_METRICS_PORT"])
def test_a_busy_port_stops_it_with_what_to_change(variable):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = warband(**{"PORT": str(free_port()), variable: str(port)})
    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot listen on 127.0.0.1:{port}: Address already in use. Change {variable} ")


def test_the_url_it_prints_gives_an_orc_and_ctrl_c_stops_it():
    with running(stderr=subprocess.PIPE, WEB_CONCURRENCY=1, WARBAND_PATH_PREFIX="/orcs") as server:
        greeting = (server.process.stderr.readline() + server.process.stderr.readline()).decode()
        path = re.search(rf"curl {server.url}(/orcs/\S+)", greeting)[1]
        assert "orc" in ask(server.port, get(path)).json
        server.process.send_signal(signal.SIGINT)
        assert server.process.communicate()[1] == b""
        assert server.process.returncode == 0


def test_a_killed_worker_is_replaced():
    with running(WEB_CONCURRENCY=3) as server:
        wait_until(lambda: len(server.workers()) == 3, "three workers")
        killed = server.workers()
        for pid in killed:
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: len(set(server.workers()) - set(killed)) == 3, "three new workers")
        assert ask(server.port, get("/healthz")).status == 200


def test_an_oversized_body_gets_the_apps_413():
    declared = head("POST", "/v1/grunt/orc", f"Content-Length: {MAX_BODY + 1}")
    chunked = head("POST", "/v1/grunt/orc", "Transfer-Encoding: chunked") + chunk(b" " * (MAX_BODY + 1))
    with running(WEB_CONCURRENCY=1) as server:
        assert [ask(server.port, request).json["status"] for request in (declared, chunked)] == [413, 413]


def test_plain_gunicorn_serves_the_same_orc():
    request = get("/v1/grunt/orc?seed=grok")
    port = free_port()
    plain = [sys.executable, "-m", "gunicorn", "--no-control-socket", f"--bind=127.0.0.1:{port}"]
    with running([*plain, "service:create_app()"], PORT=port), running(WEB_CONCURRENCY=1) as server:
        assert ask(port, request).json["orc"] == ask(server.port, request).json["orc"]


V1 = "cpu,cpuacct/cpu.cfs_quota_us", "cpu,cpuacct/cpu.cfs_period_us"


@pytest.mark.skipif(sys.platform != "linux", reason="control groups are Linux's")
@pytest.mark.parametrize(
    ("membership", "files", "cpus"),
    [
        ("", {}, 8),
        ("0::/", {"cpu.max": "max 100000"}, 8),
        ("0::/", {"cpu.max": "200000 100000"}, 2),
        ("0::/", {"cpu.max": "250000 100000"}, 3),
        ("0::/", {"cpu.max": "10000 100000"}, 1),
        ("0::/", {"cpu.max": "1600000 100000"}, 8),
        ("0::/slice/unit", {"slice/cpu.max": "300000 100000", "slice/unit/cpu.max": "max 100000"}, 3),
        ("4:memory:/\n3:cpu,cpuacct:/docker/1", {V1[0]: "200000", V1[1]: "100000"}, 2),
        ("3:cpu,cpuacct:/", {V1[0]: "-1", V1[1]: "100000"}, 8),
    ],
)
def test_there_is_a_worker_for_each_cpu_that_it_may_use(tmp_path, monkeypatch, membership, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: set(range(8)))
    (tmp_path / "proc/self").mkdir(parents=True)
    (tmp_path / "proc/self/cgroup").write_text(membership)
    for name, text in files.items():
        path = tmp_path / "sys/fs/cgroup" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n")
    assert usable_cpus(tmp_path) == cpus
