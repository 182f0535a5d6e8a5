"""What only the GM's map shows. Its letters are strokes, so that it needs no font."""

from collections.abc import Iterator

from service.grunt.towngeon.layout.squares import Squares, apart, fitting, listed, packed, spread, within
from service.grunt.towngeon.plan import LETTERS, SIDES, Area, Place, Plan
from service.render.maps.curves import centre, middle
from service.render.maps.marks import LINEN, UNIT, fill, stroke
from service.render.maps.walls import span
from service.render.portrait.pen import INK, disc, group

_WHITE = "#fff"
_GLYPHS = {
    "0": "M0-30q19 0 19 30t-19 30t-19-30t19-30",
    "1": "M-12-18l15-12v60",
    "2": "M-18-16q2-14 18-14q18 0 18 16q0 12-36 44h38",
    "3": "M-17-30h33l-20 23q23 0 23 18q0 19-19 19q-14 0-19-10",
    "4": "M10 30v-60l-32 42h43",
    "5": "M16-30h-29l-3 26q35-10 35 15q0 19-19 19q-12 0-18-8",
    "6": "M12-30q-31 6-31 40q0 20 19 20t19-19q0-17-18-17q-14 0-20 14",
    "7": "M-19-30h38l-25 60",
    "8": "M0-3q-16 0-16-14q0-13 16-13t16 13q0 14-16 14q-19 0-19 17q0 16 19 16t19-16q0-17-19-17",
    "9": "M-12 30q31-6 31-40q0-20-19-20t-19 19q0 17 18 17q14 0 20-14",
    "A": "M-22 28l22-58 22 58M-14 12h28",
    "B": "M-16-2h14q18 0 18-14t-18-14h-14v60h16q20 0 20-16t-22-16",
    "C": "M20-20q-6-10-18-10q-23 0-23 30t23 30q12 0 18-10",
    "S": "M17-22q-5-8-17-8q-17 0-17 15q0 10 17 14t18 15q0 16-18 16q-13 0-19-9",
    "!": "M0-28v32M0 27v1",
}


def _text(text: str, colour: str, scale: float = 1) -> str:
    start = -25 * (len(text) - 1)
    glyphs = (
        stroke(_GLYPHS[glyph], 13, colour, f' transform="translate({start + 50 * index})"')
        for index, glyph in enumerate(text)
    )
    return group(f"scale({scale})", *glyphs)


def _badge(path: str, colour: str) -> str:
    """Dark, in a white edge, in an ink one: it shows on any ground, even in grey."""
    return stroke(path, 18) + fill(path, colour, 8, f' stroke="{_WHITE}"')


_TRAP = _badge("M0-62l62 106h-124z", "#b3141c") + group("translate(0 6)", _text("!", _WHITE, 0.8))
_SECRET = _badge("M0-62l62 62-62 62-62-62z", "#5c2c8c") + _text("S", _WHITE, 0.8)
_ARROW = fill("M-58-62h116v84h36l-94 86-94-86h36z", "#ffe47a", 11)


def _at(spot: tuple[float, float], *marks: str) -> str:
    return group(f"translate({spot[0]:.0f} {spot[1]:.0f})", *marks)


def keys(plan: Plan) -> Iterator[str]:
    hidden = packed(each.at for each in (*plan.traps, *plan.secrets))
    for approach, letter in zip(plan.approaches, LETTERS, strict=False):
        arrow = group(f"rotate({SIDES.index(approach.side) * 90})", _ARROW)
        yield _at(middle(approach.at), arrow, _text(letter, INK, 1.15))
    for place in plan.places:
        badge = disc(0, 0, 78, INK, 0) + f'<g stroke="{LINEN}">{disc(0, 0, 78, "none", 9)}</g>'
        yield _at(
            _clearing(place, hidden), badge, _text(str(place.number), _WHITE, 1.35 if place.number < 10 else 1.15)
        )
    yield from (_at(middle(trap.at), _TRAP) for trap in plan.traps)
    yield from (_at(middle(secret.at), _SECRET) for secret in plan.secrets if secret.type != "door")
    for door in plan.doors:
        if door.type == "secret":
            (x, y), (to_x, to_y) = span(door.area, door.side)
            yield _at(((x + to_x) * UNIT / 2, (y + to_y) * UNIT / 2), _SECRET)


def _clearing(place: Place, hidden: Squares) -> tuple[int, int]:
    """Where a place's number hides nothing, as near its middle as may be."""
    free, anywhere = packed(place.free), within(place.area)
    for thing in place.things:  # a rug or a magic circle is free, but worth seeing
        free &= ~within(thing.area)
    corners = listed(fitting(free & ~spread(hidden), 2, 2) or fitting(anywhere & ~hidden, 2, 2))
    return min((centre(Area.at(corner, 2, 2)) for corner in corners), key=lambda spot: apart(spot, centre(place.area)))
