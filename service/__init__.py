"""Warband: the orc role-playing games Grunt and OLOG as a stateless JSON API."""

__version__ = "1.0.0"
