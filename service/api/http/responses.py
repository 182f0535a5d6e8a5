"""From bytes to a response, with the headers that every response shares."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment
from zlib import crc32

import msgspec
from flask import Request, Response

from service.api.http.problems import Problem
from service.settings import Settings

JSON = "application/json"
PROBLEM_JSON = "application/problem+json"

Headers = list[tuple[str, str]]

_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}
_NO_STORE = ("Cache-Control", "no-store")
_FOR_A_DAY = ("Cache-Control", "public, max-age=86400")
_EXPOSED = ("Access-Control-Expose-Headers", "ETag, Allow, X-Request-Id")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "*"),
    ("Access-Control-Max-Age", "86400"),
]


def encode(value: Any) -> bytes:
    """UTF-8 JSON. Every struct in a reply leaves out its absent values, so none holds a null."""
    return msgspec.json.encode(value)


class Sealed(Response):
    """A response that is final when made, so it skips Werkzeug's editable headers: a third of Flask's time.

    Nothing checks its headers for line breaks, so none may hold a caller's text.
    """

    def __init__(self, status: int, headers: Headers, body: bytes) -> None:
        self._sealed = _STATUS_LINES[status], headers, body

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        status, headers, body = self._sealed
        start_response(status, headers)
        return () if environ["REQUEST_METHOD"] == "HEAD" else (body,)


class Site:
    """This deployment, as its callers see it."""

    def __init__(self, settings: Settings) -> None:
        self.prefix = settings.path_prefix
        self.root = settings.public_url + settings.path_prefix  # never from the Host header
        self._origins = settings.cors_origins
        self._always: Headers = [("X-Content-Type-Options", "nosniff")]
        if "*" in self._origins:
            self._always += [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        elif self._origins:
            self._always += [("Vary", "Origin"), _EXPOSED]

    def respond(
        self,
        request: Request,
        body: bytes,
        media_type: str,
        *,
        status: int = 200,
        cacheable: bool = False,
        more: Headers | None = None,
    ) -> Response:
        if request.url_rule:  # every route is named by its template, which the log and the metrics want
            request.environ["warband.route"] = request.url_rule.endpoint
        headers = [*self._always, *(more or ()), _FOR_A_DAY if cacheable else _NO_STORE]
        if "*" not in self._origins and (origin := request.origin) in self._origins:
            headers.append(("Access-Control-Allow-Origin", origin))
        if cacheable:
            tag = f"{len(body):x}-{crc32(body):08x}"  # it need only tell versions of one URL apart
            headers.append(("ETag", f'"{tag}"'))
            if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
                status = 304
        if status in (204, 304):
            return Sealed(status, headers, b"")
        headers += ("Content-Type", media_type), ("Content-Length", str(len(body)))
        return Sealed(status, headers, body)

    def problem(self, request: Request, problem: Problem, more: Headers | None = None) -> Response:
        return self.respond(request, encode(problem) + b"\n", PROBLEM_JSON, status=problem.status, more=more)

    def preflight(self, request: Request, more: Headers | None = None) -> Response:
        return self.respond(request, b"", "text/plain", status=204, more=_PREFLIGHT + (more or []))
