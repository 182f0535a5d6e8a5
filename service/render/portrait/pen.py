"""The marks every layer is made of, and the colours they share.

Skin is the inherited fill and hair is `currentColor`, while shadow and light are see-through.
So a layer is built once and suits every orc. The light comes from the upper left.
"""

from service.render.portrait.paths import compact, tapered

INK = "#1a1216"
SKIN = ""
HAIR = "currentColor"
BONE = "#f5e9c8"
BLOOD = "#b3141c"
FLESH = "#c9484a"
GULLET = "#4a0d16"
GOLD = "#f2b420"
IRON = "#626b79"
STEEL = "#c3ced6"
LEATHER = "#7d4524"
WOOD = "#b9834a"
IVORY_SHADE = "#c4a671"

LINE = 4
OUTLINE = 7


def _path(path: str, attributes: str) -> str:
    return f'<path d="{compact(path)}"{attributes}/>'


def _fill(colour: str) -> str:
    return f' fill="{colour}"' if colour else ""


def _width(width: float) -> str:
    return "" if width == LINE else f' stroke-width="{width:g}"'


def _stroke(colour: str) -> str:
    return "" if colour == INK else f' stroke="{colour}"'


def shape(path: str, colour: str = SKIN, outline: float = LINE, edge: str = INK) -> str:
    """Flat colour inside an outline."""
    return _path(path, _fill(colour) + _width(outline) + _stroke(edge))


def patch(path: str, colour: str = INK, opacity: float = 1) -> str:
    """Flat colour with no outline."""
    wash = "" if opacity == 1 else f' fill-opacity="{str(opacity).lstrip("0")}"'
    return _path(path, f'{_fill(colour)} stroke="none"{wash}')


def shade(path: str) -> str:
    return patch(path, "#102", 0.28)


def light(path: str) -> str:
    return patch(path, "#ffd", 0.3)


def brush(path: str, width: float = LINE, colour: str = INK) -> str:
    return patch(tapered(path, width), colour)


def line(path: str, width: float = LINE, colour: str = INK) -> str:
    return _path(path, ' fill="none"' + _width(width) + _stroke(colour))


def cord(path: str, width: float, colour: str) -> str:
    """A coloured line with an ink edge."""
    return line(path, width + 6) + line(path, width, colour)


def dots(centres: str, width: float, colour: str = INK) -> str:
    """Round spots at "x y, x y, ...": the caps of lines that have no length."""
    return line("".join(f"M{centre}L{centre}" for centre in centres.split(",")), width, colour)


def disc(x: float, y: float, radius: float, colour: str, outline: float = LINE) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:g}"{_fill(colour)}{_width(outline)}/>'


def group(transform: str, *marks: str) -> str:
    return f'<g transform="{transform}">{"".join(marks)}</g>'


def picture(size: int, marks: str) -> bytes:
    """A whole SVG, `size` pixels across. Its own space is 400 units square, with the origin at its centre."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="-200 -200 400 400">'
        f'<g stroke="{INK}" stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">{marks}</g></svg>'
    ).encode()
