"""The players' map as a Universal VTT file, format 0.3. Everything in it is measured in squares."""

from math import pi
from typing import Any

from msgspec import json

from service.grunt.towngeon.plan import Area, Door, Plan, Room, Thing
from service.render.maps.compose import png
from service.render.maps.marks import Point
from service.render.maps.walls import RAMPARTS, open_doors, outline, rampart, room_walls, span

_SOLID = {"tower": "round", "turret": "round", "watchtower": "square", "granary": "square", "shed": "square"}
_FIRE, _MAGIC = "ffffc27a", "ff7ff0dc"  # alpha, red, green and blue
_LIGHTS = dict.fromkeys(("hearth", "forge", "oven", "brazier", "campfire"), _FIRE) | {"orb": _MAGIC, "circle": _MAGIC}


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}


def _middle(area: Area) -> dict[str, float]:
    return _point((area.left + area.width / 2, area.top + area.height / 2))


def _portal(door: Door) -> dict[str, Any]:
    (x, y), (to_x, to_y) = ends = span(door.area, door.side)
    return {
        "position": _point(((x + to_x) / 2, (y + to_y) / 2)),
        "bounds": [_point(end) for end in ends],
        "rotation": pi / 2 if x == to_x else 0,
        "closed": True,
        "freestanding": False,
    }


def _footprint(thing: Thing) -> list[dict[str, float]]:
    points = outline(Room(thing.area, "", "", _SOLID[thing.type]))
    return [_point(point) for point in (*points, points[0])]


def _light(thing: Thing) -> dict[str, Any]:
    return {"position": _middle(thing.area), "range": 4, "intensity": 1, "color": _LIGHTS[thing.type], "shadows": True}


def scene(plan: Plan, square: int) -> dict[str, Any]:
    """All of the file but its picture."""
    walls = room_walls(plan) + [rampart(line) for line in plan.lines if line.type in RAMPARTS]
    return {
        "format": 0.3,
        "resolution": {"map_origin": _point((0, 0)), "map_size": _point(plan.size), "pixels_per_grid": square},
        "line_of_sight": [[_point(point) for point in wall] for wall in walls],
        "objects_line_of_sight": [_footprint(thing) for thing in plan.things if thing.type in _SOLID],
        "portals": [_portal(door) for door in open_doors(plan)],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [_light(thing) for thing in plan.things if thing.type in _LIGHTS],
    }


def dd2vtt(plan: Plan, square: int) -> bytes:
    """The file, at `square` pixels a square. msgspec writes the picture's bytes as base64."""
    return json.encode(scene(plan, square) | {"image": png(plan, "player", square)})
