"""Costly calls: the child that computes them, and the backlog that waits for it."""

import os
import signal
import socket
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.live import children, echoing, has_ended, wait_until
from tests.support.wire import Client, ask, get, post


@pytest.fixture
def busy(tmp_path):
    """Keeps the child at work until the block ends, and yields the client that it works for."""

    @contextmanager
    def busy(port):
        gate = tmp_path / "gate"
        with Client(port, get("/costly/fight", f"X-Gate: {gate}")) as client:
            wait_until((tmp_path / "gate.reached").exists, "the child to begin")
            client.release = gate.touch
            try:
                yield client
            finally:
                gate.touch()

    return busy


@pytest.fixture
def queue():
    """Sends a request on a new connection, and returns once the worker has read it."""
    with ExitStack() as stack:

        def queue(port, request):
            client = stack.enter_context(Client(port))
            client.ask(get("/") + request)
            ask(port, get("/"))
            return client

        yield queue


def call_number(reply):
    return int(reply.headers["X-Call"])


def test_a_costly_call_gets_the_same_request_in_another_process(client):
    cheap, costly = (client.ask(post(f"{path}?a=1", b"grok", "Accept: a")) for path in ("/", "/costly"))
    assert costly.json == cheap.json | {"PATH_INFO": "/costly"}
    assert costly.headers["X-Process"] != cheap.headers["X-Process"]


def test_cheap_calls_do_not_wait_and_a_pipeline_keeps_its_order(port, busy):
    with busy(port) as waiting:
        waiting.send(get("/second") + get("/costly/third"))
        assert ask(port, get("/")).status == 200
        waiting.release()
        assert [waiting.read().json["PATH_INFO"] for _ in range(3)] == ["/costly/fight", "/second", "/costly/third"]


def test_a_caller_who_has_gone_is_skipped_and_one_who_only_finished_sending_is_not(port, busy, queue):
    with busy(port) as first:
        for _ in range(5):
            queue(port, get("/costly/fight")).close()
        half_closed = queue(port, get("/costly/fight"))
        half_closed.socket.shutdown(socket.SHUT_WR)
        ask(port, get("/"))
        first.release()
        assert call_number(half_closed.read()) == call_number(first.read()) + 1
        assert half_closed.rest() == b""


def test_a_path_that_has_had_less_time_goes_first(port, busy, queue):
    with busy(port) as first:
        fight = queue(port, get("/costly/fight"))
        portraits = [queue(port, get("/costly/portrait")) for _ in range(3)]
        first.release()
        order = [call_number(client.read()) for client in (first, *portraits, fight)]
    assert order == sorted(order)


def test_past_the_backlog_a_caller_is_told_to_retry(busy, queue):
    origin = "https://vtt.example"
    with echoing("MAX_PLACES=3 MAX_PLACES_PER_PATH=2", WARBAND_CORS_ORIGINS=origin) as server:
        with busy(server.port), Client(server.port) as client:
            admitted = [queue(server.port, get("/costly/fight")) for _ in range(2)]
            refused = client.ask(get("/costly/fight", f"Origin: {origin}"))
            admitted.append(queue(server.port, get("/costly/portrait")))
            assert client.ask(get("/costly/map")).status == 503
        assert [client.read().status for client in admitted] == [200] * 3
        for client in admitted:
            client.close()
    assert (refused.status, refused.json["code"], refused.headers["Retry-After"]) == (503, "overloaded", "2")
    assert refused.headers["Access-Control-Allow-Origin"] == origin
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("path", ["/large", "/costly/large"])
def test_a_path_waits_while_its_replies_are_unread_but_not_for_ever(path):
    with echoing("WAIT_SECONDS=1") as server, Client(server.port, get(path)) as slow:
        length = int(slow.read(body=False).headers["Content-Length"])
        assert ask(server.port, get(path)).json["code"] == "overloaded"
        assert ask(server.port, get("/costly/other")).status == 200
        with Client(server.port, get(path)) as patient:
            assert slow.exactly(length) == bytes(length)
            assert patient.read().status == 200


def test_a_child_that_dies_is_replaced_and_its_caller_told(busy, queue):
    with echoing() as server:
        (worker,) = server.workers()
        with busy(server.port) as unlucky, queue(server.port, get("/costly/next", "Connection: close")) as behind:
            os.kill(*children(worker), signal.SIGKILL)
            assert unlucky.read().json["code"] == "internal_error"
            second = int(behind.read().headers["X-Process"])
            assert behind.rest() == b""
        os.kill(second, signal.SIGKILL)
        wait_until(lambda: has_ended(second), "the idle child to die")
        assert [int(ask(server.port, get("/costly")).headers["X-Process"])] == children(worker)


def test_a_child_that_is_stuck_is_replaced(busy):
    with echoing("WORK_SECONDS=1") as server, busy(server.port) as stuck:
        assert stuck.read().json["code"] == "internal_error"
        assert stuck.ask(get("/costly")).status == 200


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
def test_a_child_ends_with_its_worker(how):
    with echoing() as server:
        (worker,) = server.workers()
        (child,) = children(worker)
        os.kill(worker, how)
        wait_until(lambda: has_ended(child), "the child to end", 10)
        assert ask(server.port, get("/costly")).status == 200


def test_sigterm_to_every_process_finishes_the_backlog(busy, queue):
    with echoing() as server:
        (worker,) = server.workers()
        with busy(server.port) as first, queue(server.port, get("/costly/next")) as behind:
            for pid in (*children(worker), worker, server.process.pid):
                os.kill(pid, signal.SIGTERM)
            first.release()
            assert [first.read().status, behind.read().status] == [200, 200]
        assert server.process.wait() == 0
