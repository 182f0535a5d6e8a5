"""The OpenAPI 3.1 document, made from the declared endpoints. `make spec` writes it to openapi.yaml."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from flask import Blueprint, Flask, Response, current_app, request

from service import __version__
from service.api.http.reading import read_query
from service.api.http.responses import JSON, encode, respond
from service.api.openapi.names import check_names
from service.api.openapi.operations import operation, shared_responses, tag
from service.api.openapi.round_trips import with_round_trips
from service.api.routes import routes
from service.api.schema.fields import Components
from service.api.schema.shapes import Shape
from service.settings import MAX_BODY

_ABOUT = f"""\
Rolls and plays orcs for two small role-playing games, *Project: Grunt (V2)* and *Orc Laws of Glory* (OLOG).
Anything marked `house` is ours, not theirs.

The service keeps nothing. You send an orc and get the changed orc back, and every orc or foe that it returns is
valid input to every call that takes one. The same `seed` and request always give the same result.

A POST body is JSON whatever its `Content-Type` says, up to {MAX_BODY:,} bytes, and a blank one is `{{}}`. `null`
means absent, `[]` is an empty object, `3.0` is 3, and `0` and `1` serve as booleans. Ids are listed as enums; as a
courtesy they also match in any letter case, with spaces, hyphens or underscores, and by display name. Unknown fields
are refused.

Replies hold no `null` and no empty object. Errors are RFC 9457 problems: a 422 breaks this schema, and a 409 fits
it but is refused by the rules.
"""


_NO_QUERY = Shape("Query", "", {}, what="query parameter")


def document(app: Flask) -> dict[str, Any]:
    components: Components = {}
    every_route = list(routes(app))
    paths: dict[str, dict[str, Any]] = {route.path: {} for route in every_route}
    for route in every_route:
        for method in route.methods:
            paths[route.path][method.lower()] = operation(route, method, every_route, components)
    responses = shared_responses(components)
    check_names(components, [each for methods in paths.values() for each in methods.values()])
    # Operations are grouped by blueprint, and its module's docstring says what they are for.
    tags = [
        {"name": tag(name), "description": sys.modules[app.blueprints[name].import_name].__doc__}
        for name in dict.fromkeys(route.blueprint for route in every_route)
    ]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Warband", "version": __version__, "description": _ABOUT},
        "servers": [{"url": app.config["LINK_ROOT"] or "/"}],
        "security": [],
        "tags": tags,
        "paths": paths,
        "components": {"responses": responses, "schemas": with_round_trips(dict(sorted(components.items())))},
    }


def as_yaml(app: Flask) -> str:
    import yaml  # slow to import, and seldom needed

    # Through JSON, so that no object appears twice and becomes a YAML anchor.
    plain = msgspec.json.decode(encode(document(app)))
    return yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120)


def blueprint() -> Blueprint:
    spec = Blueprint("spec", __name__)
    # Written on first use, to keep start-up quick.
    json_body, yaml_body = cache(lambda: encode(document(current_app))), cache(lambda: as_yaml(current_app).encode())

    def send(body: Callable[[], bytes], media_type: str) -> Response:
        _NO_QUERY.read(read_query(request.query_string, {}))
        return respond(body(), media_type, cacheable=True)

    spec.add_url_rule("/openapi.json", "json", lambda: send(json_body, JSON))
    spec.add_url_rule("/openapi.yaml", "yaml", lambda: send(yaml_body, "application/yaml"))
    return spec
