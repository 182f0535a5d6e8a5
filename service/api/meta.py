"""Read how the service rules, and check that it is up."""

from collections.abc import Iterator
from typing import Annotated, Literal

from flask import Blueprint, Flask
from msgspec import Struct

from service import __version__
from service.api.http.formats import AS_JSON
from service.api.routes import routes
from service.api.schema.calls import Answer, Call, Request
from service.api.serving import api_call
from service.core.reference import Option, Ruling, options
from service.grunt.content.rulings import RULINGS as GRUNT_RULINGS
from service.grunt.model.rules import Rules as GruntRules
from service.olog.rules import RULINGS as OLOG_RULINGS
from service.olog.rules import Rules as OlogRules
from service.render.markup import Block, Facts
from service.render.pages import sections

blueprint = Blueprint("ask_the_service", __name__)

OPTIONS = options("grunt", GruntRules) + options("olog", OlogRules)


class Rulings(Struct, frozen=True):
    """How the service reads both games."""

    rulings: Annotated[tuple[Ruling, ...], "Each ruling and piece of house content, with its reason."]
    options: Annotated[tuple[Option, ...], "Each house-rule option."]


@sections.register
def _(result: Rulings) -> Iterator[Block]:
    for game in ("grunt", "olog"):
        of_game = [each for each in result.rulings if each.game == game]
        yield Facts(f"Rulings: {game}", [(each.id, f"{each.ruling} Why: {each.reason}") for each in of_game])
    yield Facts("Options", [(each.id, each.description) for each in result.options])


class Health(Struct, frozen=True):
    """A sign of life."""

    status: Annotated[Literal["ok"], "Always `ok`."]
    version: Annotated[str, "The version of the service."]


@blueprint.get("/v1/rulings")
@api_call(None, example={"format": "json"})
def rulings(asked: Request, call: Call[None]) -> Answer[Rulings]:
    """List the rulings

    How we read the games where they are silent or ambiguous, what we added, and the house-rule options.
    """
    result = Rulings(GRUNT_RULINGS + OLOG_RULINGS, OPTIONS)
    return Answer(result, f"{len(result.rulings)} rulings and {len(result.options)} house-rule options.")


@blueprint.get("/healthz")
@api_call(None, formats=[AS_JSON], example={"format": "json"}, cacheable=False)
def health(asked: Request, call: Call[None]) -> Answer[Health]:
    """Check that the service is up

    For load balancers and probes.
    """
    return Answer(Health("ok", __version__), "The warband is awake.")


def index(app: Flask) -> dict[str, object]:
    """What `/` shows to anything but a browser."""
    root = app.config["LINK_ROOT"]
    return {
        "name": "Warband",
        "version": __version__,
        "summary": f"Rolls and plays orcs for Grunt and OLOG. Try {root}/v1/grunt/orc?format=text.",
        "links": {"docs": f"{root}/docs", "openapi": f"{root}/openapi.json", "embed": f"{root}/embed.js"},
        "calls": [
            {"methods": each.methods, "path": root + each.path, "summary": each.endpoint.title} for each in routes(app)
        ],
    }
