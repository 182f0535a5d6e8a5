"""Plans to test, and a plain square-by-square way to walk them that shares nothing with the layout's own."""

from functools import cache
from itertools import pairwise

from service.grunt.towngeon.layout import lay_out
from service.grunt.towngeon.layout.squares import joined, listed
from service.grunt.towngeon.layout.things import THINGS
from service.render.maps.vtt import scene

SEEDS = 30


@cache
def plans(kind):
    return [lay_out(f"plan-{number}", kind) for number in range(SEEDS)]


def squares(area):
    return {(x, y) for x in range(area.left, area.right + 1) for y in range(area.top, area.bottom + 1)}


def ground(plan, *types):
    return {square for type in types for square in listed(plan.ground.get(type, 0))}


def along(plan, *types):
    return {square for line in plan.lines if line.type in types for square in joined(line.squares)}


def obstacles(plan):
    """Every square that the picture shows nobody can stand on."""
    floors = {square for area in (each.area for each in (*plan.rooms, *plan.places)) for square in squares(area)}
    gaps = ground(plan, "water", "cliff", "sky") - floors - along(plan, "bridge", "footbridge")
    solid = {square for thing in plan.things if THINGS[thing.type].solid for square in squares(thing.area)}
    return gaps | solid | along(plan, "palisade", "curtain", "fence", "hedge", "dyke")


def segments(polylines):
    return [((a["x"], a["y"]), (b["x"], b["y"])) for line in polylines for a, b in pairwise(line)]


def barred(polylines):
    """The steps, from the middle of one square to the middle of the next, that cross these lines."""
    steps = set()
    for (x0, y0), (x1, y1) in segments(polylines):
        # The nudge settles a line that runs through the very middle of a square.
        x0, y0, x1, y1 = x0 - 0.51, y0 - 0.5001, x1 - 0.51, y1 - 0.5001
        for row in range(int(min(y0, y1) // 1) + 1, int(max(y0, y1) // 1) + 1):
            column = int((x0 + (x1 - x0) * (row - y0) / (y1 - y0)) // 1)
            steps.add(frozenset({(column, row), (column + 1, row)}))
        for column in range(int(min(x0, x1) // 1) + 1, int(max(x0, x1) // 1) + 1):
            row = int((y0 + (y1 - y0) * (column - x0) / (x1 - x0)) // 1)
            steps.add(frozenset({(column, row), (column, row + 1)}))
    return steps


def walls(plan, doors_shut=False):
    """The steps that a VTT would stop."""
    file = scene(plan, 70)
    return barred(file["line_of_sight"] + [portal["bounds"] for portal in file["portals"] if doors_shut])


def walk(plan, start, stopped, avoiding=frozenset()):
    """Every square that can be reached from some squares."""
    columns, rows = plan.size
    reached, frontier = set(start), list(start)
    for x, y in frontier:
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            new = (
                square not in reached and square not in avoiding and 0 <= square[0] < columns and 0 <= square[1] < rows
            )
            if new and frozenset({(x, y), square}) not in stopped:
                reached.add(square)
                frontier.append(square)
    return reached
