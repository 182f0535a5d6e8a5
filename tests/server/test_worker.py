"""The worker's HTTP, over real sockets, around an app that echoes what it was handed."""

import socket

import pytest

from service.server.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_PIPELINED, MAX_URL
from service.server.reader import Reader
from service.settings import MAX_BODY
from tests.support.wire import chunk, get, head, post

CHUNKED = "Transfer-Encoding: chunked"
H2C = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk")


def test_the_app_gets_the_request_as_wsgi_describes_it(client):
    headers = ["Content-Type: text/plain", "Accept: a ", "accept: b", "X_Request_ID: forged"]
    seen = client.ask(post("/a%20b/%C3%B6?q=%20", b"grok", *headers)).json
    assert seen == {
        "REQUEST_METHOD": "POST",
        "SCRIPT_NAME": "",
        "PATH_INFO": "/a b/ö".encode().decode("latin-1"),
        "QUERY_STRING": "q=%20",
        "SERVER_NAME": "127.0.0.1",
        "SERVER_PORT": str(client.socket.getpeername()[1]),
        "SERVER_PROTOCOL": "HTTP/1.1",
        "REMOTE_ADDR": "127.0.0.1",
        "CONTENT_TYPE": "text/plain",
        "CONTENT_LENGTH": "4",
        "HTTP_HOST": "localhost",
        "HTTP_ACCEPT": "a,b",
        "body": "grok",
    }


def test_nothing_of_one_request_reaches_the_next(client):
    before = client.ask(get("/")).json
    client.ask(post("/other?q", b"grok", "Origin: https://a.example"))
    assert client.ask(get("/")).json == before


def test_a_url_may_be_absolute(client):
    seen = client.ask(get("http://localhost/orc?seed=1")).json
    assert (seen["PATH_INFO"], seen["QUERY_STRING"]) == ("/orc", "seed=1")


def test_a_url_may_hold_raw_utf8_as_curl_sends_it(client):
    seen = client.ask(post("/?name=Grök", "ö".encode())).json
    assert (seen["QUERY_STRING"], seen["body"].encode("latin-1")) == ("name=Gr%C3%B6k", "ö".encode())


def test_head_has_no_body(client):
    client.send(head("HEAD", "/") + get("/next"))
    assert client.read(body=False).status == 200
    assert client.read().json["PATH_INFO"] == "/next"


def test_a_reply_has_one_date_and_a_304_no_length(client):
    assert len(client.ask(get("/")).headers.get_all("Date")) == 1
    assert client.ask(get("/unchanged")).headers.keys() == ["Date"]


@pytest.mark.parametrize("request_", [get("/", "Connection: close"), b"GET / HTTP/1.0\r\n\r\n"])
def test_the_connection_closes_when_the_client_says_so(client, request_):
    assert client.ask(request_ + get("/ignored")).headers["Connection"] == "close"
    assert client.rest() == b""


def test_http_1_0_may_ask_for_keep_alive(client):
    for _ in range(2):
        reply = client.ask(b"GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n")
        assert reply.headers["Connection"] == "keep-alive"


def test_pipelined_requests_are_answered_in_order_even_after_a_half_close(client):
    client.send(b"".join(post("/", number) for number in range(10)))
    client.socket.shutdown(socket.SHUT_WR)
    assert [client.read().json["body"] for _ in range(10)] == list("0123456789")


def test_too_long_a_pipeline_is_told_where_it_was_cut(client):
    client.send(get("/") * 100)
    closes = [client.read().headers["Connection"] for _ in range(MAX_PIPELINED)]
    assert closes == [None] * (MAX_PIPELINED - 1) + ["close"]
    assert client.rest() == b""


def test_a_client_that_expects_100_continue_gets_it_in_its_turn(client):
    client.send(get("/") * 2 + head("POST", "/", "Content-Length: 4", "Expect: 100-Continue"))
    assert [client.read().status for _ in range(3)] == [200, 200, 100]
    assert client.ask(b"grok").json["body"] == "grok"


def test_a_chunked_body_arrives_whole_and_its_trailers_are_not_headers(client):
    seen = client.ask(head("POST", "/", CHUNKED) + chunk(b"gr") + chunk(b"ok") + b"0\r\nOrigin: x\r\n\r\n").json
    assert (seen["body"], seen["CONTENT_LENGTH"]) == ("grok", "4")
    assert not {"HTTP_TRANSFER_ENCODING", "HTTP_ORIGIN"} & seen.keys()


def test_an_upgrade_is_declined_and_its_body_is_not_taken_for_a_request(client):
    client.send(post("/", get("/inner"), *H2C) + get("/next", *H2C))
    assert client.read().json["body"].encode() == get("/inner")
    assert client.read().json["PATH_INFO"] == "/next"


