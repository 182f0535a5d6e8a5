"""Clients that are slow, or many."""

import time
from collections import Counter
from contextlib import ExitStack

from tests.support.live import answers, children, echoing, wait_until
from tests.support.wire import Client, ask, get, head, post

LARGE = 16 * 1024 * 1024


def test_a_slow_reader_holds_up_nobody_and_loses_nothing(port, client):
    client.send(get("/large") * 2 + get("/last", "Connection: close"))
    assert ask(port, get("/")).status == 200
    assert [len(client.read().body) for _ in range(2)] == [LARGE, LARGE]
    assert client.read().json["PATH_INFO"] == "/last"


def test_clients_that_run_out_of_time_are_dropped():
    with (
        echoing("IDLE_SECONDS=0.5 TRANSFER_SECONDS=0.5") as server,
        Client(server.port, get("/large")) as deaf,
        Client(server.port) as idle,
        Client(server.port, get("/")[:-4]) as half_header,
        Client(server.port, post("/", b"grok")[:-2]) as half_body,
    ):
        assert idle.rest() == b""
        assert half_header.read().status == half_body.read().status == 408
        with Client(server.port) as later:
            later.rest()  # By now the reply that nobody read has expired too.
        assert len(deaf.rest()) < LARGE


def started(port, length):
    """A client that the worker has told to go on with its body."""
    client = Client(port, head("POST", "/", f"Content-Length: {length}", "Expect: 100-continue"))
    assert client.read().status == 100
    return client


def test_when_memory_is_short_the_oldest_upload_makes_room():
    with (
        echoing("MAX_HELD=100000") as server,
        started(server.port, 60_001) as old,
        started(server.port, 60_001) as new,
    ):
        old.send(bytes(60_000))
        new.send(bytes(60_000))
        assert old.read().json["code"] == "overloaded"
        assert new.ask(b"a").status == 200


def test_when_sockets_are_short_the_stalest_makes_room():
    with (
        echoing("MAX_CONNECTIONS=2") as server,
        Client(server.port) as busy,
        started(server.port, 1) as stale,
    ):
        busy.ask(get("/"))
        assert ask(server.port, get("/")).status == 200
        assert stale.rest() == b""
        assert busy.ask(get("/")).status == 200


def test_sigterm_finishes_what_is_in_flight_and_takes_nothing_new():
    with echoing() as server:
        with (
            Client(server.port) as idle,
            Client(server.port, get("/large")) as reading,
            started(server.port, 4) as sending,
        ):
            server.process.terminate()
            assert idle.rest() == b""
            wait_until(lambda: not answers(server.port), "the port to close")
            reply = sending.ask(b"grok")
            assert (reply.json["body"], reply.headers["Connection"]) == ("grok", "close")
            assert len(reading.read().body) == LARGE
        assert server.process.wait() == 0


def test_a_client_that_keeps_reading_may_take_longer_than_the_limit():
    with echoing("TRANSFER_SECONDS=1") as server, Client(server.port, get("/large")) as slow:
        assert slow.read(body=False).status == 200
        for _ in range(16):
            assert slow.exactly(LARGE // 16) == bytes(LARGE // 16)
            time.sleep(0.15)


def test_unread_replies_are_kept_whole_and_new_large_ones_are_refused():
    with echoing("MAX_UNREAD=1000000") as server, Client(server.port, get("/costly/large")) as slow:
        assert slow.read(body=False).status == 200
        assert ask(server.port, get("/large")).json["code"] == "overloaded"
        assert ask(server.port, get("/")).status == 200
        assert slow.exactly(LARGE) == bytes(LARGE)
        assert len(slow.ask(get("/large")).body) == LARGE


def test_making_room_does_not_cut_the_reply_that_is_being_read():
    pipeline = get("/large") + post("/", bytes(3000))
    with echoing("MAX_HELD=20000") as server, Client(server.port, pipeline) as old:
        assert old.read(body=False).status == 200
        with started(server.port, 16_001) as new:
            new.send(bytes(16_000))
            ask(server.port, get("/"))  # By now that has been read.
            assert old.exactly(LARGE) == bytes(LARGE)
            assert old.read().json["code"] == "overloaded"
            assert new.ask(b"a").status == 200


def test_connections_are_shared_between_workers():
    def shares():
        with ExitStack() as stack:
            clients = [stack.enter_context(Client(server.port)) for _ in range(16)]
            return Counter(client.ask(get("/")).headers["X-Process"] for client in clients).values()

    with echoing(WEB_CONCURRENCY=2) as server:
        wait_until(lambda: sum(len(children(worker)) for worker in server.workers()) == 2, "both workers")
        # A worker that the machine does not run for a moment gets fewer, as it should.
        wait_until(lambda: all(max(shares()) <= 10 for _ in range(3)), "three even shares running", 20)
