"""Fighters whose dice cannot matter, since a fight takes no supplied faces."""

from tests.support.client import grunt

UNTOUCHABLE = 100  # a Defense


def orc(name="Grok", damage=4, range=5, cleave=False, **sheet):
    """It has a surname, so that no natural 20 adds to its log."""
    weapon = {"name": "Bow" if range > 5 else "Club", "damage": damage, "range": range, "cleave": cleave}
    return {"name": name, "surname": "Doe", "level": 1, "weapons": [weapon], **sheet}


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
