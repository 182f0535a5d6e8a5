"""Problems that only the server can report, because the app never sees the request."""

from functools import partial
from wsgiref.types import WSGIApplication

from flask import Flask, Response, request

from service.api.http.problems import Problem, Rejection
from service.api.http.responses import add_shared_headers, problem_response
from service.ops import observe
from service.server.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_URL, TRANSFER_SECONDS
from service.settings import Settings

PROBLEM = "warband.problem"  # Where an environ carries the problem to answer with.

TOO_SLOW = Rejection(408, "request_timeout", f"Send the whole request within {TRANSFER_SECONDS} seconds.").problem
URL_TOO_LONG = Rejection(414, "url_too_long", f"Keep the URL within {MAX_URL:,} bytes, or use POST.").problem
HEADERS_TOO_LARGE = Rejection(
    431, "headers_too_large", f"Send at most {MAX_HEADERS} headers, of {MAX_HEADER_BYTES:,} bytes in all."
).problem
CRASHED = Rejection(500, "internal_error", "The server failed. Its log says why.").problem
OVERLOADED = Rejection(503, "overloaded", "The server has too much work in hand. Try again in a moment.").problem


def malformed(reason: str) -> Problem:
    return Rejection(400, "malformed_http", f"Send valid HTTP/1.1, with the URL percent-encoded. {reason}.").problem


def problem_app(settings: Settings) -> WSGIApplication:
    """An app that answers with the environ's problem, laid out, logged and counted like any other."""
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def answer() -> Response:
        problem = request.environ[PROBLEM]
        return problem_response(problem, {"Retry-After": "2"} if problem is OVERLOADED else None)

    app.after_request(partial(add_shared_headers, settings.cors_origins))
    return observe(app, settings)
