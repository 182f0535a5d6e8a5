"""Draws the land: grass, crops, roads, water, cliffs and bridges."""

from collections.abc import Iterator
from math import hypot

from service.grunt.towngeon.layout.squares import Squares, bounds, listed, moved, one, spread, within
from service.grunt.towngeon.plan import Area, Plan
from service.render.maps.colours import Season
from service.render.maps.curves import Spot, blobs, block, dotted, middle, shores, straight, trodden, winding
from service.render.maps.marks import BUTT, PALE_STONE, PALE_WOOD, STONE, TIMBER, dashes, fill, stroke
from service.render.maps.textures import texture
from service.render.portrait.pen import INK

_WAYS = {"road": 176, "track": 104, "path": 56}  # how wide each is drawn
_VERGE = "#7d6440"
_ROCK = ("#bdb0a0", "#968a82", "#726a72", "#a9bdb6")  # from the brink down to the misty woods below
_CURL = "a8 8 0 1 1 12 8a18 18 0 1 1 10-30"
_TUFT = "l-8-15m15 14v-21m7 22l8-15"


class Ground:
    def __init__(self, plan: Plan, season: Season) -> None:
        self.plan, self.season = plan, season
        self.land = bounds(within(Area.at((0, 0), *plan.size)) & ~plan.ground.get("sky", 0))

    def draw(self) -> Iterator[str]:
        season = self.season
        yield fill(block(self.land), season.grass)
        yield fill(self._blobs("meadow"), season.meadow)
        yield fill(self._blobs("woods"), season.woods)
        yield fill(self._blobs("marsh"), season.marsh)
        yield fill(self._blobs("blight"), "#bfa4d8", 14, ' stroke="#8454b8" stroke-dasharray="0 34"')
        yield stroke(dotted(self._squares("blight"), _CURL), 6, "#8454b8")
        yield stroke(
            dotted(within(self.land) & ~self._squares("marsh") & ~self._squares("blight"), _TUFT), 4, season.tuft
        )
        yield stroke(dotted(self._squares("marsh"), "h60m-45 12h30"), 4, season.pine)
        yield fill(self._blobs("sand"), "#ecdcab")
        yield fill(self._blobs("yard"), season.yard)
        yield fill(self._blobs("lawn"), season.meadow, 7, f' stroke="{season.tuft}" stroke-dasharray="60 22 6 22"')
        for crop in ("wheat", "furrows", "cabbages"):
            yield fill(self._blocks(crop), texture(crop), 4, f' stroke="{_VERGE}"')
        yield from self._ways()
        yield from self._cliffs()
        yield from self._water()
        yield from self._bridges()
        yield fill(self._blocks("cobbles"), texture("cobbles"), 5, f' stroke="{_VERGE}"')
        wharf = self._blocks("planks")
        yield fill(wharf, "#102", extras=' fill-opacity=".3" transform="translate(16 20)"')
        yield fill(wharf, texture("planks"), 7)
        yield stroke(wharf, 38, INK, dashes(0, 160, "round")) + stroke(wharf, 28, TIMBER, dashes(0, 160, "round"))

    def _squares(self, ground: str) -> Squares:
        return self.plan.ground.get(ground, 0)

    def _blobs(self, ground: str) -> str:
        return blobs(shores(self._squares(ground), self.land))

    def _blocks(self, ground: str) -> str:
        """Path data for ground that is laid in rectangles, none touching another."""
        squares, blocks = self._squares(ground), []
        for left, top in listed(squares & ~moved(squares, "east") & ~moved(squares, "south")):
            right, bottom = left, top
            while one((right + 1, top)) & squares:
                right += 1
            while one((left, bottom + 1)) & squares:
                bottom += 1
            blocks.append(block(Area(left, top, right, bottom)))
        return "".join(blocks)

    def _shrunk(self, squares: Squares) -> Squares:
        return squares & ~spread(within(self.land) & ~squares)

    def _ways(self) -> Iterator[str]:
        """All the verges and then all the dirt, so that ways run into each other."""
        paths = dict.fromkeys(_WAYS, "")
        for line in self.plan.lines:
            if line.type in paths:
                paths[line.type] += (trodden if line.type == "path" else winding)(line.squares)
        dirt = self._blobs("dirt")
        for colour, verge in ((_VERGE, 9), (self.season.road, 0)):
            yield fill(dirt, colour, 30 + verge, f' stroke="{colour}"')
            yield from (stroke(paths[way], width + verge, colour) for way, width in _WAYS.items())
        ruts = ' stroke-opacity=".3" stroke-dasharray="150 70 50 110 90 60"'
        for shift in (-24, 24):
            yield stroke(
                paths["road"],
                5,
                _VERGE,
                f'{ruts} stroke-dashoffset="{shift * 4}" transform="translate({shift} {shift})"',
            )

    def _water(self) -> Iterator[str]:
        water = self._squares("water")
        shore = blobs(shores(water, self.land))
        waves = self._shrunk(water)
        yield stroke(shore, 40, self.season.woods)
        yield fill(shore, self.season.water) + stroke(dotted(waves, "q15 16 30 0q15 16 30 0"), 5, self.season.shallows)
        yield stroke(shore, 24, self.season.shallows, ' transform="translate(4 4)"') + stroke(shore, 7)

    def _cliffs(self) -> Iterator[str]:
        """Ledges that darken as they fall, under a brink with cracks running down from it."""
        drop = self._squares("cliff") & ~self._squares("water")
        brink = [_chipped(loop) for loop in shores(drop, self.land)]
        for depth, colour in enumerate(_ROCK):
            ledge = [_chipped(loop) for loop in shores(drop, self.land)] if depth else brink
            yield fill("".join(straight(loop) + "Z" for loop in ledge), colour, 3 if depth else 9)
            drop = self._shrunk(drop)
        treetops = dotted(drop, "l18-44 18 44zm44 16l14-34 14 34zm-66 22l13-32 13 32z")
        yield fill(treetops, "#6f9088")
        yield fill("".join(map(_cracks, brink)), INK)

    def _bridges(self) -> Iterator[str]:
        for line in self.plan.lines:
            if line.type in ("bridge", "footbridge"):
                deck = straight([middle(line.squares[0]), middle(line.squares[-1])])
                width = 216 if line.type == "bridge" else 112
                stone = self.plan.shape == "crag" if line.type == "footbridge" else self.plan.kind != "castle"
                yield stroke(deck, width, "#102", f'{BUTT} stroke-opacity=".3" transform="translate(16 20)"')
                yield stroke(deck, width, INK, BUTT) + stroke(deck, width - 12, STONE if stone else TIMBER, BUTT)
                yield stroke(deck, width - 12, INK, dashes(4, 56)) + stroke(deck, width - 44, INK, BUTT)
                yield stroke(deck, width - 52, PALE_STONE if stone else PALE_WOOD, BUTT)
                yield stroke(deck, width - 52, STONE if stone else TIMBER, dashes(3, 27))


def _chipped(loop: list[Spot]) -> list[Spot]:
    return [(x + (x * 7 + y * 13) % 37 - 18, y + (x * 11 + y * 5) % 41 - 20) for x, y in loop]


def _cracks(loop: list[Spot]) -> str:
    cracks = []
    for (from_x, from_y), (x, y) in zip([loop[-1], *loop], loop, strict=False):
        length = hypot(x - from_x, y - from_y) or 1
        along_x, along_y = (x - from_x) / length, (y - from_y) / length
        for share, depth in ((0, 50 + (x + y) % 45), (0.5, 24 + x % 23)):
            at_x, at_y = x - (x - from_x) * share, y - (y - from_y) * share
            tip = (at_x - along_y * depth, at_y + along_x * depth)
            cracks.append(straight([(at_x, at_y), tip, (at_x - along_x * 13, at_y - along_y * 13)]) + "z")
    return "".join(cracks)
