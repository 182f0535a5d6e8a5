"""Stacks the layers of a map."""

import re
from functools import cache
from hashlib import sha256
from typing import Literal

from service.grunt.towngeon.plan import Plan
from service.render.maps import buildings
from service.render.maps.colours import SEASONS
from service.render.maps.ground import Ground
from service.render.maps.keys import keys
from service.render.maps.marks import ID, UNIT, stroke
from service.render.maps.sky import sky
from service.render.maps.stamps import TALL, drawings, stamped, tree_shadows
from service.render.maps.textures import textures
from service.render.portrait.pen import INK, LINE
from service.render.raster import to_png

View = Literal["gm", "player"]

_NAMES = re.compile(rf"#{ID}(\w+)")


@cache
def _definitions(season: str) -> dict[str, str]:
    return textures(SEASONS[season]) | drawings(SEASONS[season])


def _grid(columns: int, rows: int) -> str:
    down = "".join(f"M{column * UNIT} 0v{rows * UNIT}" for column in range(1, columns))
    across = "".join(f"M0 {row * UNIT}h{columns * UNIT}" for row in range(1, rows))
    return stroke(down + across, 2.3, INK, ' stroke-opacity=".17"')


def svg(plan: Plan, view: View, square: int) -> bytes:
    """The map, at `square` pixels a square."""
    season, (columns, rows) = SEASONS[plan.setting.season], plan.size
    picture = "".join(
        (
            *Ground(plan, season).draw(),
            *sky(plan),
            *buildings.fences(plan, season),
            *buildings.ramparts(plan),
            *buildings.floors(plan, season),
            _grid(columns, rows),
            tree_shadows(plan),
            stamped((thing for thing in plan.things if thing.type not in TALL), plan, season),
            *buildings.walls(plan),
            stamped((thing for thing in plan.things if thing.type in TALL), plan, season),
            *(keys(plan) if view == "gm" else ()),
        )
    )
    known = _definitions(plan.setting.season)
    used = "".join(known[name] for name in dict.fromkeys(_NAMES.findall(picture)))
    prefix = "m" + sha256(f"{plan.seed}\n{plan.kind}\n{view}".encode()).hexdigest()[:7] + "-"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * square}" height="{rows * square}" '
        f'viewBox="0 0 {columns * UNIT} {rows * UNIT}">'
        f'<g stroke="{INK}" stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">'
        + f"<defs>{used}</defs>{picture}".replace(ID, prefix)
        + "</g></svg>"
    ).encode()


def png(plan: Plan, view: View, square: int) -> bytes:
    """The same picture as `svg`, in pixels."""
    return to_png(svg(plan, view, square))
