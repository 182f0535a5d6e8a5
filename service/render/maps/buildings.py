"""Draws what is built: rooms with their roofs cut away, doors, fences and ramparts."""

from collections.abc import Iterator

from service.grunt.towngeon.plan import STEPS, Door, Plan, Room
from service.render.maps.colours import Season, livery
from service.render.maps.curves import centre, middle, ruled, straight
from service.render.maps.marks import (
    BUTT,
    DARK_STONE,
    PALE_STONE,
    PALE_WOOD,
    SHADOW,
    STONE,
    UNIT,
    Point,
    around,
    dashes,
    fill,
    polygon,
    stroke,
)
from service.render.maps.textures import texture
from service.render.maps.walls import RAMPARTS, open_doors, outline, rampart, room_walls, span
from service.render.portrait.pen import INK, WOOD

_FAINT = ' stroke-opacity=".45"'
_CAST = ' stroke-opacity=".26" transform="translate(20 20)"'


def fences(plan: Plan, season: Season) -> Iterator[str]:
    fence, hedge, dyke = (
        "".join(straight([middle(square) for square in line.squares]) for line in plan.lines if line.type == type)
        for type in ("fence", "hedge", "dyke")
    )
    yield stroke(fence, 15) + stroke(fence, 8, WOOD)
    yield stroke(fence, 27, INK, dashes(0, UNIT, "round")) + stroke(fence, 19, WOOD, dashes(0, UNIT, "round"))
    yield stroke(hedge, 58, INK, dashes(0, 40, "round")) + stroke(hedge, 49, season.pine, dashes(0, 40, "round"))
    yield stroke(hedge, 18, season.woods, dashes(0, 40, "round") + ' transform="translate(-6 -6)"')
    yield stroke(dyke, 36) + stroke(dyke, 28, PALE_STONE) + stroke(dyke, 28, INK, dashes(3, 37))


def ramparts(plan: Plan) -> Iterator[str]:
    palisade, curtain = ("".join(ruled(rampart(line)) for line in plan.lines if line.type == type) for type in RAMPARTS)
    yield stroke(palisade, 60, "#102", _CAST + BUTT)
    logs = dashes(0, 50, "round")
    yield stroke(palisade, 62, INK, logs) + stroke(palisade, 46, "#96602f", logs)
    yield stroke(palisade, 22, PALE_WOOD, logs + ' transform="translate(-5 -5)"')
    yield stroke(curtain, 170, "#102", _CAST + BUTT) + stroke(curtain, 156, INK, BUTT)
    yield stroke(curtain, 140, DARK_STONE, BUTT) + stroke(curtain, 140, INK, dashes(50, 30))
    yield stroke(curtain, 140, PALE_STONE, dashes(42, 38) + ' stroke-dashoffset="-4"')
    yield (
        stroke(curtain, 84, INK, BUTT)
        + stroke(curtain, 76, STONE, BUTT)
        + stroke(curtain, 76, DARK_STONE, dashes(3, 57))
    )


def _eaves(plan: Plan, room: Room, season: Season) -> tuple[str, str]:
    """The colour of what is left of its roof, and the dashes that make it thatch, tiles or battlements."""
    if room.walls == "arcane":
        return livery(plan), dashes(26, 40)
    if room.walls == "timber":
        return season.thatch, dashes(3, 13)
    if plan.kind == "castle" or room.storey:
        return PALE_STONE, dashes(34, 46)
    return "#6f86a8" if plan.setting.type in ("crag", "coast") else "#c85a3c", dashes(4, 28)


def floors(plan: Plan, season: Season) -> Iterator[str]:
    outlines = {room: outline(room) for room in plan.rooms}
    paths = {room: ruled(points) + "Z" for room, points in outlines.items()}
    everything = "".join(paths.values())
    yield stroke(everything, 76, "#102", _CAST) + stroke(everything, 78)
    for room, path in paths.items():
        colour, pattern = _eaves(plan, room, season)
        yield stroke(path, 68, colour) + stroke(path, 68, INK, pattern + _FAINT)
    if plan.kind == "castle":
        turrets = "".join(ruled([point, point]) for room in paths if room.walls == "stone" for point in outlines[room])
        yield from (stroke(turrets, *ring) for ring in ((124, INK), (110, PALE_STONE), (76, INK), (68, DARK_STONE)))
    steps = "".join(map(_doorstep, open_doors(plan)))
    yield stroke(steps, 50, INK, BUTT) + stroke(steps, 42, PALE_STONE, BUTT)
    for room, path in paths.items():
        yield fill(path, texture(room.floor))
        if room.walls == "arcane" and room.floor in ("slate", "tiles"):
            star = polygon(around(16, [room.area.width * 24, room.area.width * 11], 0, *centre(room.area)))
            yield fill(star, "#fff", 6, f' fill-opacity=".3" stroke="{livery(plan)}"')
    yield f'<path d="{"".join(map(_shaded, outlines.values()))}" {SHADOW}/>'


def _doorstep(door: Door) -> str:
    across, down = STEPS[door.side]
    return ruled([(x + across / 4, y + down / 4) for x, y in span(door.area, door.side)])


def _shaded(outline: list[Point]) -> str:
    """The strip of floor under the west and north walls."""
    lit = outline[len(outline) * 5 // 8 :] + outline[: len(outline) // 8 + 1]
    right, bottom = lit[-1][0], lit[0][1]
    return ruled(lit + [(min(x + 0.3, right), min(y + 0.3, bottom)) for x, y in reversed(lit)]) + "Z"


def walls(plan: Plan) -> Iterator[str]:
    doors = [span(door.area, door.side) for door in open_doors(plan)]
    leaves = "".join(ruled(ends) for ends in doors)
    yield stroke(leaves, 32, INK, BUTT) + stroke(leaves, 22, "#f0a04c", BUTT)
    yield stroke("".join(map(ruled, room_walls(plan))), 20, INK)
    posts = "".join(ruled([end, end]) for ends in doors for end in ends)
    yield stroke(posts, 30)
