"""Grunt's results in words."""

from service.render.grunt import layouts  # noqa: F401  (importing it registers them)
