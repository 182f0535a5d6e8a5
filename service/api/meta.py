"""Calls about the service itself, and the list of all calls."""

from typing import Annotated, Literal

from msgspec import Struct

from service import __version__
from service.api.grunt import GRUNT
from service.api.olog import OLOG
from service.api.schema.endpoint import Call, Endpoint
from service.core.reference import Option, Ruling
from service.grunt.content.rulings import RULINGS as GRUNT_RULINGS
from service.olog.rules import RULINGS as OLOG_RULINGS

GAMES = (GRUNT, OLOG)


class Rulings(Struct, frozen=True):
    """How the service reads both games."""

    rulings: Annotated[tuple[Ruling, ...], "Each ruling and piece of house content, with its reason."]
    options: Annotated[tuple[Option, ...], "Each house-rule option."]


class Health(Struct, frozen=True):
    """A sign of life."""

    status: Annotated[Literal["ok"], "Always `ok`."]
    version: Annotated[str, "The version of the service."]


def rulings(call: Call) -> tuple[Rulings, str]:
    """List the rulings

    How we read the games where they are silent or ambiguous, what we added, and the house-rule options.
    """
    result = Rulings(GRUNT_RULINGS + OLOG_RULINGS, GRUNT.options + OLOG.options)
    return result, f"{len(result.rulings)} rulings and {len(result.options)} house-rule options."


def health(call: Call) -> tuple[Health, str]:
    """Check that the service is up

    For load balancers and probes.
    """
    return Health("ok", __version__), "The warband is awake."


ENDPOINTS = (
    *GRUNT.endpoints,
    *OLOG.endpoints,
    Endpoint("GET", "/v1/rulings", rulings, {}, example={"format": "json"}),
    Endpoint("GET", "/healthz", health, {}, formats=("json",), example={"format": "json"}, cacheable=False),
)


def index(root: str) -> dict[str, object]:
    """What `/` shows to anything but a browser."""
    return {
        "name": "Warband",
        "version": __version__,
        "summary": f"Rolls and plays orcs for Grunt and OLOG. Try {root}/v1/grunt/orc?format=text.",
        "links": {"docs": f"{root}/docs", "openapi": f"{root}/openapi.json", "embed": f"{root}/embed.js"},
        "calls": [{"methods": each.methods, "path": root + each.path, "summary": each.title} for each in ENDPOINTS],
    }
