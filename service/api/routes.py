"""The declared endpoints of an app, as its URL map has them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from flask import Flask

from service.api.schema.endpoint import Endpoint


class Route(NamedTuple):
    path: str  # without the prefix, as in /v1/grunt/tables/{name}
    methods: tuple[str, ...]
    endpoint: Endpoint
    blueprint: str
    in_path: set[str]  # the fields that the path gives

    def operation_id(self, method: str) -> str:
        name = self.endpoint.name + ("ByPost" if method != self.methods[0] else "")
        return name[0].lower() + name[1:]


def routes(app: Flask) -> Iterator[Route]:
    for rule in app.url_map.iter_rules():
        if endpoint := getattr(app.view_functions[rule.endpoint], "declared", None):
            methods = tuple(method for method in ("GET", "POST") if method in (rule.methods or ()))
            path = template(rule.rule, app.config["PATH_PREFIX"])
            yield Route(path, methods, endpoint, rule.endpoint.rpartition(".")[0], rule.arguments)


@cache
def template(rule: str, prefix: str) -> str:
    """A Flask rule as the spec, the log and the metrics write it."""
    return rule.removeprefix(prefix).replace("<path:", "<").replace("<", "{").replace(">", "}")