def test_requests_read_the_same_however_the_network_splits_them():
    data = post("/a?b=c", b"one", *H2C) + head("POST", "/d", CHUNKED, *H2C) + chunk(b"two") + chunk(b"") + get("/e")
    for size in range(1, len(data) + 1):
        reader = Reader({})
        for start in range(0, len(data), size):
            reader.feed(data[start : start + size])
        seen = [(request.environ["PATH_INFO"], request.body.read()) for request in reader.ready]
        assert seen == [("/a", b"one"), ("/d", b"two"), ("/e", b"")], size


def test_a_request_at_every_limit_is_served(client):
    fillers = [f"X-{number}: {'a' * 320}" for number in range(MAX_HEADERS - 2)]
    reply = client.ask(post("/".ljust(MAX_URL, "a"), b"a" * MAX_BODY, *fillers))
    assert len(reply.json["body"]) == MAX_BODY


def test_a_length_may_have_any_number_of_leading_zeros(client):
    assert client.ask(head("POST", "/", f"Content-Length: {'0' * 5000}1") + b"a").json["CONTENT_LENGTH"] == "1"


@pytest.mark.parametrize(
    "request_",
    [
        head("POST", "/", f"Content-Length: {MAX_BODY + 1}", "Expect: 100-continue"),
        head("POST", "/", CHUNKED) + chunk(bytes(MAX_BODY + 1)),
        post("/", bytes(16 * MAX_BODY)),
    ],
    ids=["never sent", "never finished", "sent before listening"],
)
def test_an_oversized_body_reaches_the_app_as_a_length_alone(client, request_):
    seen = client.ask(request_).json
    assert int(seen["CONTENT_LENGTH"]) > MAX_BODY
    assert seen["body"] == ""
    assert client.rest() == b""


REFUSED = {
    "not HTTP": (b"\x16\x03\x01\x02\x00", 400),
    "a space in the URL": (get("/a b"), 400),
    "a bad absolute URL": (get("http://localhost:99999/"), 400),
    "CONNECT": (head("CONNECT", "/"), 400),
    "two lengths": (post("/", b"a", "Content-Length: 2"), 400),
    "a length and chunks": (post("/", chunk(b""), CHUNKED), 400),
    "a negative length": (head("POST", "/", "Content-Length: -1"), 400),
    "a bad chunk": (head("POST", "/", CHUNKED) + b"zz\r\n", 400),
    "another encoding": (head("POST", "/", "Transfer-Encoding: gzip, chunked") + chunk(b""), 400),
    "no Host": (b"GET / HTTP/1.1\r\n\r\n", 400),
    "two Hosts": (get("/", "Host: localhost"), 400),
    "a Host that is none": (b"GET / HTTP/1.1\r\nHost: a b/c\r\n\r\n", 400),
    "chunks in HTTP/1.0": (f"POST / HTTP/1.0\r\nConnection: keep-alive\r\n{CHUNKED}\r\n\r\n0\r\n\r\n".encode(), 400),
    "another version": (b"GET / HTTP/2.0\r\nHost: localhost\r\n\r\n", 400),
    "a long URL": (get("/" + "a" * MAX_URL), 414),
    "a long header": (get("/", "X: " + "a" * MAX_HEADER_BYTES), 431),
    "many headers": (get("/", *["X: a"] * MAX_HEADERS), 431),
    "an endless header": (b"GET / HTTP/1.1\r\nX: " + b"a" * MAX_BODY, 431),
    "an endless trailer": (head("POST", "/", CHUNKED) + b"0\r\nX: " + b"a" * MAX_BODY, 431),
    "endless blank lines": (b"\r\n" * MAX_BODY, 431),
}


@pytest.mark.parametrize(("request_", "status"), REFUSED.values(), ids=REFUSED)
def test_what_the_app_cannot_see_is_refused_as_a_problem(client, request_, status):
    assert client.ask(get("/") + request_).status == 200
    reply = client.read()
    assert reply.status == reply.json["status"] == status
    assert reply.json.keys() == {"type", "title", "status", "code", "detail"}
    assert reply.headers["Content-Type"] == "application/problem+json; charset=utf-8"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert client.rest() == b""


@pytest.mark.parametrize("host", ["orcs.example:8000", "[::1]:8000", "warband_1", ""])
def test_any_valid_host_is_served(client, host):
    assert client.ask(f"GET / HTTP/1.1\r\nHost: {host}\r\n\r\n".encode()).json["HTTP_HOST"] == host


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (head("HEAD", "/" + "a" * MAX_URL), 414),
        (head("HEAD", "/", *["X: a"] * MAX_HEADERS), 431),
        (head("HEAD", "/a b"), 400),
        (head("HEAD", "/", "Host: again"), 400),
    ],
    ids=["URL", "headers", "request line", "Host"],
)
def test_a_refused_head_has_no_body(client, request_, status):
    client.send(request_)
    assert client.read(body=False).status == status
    assert client.rest() == b""


@pytest.mark.parametrize("path", ["/crash", "/costly/crash"])
def test_a_crash_in_the_app_is_a_500_and_the_worker_lives(client, path):
    assert client.ask(get(path)).json["code"] == "internal_error"
    assert client.ask(get("/")).status == 200
