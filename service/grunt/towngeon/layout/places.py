"""The types of place, and which of them each kind of Towngeon may have."""

from typing import NamedTuple


class PlaceType(NamedTuple):
    width: int
    depth: int
    walls: str | None  # timber, stone or arcane; none if it is out of doors
    floor: str
    things: str  # each is there at least once, and a repeated one as often as it fits
    outside: str = ""  # what may stand about it
    fence: str = ""  # fence, hedge or dyke


PLACES = {
    # Out of doors
    "green": PlaceType(9, 8, None, "lawn", "well maypole stocks trough goose goose goose"),
    "market": PlaceType(11, 9, None, "cobbles", "well stall stall stall stall stall cart stocks crate barrel sacks"),
    "bailey": PlaceType(10, 8, None, "dirt", "well cart target target weapon_rack hay barrel"),
    "lookout": PlaceType(7, 6, None, "dirt", "beacon tent logs weapon_rack"),
    "camp": PlaceType(8, 7, None, "dirt", "campfire tent tent cart barrel"),
    "field": PlaceType(9, 6, None, "wheat", "scarecrow hayrick hayrick", fence="fence"),
    "orchard": PlaceType(
        7, 7, None, "lawn", "apple_tree apple_tree apple_tree apple_tree beehive beehive", fence="hedge"
    ),
    "pasture": PlaceType(7, 6, None, "lawn", "hayrick trough sheep sheep sheep sheep sheep", fence="fence"),
    "graveyard": PlaceType(7, 7, None, "lawn", "tomb grave grave grave grave grave grave", fence="dyke"),
    "woodyard": PlaceType(7, 7, None, "dirt", "cart logs logs logs stump stump"),
    "wharf": PlaceType(7, 6, None, "planks", "nets barrel barrel crate crate"),
    "garden": PlaceType(9, 9, None, "lawn", "fountain statue toadstool toadstool toadstool pumpkin pumpkin"),
    "stone_circle": PlaceType(9, 9, None, "lawn", "slab " + "standing_stone " * 12),
    # Buildings
    "manor": PlaceType(9, 6, "stone", "planks", "hearth great_bed table desk chest rug shelves", "bush bush beehive"),
    "chapel": PlaceType(7, 8, "stone", "flags", "altar bell pew pew pew pew pew pew brazier", "grave grave grave"),
    "mill": PlaceType(7, 6, "timber", "planks", "millstone sacks sacks sacks barrel", "sacks cart"),
    "smithy": PlaceType(7, 6, "stone", "earth", "forge anvil trough weapon_rack barrel", "logs barrel"),
    "tavern": PlaceType(9, 6, "timber", "planks", "bar hearth table table table barrel barrel", "barrel barrel table"),
    "barn": PlaceType(9, 6, "timber", "earth", "cart hayrick hay hay sacks sacks pig", "hayrick hay goose"),
    "bakehouse": PlaceType(7, 6, "timber", "flags", "oven table shelves sacks sacks", "logs sacks"),
    "hut": PlaceType(6, 6, "timber", "earth", "cauldron bed shelves", "beehive pumpkin pumpkin"),
    "stables": PlaceType(8, 6, "timber", "earth", "horse horse horse trough hay hay", "hay cart"),
    "barracks": PlaceType(8, 6, "stone", "planks", "bed bed bed bed weapon_rack table chest", "target barrel"),
    "gaol": PlaceType(7, 6, "stone", "flags", "cage cage desk brazier"),
    "warehouse": PlaceType(8, 6, "timber", "planks", "crate crate crate crate barrel barrel sacks sacks", "cart crate"),
    "guildhall": PlaceType(10, 7, "stone", "tiles", "throne long_table hearth statue chest chest shelves", "statue"),
    "counting_house": PlaceType(8, 6, "stone", "tiles", "desk desk chest chest gold bookcase", "bush bush"),
    "gatehouse": PlaceType(7, 6, "stone", "flags", "winch weapon_rack brazier barrel"),
    "postern": PlaceType(6, 6, "stone", "flags", "table brazier barrel crate"),
    # The rooms of a keep, which sets their sizes
    "great_hall": PlaceType(0, 0, "stone", "tiles", "throne long_table long_table hearth brazier brazier statue"),
    "kitchen": PlaceType(0, 0, "stone", "flags", "hearth cauldron table barrel sacks"),
    "armory": PlaceType(0, 0, "stone", "flags", "weapon_rack weapon_rack weapon_rack anvil crate"),
    "solar": PlaceType(0, 0, "stone", "planks", "great_bed hearth chest rug mirror"),
    "treasury": PlaceType(0, 0, "stone", "tiles", "chest chest chest gold gold statue"),
    "dungeon": PlaceType(0, 0, "stone", "earth", "cage stocks brazier bones bones"),
    # The floors of a wizard tower, likewise
    "foyer": PlaceType(0, 0, "arcane", "tiles", "statue statue rug brazier brazier mirror"),
    "library": PlaceType(0, 0, "arcane", "planks", "desk bookcase bookcase bookcase bookcase bookcase bookcase rug"),
    "laboratory": PlaceType(0, 0, "arcane", "flags", "cauldron alembic alembic alembic shelves shelves barrel"),
    "menagerie": PlaceType(0, 0, "arcane", "earth", "cage cage cage trough hay hay bones"),
    "summoning_room": PlaceType(0, 0, "arcane", "slate", "circle brazier brazier brazier desk bones"),
    "observatory": PlaceType(0, 0, "arcane", "slate", "orrery telescope desk bookcase"),
    "bedchamber": PlaceType(0, 0, "arcane", "planks", "great_bed hearth mirror chest rug bookcase"),
    "mirror_hall": PlaceType(0, 0, "arcane", "tiles", "mirror mirror mirror mirror mirror mirror statue"),
    "hothouse": PlaceType(0, 0, "arcane", "moss", "fountain toadstool toadstool toadstool pumpkin pumpkin bush"),
    "cellar": PlaceType(0, 0, "stone", "earth", "cage barrel barrel barrel crate crate bones"),
    "sanctum": PlaceType(0, 0, "arcane", "slate", "orb throne crystal crystal chest gold bookcase"),
}

# Homes that the key passes over
COTTAGES = (
    PlaceType(5, 4, "timber", "planks", "hearth bed table", "logs bush pumpkin"),
    PlaceType(4, 4, "timber", "earth", "hearth bed barrel", "pig hay"),
    PlaceType(5, 3, "timber", "earth", "bed hearth chest", "goose barrel"),
    PlaceType(4, 3, "stone", "planks", "bed shelves sacks", "beehive bush"),
)
