"""Portraits of an orc, drawn from its six appearance tables and its armor."""

from service.render.portrait.compose import Likeness, png, svg

__all__ = ["Likeness", "png", "svg"]
