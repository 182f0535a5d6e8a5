"""Turns our own SVG into PNG.

resvg starts no threads and reads no fonts, so it is safe in a forked child. It needs 8 bytes for each pixel.
"""

from resvg import render, usvg

_AS_DRAWN = (1, 0, 0, 0, 1, 0)


def to_png(svg: bytes) -> bytes:
    """The picture at its own width and height."""
    return render(usvg.Tree.from_str(svg.decode(), usvg.Options.default()), _AS_DRAWN)
