"""Draws the night sky that a wizard tower's other floors hang in."""

from collections.abc import Iterator

from service.grunt.towngeon.layout.squares import bounds, within
from service.grunt.towngeon.plan import Plan, Side
from service.render.maps.colours import SKIES
from service.render.maps.curves import block, centre, dotted, ruled, straight
from service.render.maps.marks import LINEN, UNIT, around, cloud, dashes, fill, polygon, stroke
from service.render.maps.walls import span
from service.render.portrait.pen import GOLD, INK

_PUFFS = ((-330, 370, 120), (-170, 440, 105), (340, 380, 110), (200, 445, 85))  # across, down and size
_STAR = "m20 40l5 15 15 5-15 5-5 15-5-15-15-5 15-5z"


def sky(plan: Plan) -> Iterator[str]:
    if "sky" not in plan.ground:
        return
    area = bounds(plan.ground["sky"])
    left, width, height = area.left * UNIT, area.width * UNIT, area.height * UNIT
    colours, swell = SKIES[plan.setting.season], width / 6
    yield fill(block(area.edge("north", area.height // 5 + 2)), colours[0])
    for band, colour in enumerate(colours[1:], 1):
        waves = f"q{swell / 2:.0f} -70 {swell:.0f} 0" + f"t{swell:.0f} 0" * 5
        yield fill(f"M{left} {height * band // 5}{waves}V{min(height, height * (band + 1) // 5 + 70)}H{left}z", colour)
    yield stroke(dotted(within(area.grown(-1)), "h0m90 70h0"), 10, LINEN)
    yield fill(dotted(within(area.edge("north", area.height // 2).grown(-1)), _STAR), "#ffe45c")

    cellar, *upper = (centre(room.area) for room in sorted(plan.rooms, key=lambda room: room.storey) if room.storey)
    moon = 2 * left + width - upper[-1][0]  # across from the top floor
    yield fill(f"M{moon} 60a130 130 0 1 0 110 200a120 120 0 0 1-110-200z", "#ffeea8", 7)
    yield fill(polygon(around(22, [530, 505, 520], 0, *cellar)), "#8a6a4c", 8)
    yield fill("".join(cloud(7, size, x + dx, y + dy) for x, y in upper for dx, dy, size in _PUFFS), "#ece6f6", 6)
    climb = straight(upper)
    yield stroke(climb, 84) + stroke(climb, 70, GOLD) + stroke(climb, 70, INK, dashes(4, 22))

    inward: Side = "south" if width > height else "west" if left else "east"
    edge = ruled(span(area, inward))
    yield stroke(edge, 44) + stroke(edge, 24, "#b08d4a") + stroke(edge, 12, INK, dashes(0, 120, "round"))
