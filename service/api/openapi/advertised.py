"""Every game call accepts `seed` and the house rules, so that a client can send the same ones everywhere.

The spec lists them in a query only where they do something. A body's schema is closed, so it must list all it takes.
"""

from service.api.openapi.links import View
from service.api.schema.calls import File
from service.api.schema.endpoint import Endpoint
from service.api.schema.shapes import Shape


def ignores_house_rules(view: View) -> View:
    """Goes under `api_call`, where no house rule changes the reply. A picture need not say so."""
    vars(view)["ignores_house_rules"] = True
    return view


def advertised(shape: Shape, endpoint: Endpoint) -> Shape:
    idle = set() if endpoint.rolls else {"seed"}
    picture = issubclass(endpoint.gives, File) and endpoint.gives.media_type.startswith("image/")
    if endpoint.game and (picture or hasattr(endpoint.view, "ignores_house_rules")):
        idle |= {"rules", *endpoint.game.rules_field.shape.fields}
    return shape.without(*idle - endpoint.fields.keys())
