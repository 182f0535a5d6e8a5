"""The Owlbear Rodeo extension, as `make owlbear` builds it from `integrations/owlbear`."""

from pathlib import Path

from flask import Blueprint, Response, current_app, send_from_directory

import service
from service.api.http.problems import Rejection
from service.api.pages import POLICY

BUILT = Path(service.__file__).parent / "built" / "owlbear"

blueprint = Blueprint("owlbear", __name__)


@blueprint.before_request
def _check_built() -> None:
    if not BUILT.is_dir():
        detail = "The Owlbear Rodeo extension is not built. Run `make owlbear`, or use the container image."
        raise Rejection(404, "not_found", detail)


@blueprint.get("/owlbear/manifest.json")
def manifest() -> dict[str, object]:
    here = _here()
    return {
        "name": "Warband",
        "version": service.__version__,
        "manifest_version": 1,
        "description": "Roll orcs, raid a Towngeon and fight it out on the grid, by the rules of Project: Grunt.",
        "icon": f"{here}/icon.svg",
        "background_url": f"{here}/background.html",
        "action": {"title": "Warband", "icon": f"{here}/tusks.svg", "popover": f"{here}/", "width": 380, "height": 640},
    }


@blueprint.get("/owlbear/")
def popover() -> Response:
    """This answers with or without the last slash, so the page cannot name its files relatively."""
    return Response((BUILT / "popover.html").read_text("utf-8").replace("{{here}}", _here()), headers=POLICY)


@blueprint.get("/owlbear/<file>")
def built_file(file: str) -> Response:
    response = send_from_directory(BUILT, file)
    response.headers.update(POLICY)
    return response


def _here() -> str:
    """Owlbear joins a manifest's paths to its origin, not to its folder."""
    return f"{current_app.config['PATH_PREFIX']}/owlbear"
