"""docs/dice.md in Python. It imports nothing from the service, and `tables` are the published rows by table id."""

from hashlib import sha256
from itertools import count

LOOKS = ("body", "face", "tusks", "hair", "markings", "attitude")
ABILITIES = ("strong", "sharp", "ego")


def digest(*lines):
    return sha256("\n".join(map(str, lines)).encode("utf-8")).digest()


def face_of(byte, sides):
    return byte % sides + 1 if byte < 256 - 256 % sides else None


def member_seed(game, seed, number):
    return f"w{digest(f'{game}/warband', seed).hex()[:12]}-{number}"


class Streams:
    def __init__(self, call, seed):
        self.call, self.seed, self.open = call, seed, {}

    def die(self, purpose, sides):
        fresh = (byte for block in count() for byte in digest(self.call, self.seed, purpose, block))
        return next(face for byte in self.open.setdefault(purpose, fresh) if (face := face_of(byte, sides)))

    def dice(self, purpose, number, sides):
        return [self.die(purpose, sides) for _ in range(number)]

    def on(self, purpose, rows):
        return rows[self.die(purpose, len(rows)) - 1]

    def until(self, purpose, rows, wanted):
        while (row := self.on(purpose, rows)) not in wanted:
            pass
        return row


def grunt_orc(tables, seed, level=0, path="brute", rules=None, **pins):
    streams, rules = Streams("grunt/orc", seed), rules or {}
    orc = _recruit(tables, streams, pins)
    if level:
        steps = [1000 * (step if rules.get("xp_curve") == "rising" else 1) for step in range(1, level)]
        orc |= {"level": level, "kills": 1, "xp": sum(steps)}
    for _ in range(level):
        _level_up(tables, streams, orc, path, once=rules.get("war_path_limit") == "once")
    return orc


def olog_orc(tables, seed, erase=None, reroll=False):
    """The virtues kept, as pairs of id and modifier."""
    streams = Streams("olog/orc", seed)
    while True:
        rolled = [streams.on("virtues", tables["virtues"])["id"] for _ in range(5)]
        held = {}
        for id in dict.fromkeys(rolled):
            total = sum(sorted(streams.dice(id, 2 + rolled.count(id), 6))[-3:])
            [held[id]] = [row["modifier"] for row in tables["modifiers"] if total in row["faces"]]
        del held[erase or min(held, key=held.get)]
        if not reroll or sum(held.values()) >= 0:
            return [list(pair) for pair in held.items()]


def _ids(rows):
    return [row["id"] for row in rows]


def _recruit(tables, streams, pins):
    weapon, armor, misc = (streams.on("gear", tables[f"starting_{part}"]) for part in ("weapon", "armor", "misc"))
    misc_purpose = "idol" if misc["faces"] == [4] else "weapon_choice"
    got = {
        **{ability: min(streams.dice(ability, 3, 6)) for ability in ABILITIES},
        **{part: streams.on("looks", tables[part])["name"] for part in LOOKS},
        "weapon": weapon["id"],
        "armor": armor.get("id") or streams.on("armor_choice", armor["options"]),
        "misc": misc.get("id") or streams.on(misc_purpose, misc["options"]),
        **pins,
    }
    gear = [got["weapon"], got["armor"], got["misc"]]
    return {
        "name": got.get("name"),
        "level": 0,
        "xp": 0,
        "kills": 0,
        "max_hp": 5,
        "defense": 10,
        **{ability: got[ability] for ability in ABILITIES},
        "looks": [got[part] for part in LOOKS],
        **{kind: [id for id in gear if id in _ids(tables[kind])] for kind in ("weapons", "armor", "tools", "idols")},
        "talents": [],
        "staff_effect_of": streams.on("staff_effect", tables["idols"])["id"] if "crooked_staff" in gear else None,
    }


def _level_up(tables, streams, orc, path, once):
    orc["max_hp"] += 3
    parts = (tables[f"name_{part}"] for part in ("start", "middle", "end"))
    orc["name"] = orc["name"] or "".join(streams.on("name", part)["name"] for part in parts)
    allowed_talents = 1 if once else len(orc["talents"]) + 1
    for _ in range(3):
        unlearned = set(_ids(tables[path])) - set(orc["talents"])
        legal = {
            "max_hp": orc["max_hp"] + 2 <= 999,
            "defense": orc["defense"] < 100,
            **{ability: orc[ability] < 99 for ability in ABILITIES},
            "talents": unlearned and len(orc["talents"]) < allowed_talents,
            "tools": len(orc["tools"]) < min(orc["sharp"], 50),
            "idols": len(orc["idols"]) < min(orc["ego"] - orc["weapons"].count("crooked_staff"), 50),
        }
        choice = streams.until("choices", list(legal), set(filter(legal.get, legal)))
        if choice == "talents":
            orc[choice].append(streams.until("war_path", _ids(tables[path]), unlearned))
        elif choice in ("tools", "idols"):
            orc[choice].append(streams.on(choice.removesuffix("s"), tables[choice])["id"])
        else:
            orc[choice] += 2 if choice == "max_hp" else 1
