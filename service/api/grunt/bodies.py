"""The bodies that a rolled call and its odds both take."""

from typing import get_args

from service.api.grunt.characters import ORC, bystanders, foe, foe_list
from service.api.schema.fields import Flag, Id, Name, Whole
from service.api.schema.shapes import Fields
from service.grunt.model import limits
from service.grunt.model.talents import Ability, Task

WEAR = Name("The id of the armor that takes any wear. Default: the protecting piece of highest quality.")

_EDGE = {
    "advantage": Flag("The roll keeps the better of 2d20."),
    "disadvantage": Flag("The roll keeps the worse of 2d20. With advantage, the two cancel."),
}
_SWING = {
    "weapon": Name("The id or name of a weapon carried, or `unarmed`. Default: the one wielded."),
    "distance": Whole("Feet to the target, checked against the weapon's range.", 0, limits.FEET),
    **_EDGE,
    "surname": Name("The surname to take if this is its first natural 20. Default: made from what happened."),
}

ATTACK: Fields = {
    "orc": ORC,
    "target": foe("Who is attacked."),
    "close": bystanders("Others within 5 ft of the target. They make shots stray, and are cleaved first."),
    "nearby": bystanders("Others within 60 ft of the target, nearest first."),
    **_SWING,
}
GROUP_ATTACK: Fields = {
    "orc": ORC,
    "group": foe_list("Up to 10 lesser enemies, in the order that they die.", limits.GROUP),
    "nearby": bystanders("Others within 60 ft, nearest first. An axe that wipes out the group cleaves on into them."),
    **_SWING,
}
DEFEND: Fields = {"orc": ORC, "attacker": foe("Who attacks the orc."), **_EDGE, "wear": WEAR}
SAVE: Fields = {
    "orc": ORC,
    "ability": Id("The ability tested: `strong`, `sharp` or `ego`.", get_args(Ability), required=True),
    "task": Id("What the orc is trying to do. Some talents depend on it.", get_args(Task)),
    **_EDGE,
}
IDOL: Fields = {
    "orc": ORC,
    "idol": Name("The id or name of an idol or staff held. Default: the first held, a staff last."),
    "count": Whole("How many d6s, up to Ego. Default: as many as are supplied, else Ego.", 1, limits.IDOL_DICE),
}
