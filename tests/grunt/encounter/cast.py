"""Fighters whose dice cannot matter, and a table to set them on."""

from tests.support.client import grunt, refusal

UNTOUCHABLE = 100  # a Defense
CORRIDOR = [0, 0, 20, 0]


def orc(name="Grok", damage=4, range=5, cleave=False, **sheet):
    """It has a surname, so that no natural 20 adds to its log."""
    weapon = {"name": "Bow" if range > 5 else "Club", "damage": damage, "range": range, "cleave": cleave}
    return {"name": name, "surname": "Doe", "level": 1, "weapons": [weapon], **sheet}


def homebrew(*effects):
    return orc(tools=[{"name": "Thing", "effects": effects}])


def foe(name="Dummy", **stats):
    """Always hit, never hitting, and too big to be one of a group."""
    return {"name": name, "defense": 0, "hd": 20, "hp": 99, "attack": -99, **stats}


def killer(name="Killer", **stats):
    return foe(name, **{"attack": 100, "damage": 99, **stats})


def fight(orcs, foes, seed=1, **settings):
    return grunt("fight", orcs=orcs, foes=foes, seed=seed, **settings)


def turns(reply, side=None):
    return [turn for round in reply["rounds"] for turn in round["turns"] if side in (None, turn["side"])]


def told(reply, side=None):
    return [turn["summary"] for turn in turns(reply, side)]


def hp(fighters):
    return [each["hp"] for each in fighters]


def faces(turn):
    """A turn's rolls, as `dice` for a single call."""
    dice = {}
    for roll in turn["rolls"]:
        dice.setdefault(roll["purpose"], []).extend(roll["faces"])
    return dice


def at(column, row, sheet):
    """An entry with its square. Only the orcs of this cast have a level."""
    return {"orc" if "level" in sheet else "foe": sheet, "at": [column, row]}


class Table:
    """Keeps an encounter between calls, as a client does."""

    def __init__(self, orcs, foes, **settings):
        self.reply = grunt("encounter", orcs=orcs, foes=foes, **settings)
        self.encounter = self.reply["encounter"]

    def __getitem__(self, id):
        return next(each for each in self.encounter["fighters"] if each["id"] == id)

    def act(self, *actions, **dice):
        """Faces that are supplied must be all that is rolled, and must all be used. Gives what was told."""
        rolled = {"dice": dice, "dice_only": True} if dice else {"seed": 1}
        self.reply = grunt("encounter/act", encounter=self.encounter, actions=actions, **rolled)
        assert "unused_dice" not in self.reply
        self.encounter = self.reply["encounter"]
        return " ".join(turn["summary"] for turn in self.reply["turns"])

    def refused(self, *actions):
        return refusal("/v1/grunt/encounter/act", encounter=self.encounter, actions=actions)

    def hp(self, side):
        return [each[side[:-1]]["hp"] for each in self.encounter["fighters"] if each["side"] == side]

    def conditions(self, id):
        return {each["id"]: each["rounds"] for each in self[id]["conditions"]}

    def afflict(self, id, condition, rounds=1):
        self[id]["conditions"].append({"id": condition, "rounds": rounds})

    def options(self, actor):
        return {each["label"]: each for each in self.reply["options"] if each["action"].get("actor") == actor}


def fire(column, row=0, **more):
    return {"kind": "fire", "name": "Hay", "at": [column, row], "amount": 1, **more}


def trap(column, **more):
    return {"kind": "trap", "name": "Pit", "at": [column, 0], "amount": 4, **more}


def table_with(*ground, orcs=None, foes=None, **settings):
    table = Table(orcs or [orc()], foes or [foe(speed=0)], **settings)
    table.encounter["ground"] = list(ground)
    return table


def gm(what, *targets, **fields):
    return {"do": what, "targets": targets, **fields}


def do(what, actor=None, target=None, **fields):
    return {"do": what, "actor": actor, "target": target, **fields}


END = do("end")
