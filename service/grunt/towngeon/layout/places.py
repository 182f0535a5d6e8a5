"""The types of place: how big each is, what it is made of and what stands in it."""

from typing import NamedTuple


class PlaceType(NamedTuple):
    width: int
    depth: int  # from its front to its back
    walls: str | None  # timber, stone or arcane; none if it is out of doors
    floor: str
    things: str  # each is there at least once, and `bed*4` up to four times
    outside: str = ""  # what may stand about it
    annex: str = ""  # what is in the little room built on to it, if there is space for one
    fence: str = ""  # fence, hedge or dyke
    door: str = "door"  # or gate, which is three squares wide


def _open(width: int, depth: int, floor: str, things: str, fence: str = "") -> PlaceType:
    return PlaceType(width, depth, None, floor, things, fence=fence)


def _room(walls: str, floor: str, things: str) -> PlaceType:
    """A room of a keep or a floor of a tower, which sets its size."""
    return PlaceType(0, 0, walls, floor, things)


PLACES = {
    "green": _open(9, 8, "lawn", "well maypole stocks trough goose*3 flowers*4"),
    "market": _open(11, 9, "cobbles", "well stall*6 cart stocks crate*2 barrel*2 sacks*2 goose"),
    "bailey": _open(11, 7, "dirt", "well cart target*2 weapon_rack hay*2 barrel*2"),
    "lookout": _open(7, 6, "dirt", "beacon tent logs weapon_rack"),
    "camp": _open(7, 7, "dirt", "campfire tent*2 cart barrel"),
    "field": _open(9, 6, "wheat", "scarecrow hayrick*2", "fence"),
    "orchard": _open(7, 7, "meadow", "apple_tree*4 beehive*2", "hedge"),
    "pasture": _open(7, 6, "meadow", "hayrick trough sheep*6", "fence"),
    "graveyard": _open(7, 7, "meadow", "tomb grave*7 flowers*2", "dyke"),
    "woodyard": _open(7, 7, "dirt", "cart logs*4 stump*3"),
    "wharf": _open(7, 5, "planks", "nets barrel*3 crate*3"),
    "garden": _open(9, 9, "lawn", "fountain statue*4 toadstool*5 pumpkin*3 flowers*4"),
    "stone_circle": _open(9, 9, "lawn", "slab standing_stone*12"),
    "manor": PlaceType(
        9, 6, "stone", "planks", "hearth great_bed table desk chest rug shelves*2 brazier", "bush*3", "bed barrel sacks"
    ),
    "chapel": PlaceType(7, 8, "stone", "flags", "altar bell pew*6 brazier*2 statue", "grave*3", "desk chest"),
    "mill": PlaceType(7, 6, "timber", "planks", "millstone sacks*6 barrel*2 shelves", "sacks cart", "bed chest"),
    "smithy": PlaceType(
        7, 6, "stone", "earth", "forge anvil trough weapon_rack*2 barrel*2 logs", "logs barrel", "bed chest"
    ),
    "tavern": PlaceType(9, 6, "timber", "planks", "bar hearth table*4 barrel*4 shelves", "barrel table", "barrel*4"),
    "barn": PlaceType(9, 6, "timber", "earth", "cart hayrick*2 hay*4 sacks*3 pig*2", "hayrick hay goose", door="gate"),
    "bakehouse": PlaceType(7, 6, "timber", "flags", "oven table shelves*2 sacks*4", "logs sacks", "bed sacks*2"),
    "hut": PlaceType(6, 6, "timber", "earth", "cauldron bed shelves*2 sacks toadstool", "beehive pumpkin*3"),
    "stables": PlaceType(8, 6, "timber", "earth", "horse*4 trough hay*4 barrel", "hay cart", door="gate"),
    "barracks": PlaceType(8, 6, "stone", "planks", "bed*5 weapon_rack*2 table chest*2", "target barrel", "bed desk"),
    "gaol": PlaceType(7, 6, "stone", "flags", "cage*2 desk brazier weapon_rack bones", "stocks"),
    "warehouse": PlaceType(8, 6, "timber", "planks", "crate*7 barrel*5 sacks*4 desk", "cart crate", door="gate"),
    "guildhall": PlaceType(
        9, 7, "stone", "tiles", "throne long_table*2 hearth statue*2 chest*2 shelves", "statue", "bookcase desk"
    ),
    "counting_house": PlaceType(
        8, 6, "stone", "tiles", "desk*3 chest*3 gold*2 bookcase*2 rug", "bush*2", "chest*2 gold"
    ),
    "gatehouse": PlaceType(7, 6, "stone", "flags", "winch weapon_rack*2 brazier*2 barrel*2 crate"),
    "postern": PlaceType(6, 6, "stone", "flags", "table brazier barrel*2 crate weapon_rack"),
    "great_hall": _room("stone", "tiles", "throne long_table*4 hearth*2 brazier*4 statue*4 rug"),
    "kitchen": _room("stone", "flags", "hearth cauldron table barrel*3 sacks*3 shelves*2"),
    "armory": _room("stone", "flags", "weapon_rack*7 anvil crate*3 target"),
    "solar": _room("stone", "planks", "great_bed hearth chest*2 rug mirror desk bookcase"),
    "treasury": _room("stone", "slate", "chest*6 gold*7 statue*2 desk"),
    "dungeon": _room("stone", "earth", "cage*2 stocks brazier*2 bones*3"),
    "foyer": _room("arcane", "tiles", "statue*6 rug brazier*4 mirror*2 bookcase*2 crystal*2"),
    "library": _room("arcane", "planks", "desk*2 rug bookcase*9 table*2 brazier*2"),
    "laboratory": _room("arcane", "flags", "cauldron*2 alembic*4 shelves*3 barrel*2 table crystal bones"),
    "menagerie": _room("arcane", "earth", "cage*4 trough hay*4 bones*3 goose*2"),
    "summoning_room": _room("arcane", "slate", "circle brazier*6 desk bones*3 bookcase*2"),
    "observatory": _room("arcane", "slate", "orrery telescope*2 desk*2 bookcase*3 crystal"),
    "bedchamber": _room("arcane", "planks", "great_bed hearth mirror chest*2 rug bookcase*3 table toadstool"),
    "mirror_hall": _room("arcane", "tiles", "mirror*12 statue*3 crystal*2"),
    "hothouse": _room("arcane", "moss", "fountain toadstool*6 pumpkin*4 bush*5 flowers*3"),
    "cellar": _room("stone", "earth", "cage barrel*8 crate*5 sacks*3 bones*2"),
    "sanctum": _room("arcane", "slate", "orb throne crystal*6 chest*2 gold*4 bookcase*3 brazier*2"),
}

# Homes that the key passes over
COTTAGES = (
    PlaceType(5, 4, "timber", "planks", "hearth bed table barrel", "logs pumpkin"),
    PlaceType(4, 4, "timber", "earth", "hearth bed barrel sacks", "pig hay"),
    PlaceType(5, 3, "timber", "earth", "bed hearth chest", "goose*2"),
    PlaceType(4, 3, "stone", "planks", "bed shelves sacks", "beehive bush"),
)


def counted(things: str) -> dict[str, int]:
    """How many there are of each thing in a line of the table."""
    entries = (entry.partition("*") for entry in things.split())
    return {name: int(count or 1) for name, _, count in entries}
