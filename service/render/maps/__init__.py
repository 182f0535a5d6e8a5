"""Maps of a Towngeon, drawn from its plan."""

from service.render.maps.compose import View, png, svg
from service.render.maps.vtt import dd2vtt

__all__ = ["View", "dd2vtt", "png", "svg"]
