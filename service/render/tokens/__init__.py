"""Round tokens for the house foes, drawn with the portraits' pen.

Each has its own outline, tone and weapon, so that it is known when small or in grey. Nothing is drawn past the rim,
so a token needs no clip and no id, and any number can share a page.
"""

from service.render.portrait.pen import picture
from service.render.tokens.beasts import HOUND, STRANGER
from service.render.tokens.folk import PEASANT, PRIEST, WIZARD
from service.render.tokens.garrison import ARCHER, GUARD, KNIGHT, SOLDIER

_FIGURES = {
    "peasant": PEASANT,
    "hound": HOUND,
    "guard": GUARD,
    "archer": ARCHER,
    "soldier": SOLDIER,
    "priest": PRIEST,
    "knight": KNIGHT,
    "wizard": WIZARD,
    None: STRANGER,
}

# White battlements on blue, against the orcs' riveted bronze.
_RIM = (
    '<g fill="none" stroke-linecap="butt"><circle r="188" stroke-width="23"/>'
    '<circle r="188" stroke="#fff" stroke-width="15"/>'
    '<circle r="183" stroke="#1f4fa8" stroke-width="9" stroke-dasharray="17.97"/></g>'
)


def svg(foe: str | None, size: int) -> bytes:
    """The token of the house foe with that id, or else of a shape in the dark that will do for any other."""
    return picture(size, _FIGURES[foe] + _RIM)
