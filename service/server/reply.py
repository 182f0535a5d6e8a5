"""Call a WSGI app, and lay its reply out as HTTP/1.1."""

import time
from collections.abc import Callable
from email.utils import formatdate
from functools import lru_cache
from wsgiref.types import WSGIApplication, WSGIEnvironment


def reply(app: WSGIApplication, environ: WSGIEnvironment, *, keep_alive: bool) -> bytes:
    head = ""
    pieces: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Callable[[bytes], None]:
        nonlocal head
        # Werkzeug has already refused any header with a line break in it.
        head = "\r\n".join([f"HTTP/1.1 {status}", *map(": ".join, headers)])
        return pieces.append

    wants_body = environ["REQUEST_METHOD"] != "HEAD"
    result = app(environ, start_response)
    try:
        pieces.extend(result)
    finally:
        if hasattr(result, "close"):
            result.close()

    body = b"".join(pieces) if wants_body else b""
    given = head.lower()
    if "\ncontent-length:" not in given and wants_body and not given.startswith(_BODILESS):
        head += f"\r\nContent-Length: {len(body)}"
    if "\ndate:" not in given:
        head += _date(int(time.time()))
    if not keep_alive:
        head += "\r\nConnection: close"
    elif environ["SERVER_PROTOCOL"] == "HTTP/1.0":
        head += "\r\nConnection: keep-alive"
    return f"{head}\r\n\r\n".encode("latin-1") + body


_BODILESS = ("http/1.1 204", "http/1.1 304")


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return f"\r\nDate: {formatdate(second, usegmt=True)}"
