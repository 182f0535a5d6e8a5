"""The patterns that floors and fields are filled with."""

from service.render.maps.colours import Season
from service.render.maps.marks import ID, box, cloud, fill, oval, stroke


def _tile(width: int, height: int, colour: str, *marks: str) -> tuple[int, int, str]:
    return width, height, box(width / 2, height / 2, width, height, colour, outline=0) + "".join(marks)


_COBBLES = ((18, 16, 15), (56, 22, 17), (30, 56, 18), (100, 14, 14), (138, 30, 16), (92, 58, 17), (128, 66, 12))
_INDOORS = {
    "planks": _tile(
        160, 80, "#e8c48e", stroke("M0 0h160M0 27h160M0 53h160M0 80h160M40 0v27M120 27v26M70 53v27", 2, "#b48650")
    ),
    "flags": _tile(
        160,
        160,
        "#d6d3c8",
        fill("M0 0h80v40h-80zM80 80h40v80h-40z", "#c8c5bb"),
        stroke("M0 0h160v160h-160zM80 0v160M0 80h160M0 40h80M120 80v80M40 80v40M0 120h80", 2, "#a3a099"),
    ),
    "tiles": _tile(80, 80, "#efe3c8", fill("M40 0l40 40-40 40-40-40z", "#e2cbab")),
    "earth": _tile(
        160, 160, "#dcc39a", stroke("M20 30l18 6M96 50l14-10M56 110l16 2M124 130l12 10M130 20h0M24 140h0", 4, "#ad8b5c")
    ),
    "slate": _tile(80, 80, "#b9b0d0", fill("M40 26l14 14-14 14-14-14z", "#a79cc4")),
    "moss": _tile(160, 160, "#a9d0a0", stroke("M30 50l-8-15m15 14v-21M110 130l8-15m-15 14v-21", 4, "#78a878")),
    "cobbles": _tile(160, 80, "#ddd2ba", *(oval(x, y, size, size - 4, "#c9bda4", 0) for x, y, size in _COBBLES)),
}


def textures(season: Season) -> dict[str, str]:
    tiles = _INDOORS | {
        "wheat": _tile(40, 80, season.crop, stroke("M20 32v-22m-8 4l8 9 8-9M20 72v-22m-8 4l8 9 8-9", 3, "#a8862c")),
        "furrows": _tile(
            40, 40, "#c39a6a", stroke("M0 24h40", 12, "#a07548"), stroke("M8 10h8m12 2h2", 7, season.tuft)
        ),
        "cabbages": _tile(
            80, 80, "#b98d5e", stroke("M0 40h80", 30, "#a1764a"), fill(cloud(5, 21, 40, 40), season.meadow, 3)
        ),
    }
    return {name: _pattern(name, *tile) for name, tile in tiles.items()}


def _pattern(name: str, width: int, height: int, marks: str) -> str:
    return f'<pattern id="{ID}{name}" width="{width}" height="{height}" patternUnits="userSpaceOnUse">{marks}</pattern>'


def texture(name: str) -> str:
    return f"url(#{ID}{name})"
