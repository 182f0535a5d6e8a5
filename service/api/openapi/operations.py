"""One endpoint and method as an OpenAPI operation."""

from typing import Any

from service.api.http.problems import Problem
from service.api.http.reading import CACHE_BUSTER
from service.api.http.responses import JSON, PROBLEM_JSON
from service.api.openapi.links import links_from
from service.api.openapi.replies import reply_schema, schema_of
from service.api.routes import Route
from service.api.schema.calls import File
from service.api.schema.endpoint import Endpoint
from service.api.schema.fields import Components, Input, Seed
from service.api.schema.shapes import Nested

SHARED_RESPONSES = {
    "400": ("NotJson", "The body is not JSON."),
    "404": ("NotFound", "There is no such thing."),
    "409": ("Refused", "The request fits the schema, and the rules refuse it."),
    "413": ("TooLarge", "The body is over the limit."),
    "414": ("UrlTooLong", "The URL is over the server's limit."),
    "422": ("Invalid", "The request breaks the schema."),
}

_CACHE_BUSTER = {
    "name": CACHE_BUSTER,
    "in": "query",
    "description": "A cache-buster; ignored.",
    "schema": {"type": "string"},
}


def shared_response(description: str, components: Components) -> dict[str, Any]:
    return {"description": description, "content": {PROBLEM_JSON: {"schema": schema_of(Problem, components)}}}


def tag(blueprint: str) -> str:
    return blueprint[0].upper() + blueprint[1:].replace("_", " ")


def operation(route: Route, method: str, every_route: list[Route], components: Components) -> dict[str, Any]:
    endpoint, posted = route.endpoint, method == "POST"
    query = endpoint.post_query if posted else endpoint.query
    example = {} if posted else endpoint.example
    parameters = [
        _parameter(name, "path" if name in route.in_path else "query", field, example.get(name), components)
        for name, field in query.fields.items()
    ]
    described: dict[str, Any] = {
        "operationId": route.operation_id(method),
        "tags": [tag(route.blueprint)],
        "summary": endpoint.title,
        "description": endpoint.description.replace("\n", " "),
        "parameters": [*parameters, _CACHE_BUSTER],
    }
    if posted:
        described["requestBody"] = {
            "required": any(field.required for field in endpoint.body.fields.values()),
            "content": {JSON: {"schema": endpoint.body.schema(components), "example": endpoint.example}},
        }
    responses = {"200": _success(endpoint, components)}
    if linked := links_from(endpoint, every_route):
        responses["200"]["links"] = linked
    if not posted and endpoint.cacheable:
        responses["304"] = {"description": "The `If-None-Match` tag is still good."}
    errors = {
        "400": posted,
        "404": route.in_path,
        "409": posted or endpoint.rolls,
        "413": posted,
        "414": True,
        "422": True,
    }
    for status, possible in errors.items():
        if possible:
            responses[status] = {"$ref": f"#/components/responses/{SHARED_RESPONSES[status][0]}"}
    return described | {"responses": responses}


def _parameter(name: str, place: str, field: Input, example: Any, components: Components) -> dict[str, Any]:
    schema = field.schema(components)
    if isinstance(field, Seed):  # in a query, a number is text too
        schema = schema["anyOf"][0]
    if isinstance(field, Nested):  # or Swagger UI would invent a value, and send it
        example = example or {}
    value = {"schema": schema} | ({} if example is None else {"example": example})
    return {
        "name": name,
        "in": place,
        "description": field.description,
        **({"required": True} if field.required else {}),
        **({"content": {JSON: value}} if isinstance(field, Nested) else value),
    }


def _success(endpoint: Endpoint, components: Components) -> dict[str, Any]:
    content: dict[str, Any] = {}
    if issubclass(endpoint.gives, File):
        content[endpoint.gives.media_type] = {"schema": dict(endpoint.gives.schema)}
    for format in endpoint.formats:
        schema = reply_schema(endpoint, components) if format.name == "json" else {"type": "string"}
        content[format.media_type.partition(";")[0]] = {"schema": schema}
    return {"description": endpoint.gives.__doc__, "content": content}
