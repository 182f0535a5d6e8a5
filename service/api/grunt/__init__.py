"""Grunt's calls. Importing a module of views declares them on `GRUNT`, in the order of the spec."""

# isort: off
from service.api.grunt import creation, advancement, actions, fights, odds, portraits, reference  # noqa: F401
from service.api.grunt.game import GRUNT

__all__ = ["GRUNT"]
