"""The Flask app."""

from functools import partial

from flask import Flask, Response, request

from service.api import grunt, meta, olog, openapi, owlbear, pages
from service.api.costs import note_costs
from service.api.http.errors import handle_errors
from service.api.http.responses import add_shared_headers
from service.api.routes import template
from service.ops import observe
from service.settings import MAX_BODY, Settings


def build_app(settings: Settings) -> Flask:
    prefix = settings.path_prefix
    app = Flask("service", static_folder=None)
    # Links never come from the Host header.
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY, PATH_PREFIX=prefix, LINK_ROOT=settings.public_url + prefix)
    # A trailing slash changes nothing, and nothing redirects.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False

    for blueprint in grunt.BLUEPRINTS:
        app.register_blueprint(blueprint, url_prefix=prefix + grunt.GRUNT.path)
    app.register_blueprint(olog.blueprint, url_prefix=prefix + olog.OLOG.path)
    for blueprint in (meta.blueprint, openapi.blueprint(), pages.blueprint(prefix), owlbear.blueprint):
        app.register_blueprint(blueprint, url_prefix=prefix)

    handle_errors(app)
    app.after_request(partial(add_shared_headers, settings.cors_origins))
    if settings.request_log or settings.metrics_port:
        app.after_request(partial(_name_the_route, prefix))
    app.wsgi_app = observe(app.wsgi_app, settings)  # type: ignore[method-assign, assignment]
    note_costs(app)
    return app


def _name_the_route(prefix: str, response: Response) -> Response:
    """For the log and the metrics."""
    if request.url_rule:
        request.environ["warband.route"] = template(request.url_rule.rule, prefix)
    return response
