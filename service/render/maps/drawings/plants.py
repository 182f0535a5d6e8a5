"""What changes with the season: trees, bushes and thatch."""

from service.render.maps.colours import Season
from service.render.maps.marks import (
    LINEN,
    TIMBER,
    around,
    box,
    cast,
    cloud,
    crescent,
    polygon,
    rectangle,
)
from service.render.portrait.paths import moved
from service.render.portrait.pen import (
    GOLD,
    WOOD,
    cord,
    dots,
    light,
    line,
    patch,
    shade,
    shape,
)


def _crown(radius: int, lobes: int, season: Season, turn: float = 0) -> str:
    """A broadleaf tree, in whatever colour it is given."""
    leaves = moved(
        "M-50 30Q-38 48 -18 42M10 56Q34 58 42 38M44 8Q62 2 60 -18M-4 14Q14 20 22 2",
        wide=radius / 100,
        tall=radius / 100,
    )
    top = cloud(lobes - 3, radius * 0.5, -radius * 0.22, -radius * 0.24)
    lit = patch(top, "#fff") if season.snow else light(top)
    return (
        shape(cloud(lobes, radius, turn=turn), "currentColor", 6)
        + crescent(round(radius * 0.86))
        + lit
        + line(leaves, 4)
    )


def plants(season: Season) -> dict[str, str]:
    tiers = [
        polygon(around(points, [radius, radius * 0.68], 0.3)) for points, radius in ((22, 104), (16, 68), (10, 34))
    ]
    apples = "-34 -20,10 -40,38 -4,-8 10,-30 34,22 38"
    return {
        "tree": _crown(98, 10, season),
        "oak": _crown(146, 13, season, 0.4),
        "pine": shape(tiers[0], season.pine, 6)
        + crescent(76)
        + shape(tiers[1], season.pine, 3)
        + light(tiers[1])
        + shape(tiers[2], "#fff" if season.snow else season.pine, 3)
        + light(tiers[2]),
        "apple_tree": cast(70, 14) + _crown(78, 9, season) + dots(apples, 18) + dots(apples, 12, "#e2382c"),
        "granary": shade(rectangle(20, 20, 210, 190))
        + box(0, 0, 210, 190, season.thatch, 16, 6)
        + line("".join(f"M{x * 0.4} {y * 0.1}L{x} {y}" for x in range(-90, 91, 20) for y in (-88, 88)), 2, TIMBER)
        + shade("M102 -92L102 92 -102 92 -42 0 42 0Z")
        + line("M-100 -90L-42 0 -100 90M100 -90L42 0 100 90", 3)
        + cord("M-42 0L42 0", 8, WOOD),
        "bush": cast(30) + shape(cloud(7, 35), "currentColor") + crescent(30) + light(cloud(5, 15, -8, -8)),
        "flowers": dots("-20 -14,14 -22,22 14,-8 18", 13, LINEN) + dots("-20 -14,14 -22,22 14,-8 18", 5, GOLD),
    }
