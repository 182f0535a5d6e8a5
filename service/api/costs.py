"""Which requests can take long. The server asks, so as to keep them from holding up the rest."""

from wsgiref.types import WSGIEnvironment

from flask import Flask

from service.api.http.reading import PARSED, parse_body, read_query
from service.api.routes import Route, routes
from service.settings import MAX_BODY

# Past any of these, just reading the request takes milliseconds, whatever the call.
_BODY_BYTES = 64 * 1024
_BODY_VALUES = 1000
_PARSED_HEAD = 4096


def note_costs(app: Flask) -> None:
    """Call it once the app has all its routes."""
    prefix = app.config["PATH_PREFIX"]
    app.extensions["costly"] = {prefix + route.path: route for route in routes(app) if route.endpoint.costly}
    # The spec is no endpoint, and its first use writes it.
    app.extensions["spec"] = {rule.rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("spec.")}


def is_costly(app: Flask, environ: WSGIEnvironment) -> bool:
    """Whether a whole request is large, or costly as its endpoint declares. This runs no hook, and uses nothing up."""
    path, method = environ["PATH_INFO"].removesuffix("/"), environ["REQUEST_METHOD"]
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if method == "OPTIONS" or length > MAX_BODY:
        return False
    route: Route | None = app.extensions["costly"].get(path)
    if route:
        environ["warband.route"] = route.path  # For the log and the metrics, should the server have to refuse it.
    body: bytes = environ["wsgi.input"].getvalue() if length else b""
    if _is_large(environ, body) or path in app.extensions["spec"]:
        return True
    return route is not None and _as_declared(route, environ, body)


def _is_large(environ: WSGIEnvironment, body: bytes) -> bool:
    parsed_head = len(environ["QUERY_STRING"]) + len(environ.get("HTTP_ACCEPT", ""))
    return parsed_head > _PARSED_HEAD or len(body) > _BODY_BYTES or body.count(b",") + body.count(b"{") > _BODY_VALUES


def _as_declared(route: Route, environ: WSGIEnvironment, body: bytes) -> bool:
    costly = route.endpoint.costly
    if isinstance(costly, bool):
        return costly
    try:
        if environ["REQUEST_METHOD"] != "POST":
            return bool(costly(read_query(environ["QUERY_STRING"].encode("latin-1"), route.endpoint.query.fields)))
        sent = parse_body(body)
        if costly(sent):
            return True
        environ[PARSED] = body, sent
        return False
    except Exception:
        return False  # The fields are unchecked. What makes no sense here the app will refuse, which is quick.
