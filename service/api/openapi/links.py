"""Links: which calls take what a reply holds. The stateful fuzzer follows them."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from service.api.routes import Route
from service.api.schema.endpoint import Endpoint

View = TypeVar("View", bound=Callable[..., Any])

# OpenAPI lets a link's `requestBody` be an object, but openapi-generator refuses the whole spec unless it is a string.
# So the body goes in an extension, and our fuzzer moves it back.
BODY = "x-requestBody"


def hands_on(field: str, **instead: Any) -> Callable[[View], View]:
    """Goes under `api_call`, and links the reply to each POST of its game that takes `field`, or a list of them.

    A link's body is that call's example with the reply's `field` in it, and with any fields of `instead` that it takes.
    """

    def mark(view: View) -> View:
        vars(view)["hands_on"] = field, instead
        return view

    return mark


def links_from(source: Endpoint, every_route: Iterable[Route]) -> dict[str, Any]:
    if not hasattr(source.view, "hands_on"):
        return {}
    field, instead = source.view.hands_on
    handed = f"$response.body#/{field}"
    return {
        target.name: {
            "operationId": route.operation_id("POST"),
            "description": f"Send the reply's `{field}` {'as' if name == field else 'in'} `{name}`.",
            BODY: {
                **target.example,
                **{key: each for key, each in instead.items() if key in target.fields},
                name: value,
            },
        }
        for route in every_route
        if (target := route.endpoint).game is source.game and "POST" in route.methods
        for name, value in ((field, handed), (f"{field}s", [handed]))
        if name in target.fields
    }
