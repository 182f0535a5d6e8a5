"""Flask's error handlers: every error is a problem."""

from flask import Flask, Response, current_app, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from service.api.http.problems import Rejection, clipped, invalid, refused
from service.api.http.responses import problem_response
from service.api.routes import routes
from service.core.names import did_you_mean
from service.core.refusal import Refusal
from service.settings import MAX_BODY


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Rejection, lambda error: problem_response(error.problem))
    app.register_error_handler(Refusal, lambda error: problem_response(refused(error).problem))
    app.register_error_handler(ValidationError, lambda error: problem_response(invalid(error).problem))
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(HTTPException, _any_other)


def _not_found(error: NotFound) -> Response:
    if request.method == "OPTIONS":  # so that a browser goes on, and can read the 404 itself
        return Response(b"")
    prefix = current_app.config["PATH_PREFIX"]
    advice = did_you_mean(request.path, (prefix + route.path for route in routes(current_app)))
    detail = f"There is nothing at '{clipped(request.path)}'.{advice} GET {prefix}/ lists the calls."
    return problem_response(Rejection(404, "not_found", detail).problem)


def _wrong_method(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or ()))
    detail = f"This path takes {allowed}, not {clipped(request.method)}."
    return problem_response(Rejection(405, "method_not_allowed", detail).problem, {"Allow": allowed})


def _too_large(error: RequestEntityTooLarge) -> Response:
    detail = f"A body may be {MAX_BODY:,} bytes at most. Send less in each call."
    return problem_response(Rejection(413, "body_too_large", detail).problem)


def _any_other(error: HTTPException) -> Response:
    """A bug, or an `abort` in a hook or an extension, whose headers are kept."""
    code = "internal_error" if error.code == 500 else error.name.lower().replace(" ", "_")
    problem = Rejection(error.code or 500, code, error.description or error.name).problem
    return problem_response(problem, dict(error.get_headers()))
