"""One endpoint and method as an OpenAPI operation."""

from typing import Any

from service.api.http.problems import Problem
from service.api.http.responses import JSON, PROBLEM_JSON
from service.api.openapi.advertised import advertised
from service.api.openapi.links import links_from
from service.api.openapi.replies import reply_schema, schema_of
from service.api.routes import Route
from service.api.schema.calls import File
from service.api.schema.endpoint import Endpoint
from service.api.schema.fields import Components, Input, Seed
from service.api.schema.shapes import Nested, Shape

_SHARED_RESPONSES = {
    "400": ("NotJson", "The body is not JSON."),
    "404": ("NotFound", "There is no such thing."),
    "409": ("Refused", "The request fits the schema, and the rules refuse it."),
    "413": ("TooLarge", "The body is over the limit."),
    "414": ("UrlTooLong", "The URL is over the server's limit."),
    "422": ("Invalid", "The request breaks the schema."),
    "503": ("Overloaded", "The server has too much costly work in hand. Nothing was rolled, so try again."),
}

_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer", "minimum": 0}}


def shared_responses(components: Components) -> dict[str, Any]:
    return {
        name: {
            "description": description,
            **({"headers": {"Retry-After": _RETRY_AFTER}} if status == "503" else {}),
            "content": {PROBLEM_JSON: {"schema": schema_of(Problem, components)}},
        }
        for status, (name, description) in _SHARED_RESPONSES.items()
    }


def tag(blueprint: str) -> str:
    return blueprint[0].upper() + blueprint[1:].replace("_", " ")


def operation(route: Route, method: str, every_route: list[Route], components: Components) -> dict[str, Any]:
    endpoint, posted = route.endpoint, method == "POST"
    query = advertised(endpoint.post_query if posted else endpoint.query, endpoint)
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
        "parameters": parameters,
    }
    if posted:
        described["requestBody"] = _request_body(route, components)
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
        "503": posted or endpoint.costly,  # any large body counts as costly
    }
    for status, possible in errors.items():
        if possible:
            responses[status] = {"$ref": f"#/components/responses/{_SHARED_RESPONSES[status][0]}"}
    return described | {"responses": responses}


def _request_body(route: Route, components: Components) -> dict[str, Any]:
    body, id = route.endpoint.body, route.operation_id("POST")
    # Named for its own operation, since generators give `GruntOrcRequest` to the arguments of `gruntOrc`.
    schema = Shape(f"{id[0].upper()}{id[1:]}Request", body.description, body.fields).schema(components)
    return {
        "required": any(field.required for field in body.fields.values()),
        "content": {JSON: {"schema": schema, "example": route.endpoint.example}},
    }


def _parameter(name: str, place: str, field: Input, example: Any, components: Components) -> dict[str, Any]:
    schema = field.schema(components)
    if isinstance(field, Seed):  # in a query, a number is text too
        schema = schema["anyOf"][0]
    if isinstance(field, Nested):  # or Swagger UI would invent a value, and send it
        example = example or {}
    value = {"schema": schema} | ({} if example is None else {"example": example})
    if isinstance(field, Nested):
        value = {"content": {JSON: value}}
    elif not field.required:
        value["allowEmptyValue"] = True
    return {
        "name": name,
        "in": place,
        "description": field.description,
        **({"required": True} if field.required else {}),
        **value,
    }


def _success(endpoint: Endpoint, components: Components) -> dict[str, Any]:
    content: dict[str, Any] = {}
    if issubclass(endpoint.gives, File):
        content[endpoint.gives.media_type] = {"schema": dict(endpoint.gives.schema)}
    for format in endpoint.formats:
        schema = reply_schema(endpoint, components) if format.name == "json" else {"type": "string"}
        content[format.media_type.partition(";")[0]] = {"schema": schema}
    return {"description": endpoint.gives.__doc__, "content": content}
