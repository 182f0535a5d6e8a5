"""Lays a Towngeon out from its seed.

What a seed gives is fixed for as long as /v1 lives, so any change here or to a table needs the frozen plans to pass.
"""

from service.grunt.towngeon.layout.survey import lay_out

__all__ = ["lay_out"]
