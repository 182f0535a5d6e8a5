"""What a portrait shows of an orc, and the link that asks for that portrait."""

from collections.abc import Sequence
from operator import getitem
from urllib.parse import quote

from msgspec import structs

from service.grunt.content.catalogue import ARMOR
from service.grunt.model.items import Armor
from service.grunt.model.looks import LOOKS, Looks
from service.grunt.model.orc import Orc

# What is drawn where a sheet does not say.
_PLAIN = ("Mountainous", "Forgettable", "Like two daggers", "Bald", "None", "Angry")
_BY_REDUCTION = ("improvised", "improvised", "light", "heavy")

_PARAMETERS = [
    {look: f"{part}={quote(look or plain)}" for look in (*table, None)}
    for (part, table), plain in zip(LOOKS.items(), _PLAIN, strict=True)
]
_NO_LOOKS = Looks()


def drawn_armor(armor: Sequence[Armor]) -> tuple[str, bool, bool]:
    """The set, and whether there is a shield and a helmet. A homebrew set is drawn by how much it stops."""
    drawn, shield, helmet = "none", False, False
    for piece in armor:
        if piece.slot == "shield":
            shield = True
        elif piece.slot == "helmet":
            helmet = True
        elif piece.source != "custom" and ARMOR[piece.id].slot == "set":
            drawn = piece.id
        else:
            drawn = _BY_REDUCTION[min(piece.reduction, len(_BY_REDUCTION) - 1)]
    return drawn, shield, helmet


def portrait_link(root: str, orc: Orc) -> str:
    """It pins all that is drawn, so it needs no seed and outlasts level-ups."""
    looks = "&".join(map(getitem, _PARAMETERS, structs.astuple(orc.looks or _NO_LOOKS)))
    armor, shield, helmet = drawn_armor(orc.armor)
    extras = ("&shield=true" if shield else "") + ("&helmet=true" if helmet else "")
    return f"{root}/v1/grunt/portrait.svg?{looks}&armor={armor}{extras}"
