"""Warband: the orc role-playing games Grunt and OLOG as a stateless JSON API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from service.settings import Settings

__version__ = "1.0.0"


def create_app(settings: "Settings | None" = None) -> "Flask":
    """The WSGI app, with its settings read from the environment unless they are given."""
    # Imported here, so that the rules can be imported without Flask.
    from service.api.app import build_app
    from service.settings import Settings

    return build_app(settings or Settings.from_env())
