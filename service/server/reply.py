"""Call a WSGI app, and lay its reply out as HTTP/1.1."""

import time
from collections.abc import Callable
from email.utils import formatdate
from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

OPENING = b"HTTP/1.1 "  # How every reply begins.


class HttpReply(NamedTuple):
    head: str  # The status, and the app's headers.
    body: bytes

    def to_bytes(self, environ: WSGIEnvironment, *, keep_alive: bool) -> bytes:
        head, given = self.head, self.head.lower()
        wants_body = environ["REQUEST_METHOD"] != "HEAD" and not given.startswith(("204", "304"))
        if wants_body and "\ncontent-length:" not in given:
            head += f"\r\nContent-Length: {len(self.body)}"
        if "\ndate:" not in given:
            head += _date(int(time.time()))
        if not keep_alive:
            head += "\r\nConnection: close"
        elif environ["SERVER_PROTOCOL"] == "HTTP/1.0":
            head += "\r\nConnection: keep-alive"
        return b"".join([OPENING, head.encode("latin-1"), b"\r\n\r\n", self.body if wants_body else b""])


def call(app: WSGIApplication, environ: WSGIEnvironment) -> HttpReply:
    head = ""
    pieces: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Callable[[bytes], None]:
        nonlocal head
        # Werkzeug has already refused any header with a line break in it.
        head = "\r\n".join([status, *map(": ".join, headers)])
        return pieces.append

    result = app(environ, start_response)
    try:
        pieces.extend(result)
    finally:
        if hasattr(result, "close"):
            result.close()
    return HttpReply(head, b"".join(pieces))


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return f"\r\nDate: {formatdate(second, usegmt=True)}"
