"""Problems that only the server can report, because the app never sees the request."""

import json
from collections.abc import Iterable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.ops import observe
from service.server.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_URL, TRANSFER_SECONDS
from service.settings import Settings

REFUSAL = "warband.refusal"  # Where an environ carries its refusal.


class Refusal(NamedTuple):
    status: int
    title: str
    code: str
    detail: str


TOO_SLOW = Refusal(
    408, "Request Timeout", "request_timeout", f"Send the whole request within {TRANSFER_SECONDS} seconds."
)
URL_TOO_LONG = Refusal(414, "URI Too Long", "url_too_long", f"Keep the URL within {MAX_URL:,} bytes, or use POST.")
HEADERS_TOO_LARGE = Refusal(
    431,
    "Request Header Fields Too Large",
    "headers_too_large",
    f"Send at most {MAX_HEADERS} headers, of {MAX_HEADER_BYTES:,} bytes in all.",
)
CRASHED = Refusal(500, "Internal Server Error", "internal_error", "The server failed. Its log says why.")
OVERLOADED = Refusal(
    503, "Service Unavailable", "overloaded", "Too many large requests are arriving at once. Try again."
)


def malformed(reason: str) -> Refusal:
    return Refusal(
        400, "Bad Request", "malformed_http", f"Send valid HTTP/1.1, with the URL percent-encoded. {reason}."
    )


def refuser(settings: Settings) -> WSGIApplication:
    """An app that answers with the environ's refusal, logged and counted like any other reply."""
    headers = [
        ("Content-Type", "application/problem+json"),
        ("Cache-Control", "no-store"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    # The request's Origin may never have been read, so only an open policy can be honoured.
    if "*" in settings.cors_origins:
        headers.append(("Access-Control-Allow-Origin", "*"))

    def refuse(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        refusal: Refusal = environ[REFUSAL]
        body = json.dumps({"type": "about:blank", **refusal._asdict()}).encode()
        start_response(f"{refusal.status} {refusal.title}", [*headers, ("Content-Length", str(len(body)))])
        return [body]

    return observe(refuse, settings)
