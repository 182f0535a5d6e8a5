"""Who defends each kind of place, from the feeblest to the finest."""

from typing import NamedTuple

from service.grunt.towngeon.plan import Kind


class Rank(NamedTuple):
    hd: int
    hp: int  # the least; one who is close to the next rank has nearly its HP
    defense: int
    damage: str


class Troop(NamedTuple):
    role: str  # line, shot, beast or priest
    names: tuple[str, ...]  # by rank; past the last, `RENOWN` goes in front of it


class Muster(NamedTuple):
    lowest: int  # the rank of its feeblest defender
    lowest_leader: int
    leader: str  # the house foe that its leader is built on, at best
    line: Troop
    others: tuple[Troop, ...]


# Each is about half as dangerous again as the one before. The house peasant, guard, soldier and knight are among them.
# The highest gain more damage than HP, which keeps a veteran warband's fights short.
RANKS = (
    Rank(0, 2, 10, "1d4"),
    Rank(1, 3, 11, "1d4"),
    Rank(1, 4, 12, "1d6"),
    Rank(2, 7, 14, "1d8"),
    Rank(3, 11, 15, "1d10"),
    Rank(4, 15, 16, "2d6"),
    Rank(6, 19, 16, "3d6"),
    Rank(8, 23, 16, "4d6"),
    Rank(10, 28, 17, "5d6+2"),
    Rank(12, 34, 18, "7d6"),
    Rank(16, 42, 19, "9d6"),
    Rank(20, 54, 20, "12d6"),
    Rank(26, 72, 22, "15d6"),
    Rank(34, 100, 25, "20d6"),
)
RENOWN = ("Famous", "Mighty", "Fabled", "Legendary", "Mythic", "Peerless")

# The house foe that each rank of the line is built on, which gives it its token.
LINE_FOES = ("peasant", "peasant", "guard", "soldier", "soldier", "knight")


def _troop(role: str, names: str) -> Troop:
    return Troop(role, tuple(names.split(", ")))


_DOGS = _troop("beast", "Cur, Sheepdog, Hound, Mastiff, Boarhound, War Dog, Dancing Bear, War Bear")
_BOWS = _troop(
    "shot", "Brick-Thrower, Slinger, Archer, Arbalester, Longbow Veteran, Sharpshooter, Master Archer, Royal Archer"
)
CLERGY = _troop("priest", "Sexton, Verger, Acolyte, Friar, Priest, Canon, Abbot, Bishop")  # in a chapel

MUSTERS: dict[Kind, Muster] = {
    "village": Muster(
        0,
        0,
        "soldier",
        _troop("line", "Peasant, Farmhand, Constable, Old Soldier, Sellsword, Hedge Knight, Orc-Hunter, Retired Hero"),
        (
            _DOGS,
            _troop("shot", "Turnip-Thrower, Slinger, Poacher, Gamekeeper, Forester, Outlaw, Ranger, Monster-Hunter"),
        ),
    ),
    "settlement": Muster(
        0,
        1,
        "soldier",
        _troop("line", "Shopkeeper, Volunteer, Guard, Soldier, Sergeant, Free Lance, Duellist, Hired Champion"),
        (_DOGS, _BOWS),
    ),
    "castle": Muster(
        1,
        3,
        "knight",
        _troop("line", "Scullion, Recruit, Guard, Soldier, Sergeant, Knight, Banneret, Paladin"),
        (_DOGS, _BOWS),
    ),
    "wizard_tower": Muster(
        0,
        2,
        "wizard",
        _troop(
            "line", "Sleepwalker, Minion, Charmed Guard, Clay Soldier, Waxwork Hero, Empty Suit, Gargoyle, Iron Golem"
        ),
        (
            _troop(
                "beast",
                "Former Salesman, Inside-Out Dog, Two-Headed Hound, Owlhound, Hellhound, Small Chimera, Manticore, Chimera",
            ),
            _troop(
                "shot", "Bottle-Washer, Novice, Apprentice, Spark Imp, Graduate, Adept, Fire Imp, Visiting Professor"
            ),
        ),
    ),
}

# Where the rest of the garrison is most likely to be, of the places off the route.
POSTS = (
    "barracks",
    "postern",
    "tavern",
    "mill",
    "smithy",
    "cellar",
    "stone_circle",
    "graveyard",
    "manor",
    "barn",
    "woodyard",
    "wharf",
)
