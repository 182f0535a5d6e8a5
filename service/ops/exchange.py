"""WSGI middleware that gives each request an id, times it, and tells the observers how it went."""

import re
import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


@dataclass(frozen=True, slots=True)
class Exchange:
    """A request and its reply, without the query or either body."""

    request_id: str
    method: str
    path: str
    route: str | None
    status: int
    size: int
    seconds: float


Observer = Callable[[Exchange], None]


def observed(app: WSGIApplication, observers: Sequence[Observer]) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = _request_id(environ)
        # WSGI carries the path's bytes as Latin-1. Read it now, before the app can rewrite it.
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")

        def report(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            exchange = Exchange(
                request_id=request_id,
                method=environ["REQUEST_METHOD"],
                path=path,
                route=environ.get("warband.route"),
                status=int(status[:3]),
                size=next((int(value) for name, value in headers if name.lower() == "content-length"), 0),
                seconds=time.perf_counter() - began,
            )
            for observer in observers:
                observer(exchange)
            return start_response(status, [*headers, ("X-Request-ID", request_id)], exc_info)

        return app(environ, report)

    return middleware


def _request_id(environ: WSGIEnvironment) -> str:
    """The proxy's id if it is a plain token, so that the two logs can be joined, or else a new one."""
    given: str = environ.get("HTTP_X_REQUEST_ID", "")
    return given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(16)
