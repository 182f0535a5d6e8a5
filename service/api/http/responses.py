"""From bytes to a response, and the headers that every response shares."""

from collections.abc import Mapping
from typing import Any, cast

import flask
import msgspec
from flask import Request, Response
from werkzeug.http import generate_etag, quote_etag
from werkzeug.local import LocalProxy

from service.api.http.problems import Problem

JSON = "application/json"
PROBLEM_JSON = "application/problem+json"

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
}


def encode(value: Any) -> bytes:
    """UTF-8 JSON. Every struct in a reply leaves out its absent values, so none holds a null."""
    return msgspec.json.encode(value)


def current_request() -> Request:
    """The request itself, since each use of Flask's proxy for it costs a look-up."""
    return cast("LocalProxy[Request]", flask.request)._get_current_object()


def respond(
    body: bytes, media_type: str, *, cacheable: bool = False, headers: Mapping[str, str] | None = None
) -> Response:
    caching = "public, max-age=86400" if cacheable else "no-store"
    response = Response(body, headers=headers, content_type=_labelled(media_type))
    response.headers.add("Cache-Control", caching)
    if cacheable:
        response.headers.add("ETag", quote_etag(generate_etag(body)))
        if "HTTP_IF_NONE_MATCH" in (environ := current_request().environ):
            response.make_conditional(environ)
    return response


def problem_response(problem: Problem, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode(problem) + b"\n", problem.status, headers, content_type=_labelled(PROBLEM_JSON))


def _labelled(media_type: str) -> str:
    """JSON and YAML need no charset, but PowerShell 5 reads them as Latin-1 without one."""
    return f"{media_type}; charset=utf-8" if media_type.endswith(("json", "yaml")) else media_type


def add_shared_headers(origins: tuple[str, ...], response: Response) -> Response:
    """The app's `after_request` hook. `origins` are those whose pages may read replies."""
    headers, request = response.headers, current_request()
    headers.add("X-Content-Type-Options", "nosniff")
    headers.setdefault("Cache-Control", "no-store")
    if "*" in origins:
        headers.set("Access-Control-Allow-Origin", "*")
    elif origins:
        response.vary.add("Origin")
        if request.origin in origins:
            headers.set("Access-Control-Allow-Origin", request.origin)
    if origins:
        headers.add("Access-Control-Expose-Headers", "ETag, Allow, Retry-After, X-Request-Id")
    if request.method == "OPTIONS" and response.status_code == 200 and not response.content_length:
        response.status_code = 204
        headers.remove("Content-Type")
        headers.update(_PREFLIGHT)
    return response
