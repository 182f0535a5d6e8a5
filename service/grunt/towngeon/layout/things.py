"""The types of thing: how big each is with its back to the north, and where in a place it stands."""

from typing import NamedTuple

from service.grunt.towngeon.plan import Side


class ThingType(NamedTuple):
    width: int
    depth: int
    spot: str  # one of `furnishing`'s
    solid: bool = True  # nobody can stand on it

    def size(self, back: Side) -> tuple[int, int]:
        return (self.width, self.depth) if back in ("north", "south") else (self.depth, self.width)


_SOLID = {
    (1, 1, "wall"): "chest brazier mirror weapon_rack target beehive crystal",
    (1, 1, "heap"): "barrel crate sacks hay",
    (1, 1, "corner"): "statue bell",
    (1, 1, "loose"): "anvil cauldron sheep pig goose stump scarecrow pumpkin toadstool bush boulder",
    (1, 1, "middle"): "maypole campfire orb",
    (1, 1, "far"): "throne",
    (1, 1, "ring"): "standing_stone",
    (1, 2, "wall"): "bed horse",
    (1, 2, "rows"): "grave",
    (2, 1, "wall"): "hearth shelves bookcase desk trough winch alembic logs nets stocks",
    (2, 1, "loose"): "table",
    (2, 1, "rows"): "pew",
    (3, 1, "far"): "altar bar",
    (3, 1, "middle"): "slab",
    (1, 3, "loose"): "long_table",
    (2, 2, "wall"): "great_bed forge oven tent telescope",
    (2, 2, "corner"): "cage hayrick beacon",
    (2, 2, "middle"): "well millstone",
    (2, 2, "far"): "tomb",
    (2, 2, "rows"): "apple_tree stall",
    (2, 2, "loose"): "tree shed crag giant_toadstool",
    (3, 2, "wall"): "cart",
    (3, 1, "loose"): "boat waterwheel",
    (3, 3, "middle"): "fountain orrery",
    (3, 3, "loose"): "oak turret watchtower granary",
    (5, 5, "loose"): "tower",
}
_FLAT = {
    (1, 1, "loose"): "bones reeds flowers lilies",
    (1, 1, "heap"): "gold",
    (3, 2, "middle"): "rug",
    (3, 2, "wall"): "stairs_up stairs_down",
    (5, 5, "middle"): "circle",
}

THINGS = {
    name: ThingType(*shape, solid)
    for solid, table in ((True, _SOLID), (False, _FLAT))
    for shape, names in table.items()
    for name in names.split()
}
