"""Lays a Towngeon out from its seed.

What a seed gives is fixed for as long as /v1 lives, so any change here or to a table needs the frozen plans to pass.
"""

from service.grunt.towngeon.layout.survey import STREAM, lay_out, roll_plan

__all__ = ["STREAM", "lay_out", "roll_plan"]
