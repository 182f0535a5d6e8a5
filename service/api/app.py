"""The Flask app: routes from the declared endpoints, and every error as a problem."""

from functools import cache, partial
from typing import cast

from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.routing import MapAdapter

from service.api import openapi
from service.api.http.problems import Rejection, clipped, invalid, refused
from service.api.http.reading import read_query
from service.api.http.responses import JSON, Site, encode
from service.api.http.serving import serve
from service.api.meta import ENDPOINTS
from service.api.pages import add_pages
from service.api.schema.endpoint import Endpoint
from service.api.schema.shapes import Shape
from service.core.names import did_you_mean
from service.core.refusal import Refusal
from service.ops import observe
from service.settings import Settings

_NO_QUERY = Shape("Query", "", {}, what="query parameter")


class _NoSessions(SessionInterface):
    """The service keeps nothing, so one empty session serves every request."""

    _session = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._session


class Warband(Flask):
    session_interface = _NoSessions()

    def __init__(self, site: Site) -> None:
        super().__init__("service", static_folder=None)
        self.site = site
        # A trailing slash changes nothing, and nothing redirects.
        self.url_map.strict_slashes = False
        self.url_map.merge_slashes = False

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Route by path and method alone. The Host header is never read, so no link can come from it."""
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method)

    def full_dispatch_request(self) -> Response:
        """We have no hooks, blueprints or signals, and every view and error handler gives a finished response."""
        try:
            return cast(Response, self.dispatch_request())
        except Exception as error:
            return cast(Response, self.handle_user_exception(error))

    def make_default_options_response(self) -> Response:
        methods = self.create_url_adapter(request).allowed_methods()  # type: ignore[union-attr]
        return self.site.preflight(request, [("Allow", ", ".join(sorted(methods)))])


def build_app(settings: Settings) -> Flask:
    site = Site(settings)
    app = Warband(site)
    for endpoint in ENDPOINTS:
        rule = site.prefix + endpoint.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint.path, partial(_view, site, endpoint), methods=endpoint.methods)
    _add_spec(app, site)
    add_pages(app, site)
    app.register_error_handler(Rejection, lambda error: site.problem(request, error.problem))
    app.register_error_handler(Refusal, lambda error: site.problem(request, refused(error).problem))
    app.register_error_handler(ValidationError, lambda error: site.problem(request, invalid(error).problem))
    app.register_error_handler(HTTPException, partial(_http_error, site))
    app.wsgi_app = observe(app.wsgi_app, settings)  # type: ignore[method-assign, assignment]
    return app


def _view(site: Site, endpoint: Endpoint, **path_values: str) -> Response:
    # Each use of the `request` proxy would cost a look-up.
    return serve(site, endpoint, request._get_current_object(), path_values)  # type: ignore[attr-defined]


def _add_spec(app: Flask, site: Site) -> None:
    # Written on first use, to keep start-up quick.
    writers = {
        "/openapi.json": (JSON, cache(lambda: encode(openapi.document(site.root)))),
        "/openapi.yaml": ("application/yaml", cache(lambda: openapi.as_yaml(site.root).encode())),
    }

    def spec(path: str) -> Response:
        _NO_QUERY.read(read_query(request.query_string, {}))
        media_type, write = writers[path]
        return site.respond(request, write(), media_type, cacheable=True)

    for path in writers:
        app.add_url_rule(site.prefix + path, path, partial(spec, path))


def _http_error(site: Site, error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        rejection = Rejection(405, "method_not_allowed", f"This path takes {allowed}, not {clipped(request.method)}.")
        return site.problem(request, rejection.problem, [("Allow", allowed)])
    if isinstance(error, NotFound):
        if request.method == "OPTIONS":  # so that a browser goes on, and can read the 404 itself
            return site.preflight(request)
        advice = did_you_mean(request.path, (site.prefix + endpoint.path for endpoint in ENDPOINTS))
        detail = f"There is nothing at '{clipped(request.path)}'.{advice} GET {site.prefix}/ lists the calls."
        return site.problem(request, Rejection(404, "not_found", detail).problem)
    code = "internal_error" if error.code == 500 else error.name.lower().replace(" ", "_")
    return site.problem(request, Rejection(error.code or 500, code, error.description or error.name).problem)
