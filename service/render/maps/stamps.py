"""Stamps each thing onto the map, from one drawing of its type."""

from collections.abc import Iterable

from service.grunt.towngeon.plan import SIDES, Plan, Thing
from service.render.maps.colours import Season, livery
from service.render.maps.curves import centre
from service.render.maps.drawings.furniture import FURNITURE
from service.render.maps.drawings.landmarks import LANDMARKS
from service.render.maps.drawings.ornaments import ORNAMENTS
from service.render.maps.drawings.plants import plants
from service.render.maps.drawings.yard import YARD
from service.render.maps.marks import BLUE, ID, PURPLE, RED, SHADOW

TALL = ("tree", "oak", "tower", "turret", "watchtower")  # drawn over everything else
_TURNED = FURNITURE | YARD
_CANOPIES = {"tree": 90, "oak": 136}
_DYES = (RED, BLUE, "#2f9a90", PURPLE, "#e08a2c")


def drawings(season: Season) -> dict[str, str]:
    return {
        name: f'<g id="{ID}{name}">{marks}</g>'
        for name, marks in (_TURNED | ORNAMENTS | LANDMARKS | plants(season)).items()
    }


def tree_shadows(plan: Plan) -> str:
    shadows = ""
    for thing in plan.things:
        if radius := _CANOPIES.get(thing.type):
            x, y = centre(thing.area)
            shadows += f"M{x + 22} {y + 24 - radius}a{radius} {radius} 0 1 0 1 0"
    return f'<path d="{shadows}" {SHADOW}/>'


def stamped(things: Iterable[Thing], plan: Plan, season: Season) -> str:
    return "".join(_stamp(thing, plan, season) for thing in things)


def _stamp(thing: Thing, plan: Plan, season: Season) -> str:
    name, (x, y) = thing.type, centre(thing.area)
    quirk = (x * 31 + y * 17) * (x + y + 7) % 101  # so that no two neighbours are quite alike
    colour = _colour(name, quirk, plan, season)
    turn = SIDES.index(thing.back) * 90 if name in _TURNED else 0
    if name in ("sheep", "pig", "goose"):
        turn = quirk * 25 % 360
    elif name in _CANOPIES:
        x, y = x + quirk % 25 - 12, y + quirk % 21 - 10
        pines = 70 if plan.setting.type == "crag" or season.snow else 15
        name = "pine" if name == "tree" and quirk < pines else name
    elif name.startswith("stairs_"):
        return _use(name, x, y, turn) + _use(name.removeprefix("stairs_"), x, y)
    return _use(name, x, y, turn, colour)


def _colour(name: str, quirk: int, plan: Plan, season: Season) -> str:
    """What a drawing's `currentColor` stands for."""
    match name:
        case "tree" | "oak" | "bush" | "apple_tree":
            return season.leaves[quirk % 7 // 3]
        case "stall" | "tent" | "giant_toadstool" | "bed":
            return _DYES[quirk % len(_DYES)]
        case "tower" | "turret":
            return livery(plan)
        case "watchtower":
            return season.thatch
    return ""


def _use(name: str, x: int, y: int, turn: int = 0, colour: str = "") -> str:
    place = f'transform="translate({x} {y})rotate({turn})"' if turn else f'x="{x}" y="{y}"'
    return f'<use href="#{ID}{name}" {place}' + (f' color="{colour}"/>' if colour else "/>")
