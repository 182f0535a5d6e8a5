"""Portraits of an orc, drawn from its six appearance tables and its armor."""

from service.render.portrait.compose import Sitter, png, svg

__all__ = ["Sitter", "png", "svg"]
