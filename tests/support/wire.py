"""HTTP byte by byte, for requests that no ordinary client would send."""

import json
import socket
from dataclasses import dataclass
from http.client import HTTPMessage, parse_headers


@dataclass(frozen=True)
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def head(method, path, *headers):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def get(path, *headers):
    return head("GET", path, *headers)


def post(path, body, *headers):
    """`body` is bytes, or else is sent as JSON."""
    data = body if isinstance(body, bytes) else json.dumps(body, separators=(",", ":")).encode()
    return head("POST", path, f"Content-Length: {len(data)}", *headers) + data


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


class Client:
    """One connection to a loopback port."""

    def __init__(self, port, first=b"", *, segment=None):
        """`segment` is the size of a packet, which on loopback is some 40 times a real network's."""
        self.socket = socket.socket()
        self.socket.settimeout(40)
        if segment:
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, segment)
        self.socket.connect(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        self.send(first)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.stream.close()
        self.socket.close()

    def send(self, data):
        self.socket.sendall(data)

    def read(self, *, body=True):
        line = self.stream.readline()
        if not line:
            raise ConnectionResetError("the server hung up without a reply")
        assert line.startswith(b"HTTP/1.1 "), line
        headers = parse_headers(self.stream)
        return Reply(int(line.split()[1]), headers, self.read_body(headers) if body else b"")

    def read_body(self, headers):
        if headers["Transfer-Encoding"] == "chunked":
            return b"".join(iter(lambda: self.exactly(int(self.stream.readline(), 16) + 2)[:-2], b""))
        return self.exactly(int(headers.get("Content-Length", 0)))

    def exactly(self, length):
        data = self.stream.read(length)
        assert len(data) == length, "the reply was cut short"
        return data

    def ask(self, request):
        self.send(request)
        return self.read()

    def rest(self):
        """Whatever else the server sends before it hangs up."""
        return self.stream.read()


def ask(port, request):
    with Client(port) as client:
        return client.ask(request)
