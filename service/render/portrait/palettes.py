"""Colour schemes. Each skin comes with the settings that it stands out against."""

from typing import NamedTuple


class Palette(NamedTuple):
    skin: str
    hair: str
    backdrop: str
    pattern: str


_BLACK, _BROWN, _RED, _GINGER, _WHITE = "#443c50", "#6a3c22", "#d0341e", "#e8862a", "#e8e2d4"

# A backdrop, its pattern, and the hair colours that show against both.
_CRIMSON = ("#6b1a20", "#a3302a", (_WHITE, _GINGER))
_EMBER = ("#a8481a", "#d67a24", (_BLACK, _WHITE))
_OCHRE = ("#b07e22", "#dcae44", (_BLACK, _BROWN, _RED))
_PLUM = ("#3f2450", "#6c3c78", (_WHITE, _RED, _GINGER))
_NIGHT = ("#1f3454", "#38608a", (_WHITE, _RED, _GINGER))
_TEAL = ("#1c565c", "#308a86", (_WHITE, _BLACK))

_SKINS = {
    "#6fa03c": (_CRIMSON, _PLUM, _NIGHT, _EMBER),  # moss
    "#54965a": (_CRIMSON, _EMBER, _OCHRE),  # pine
    "#97a844": (_PLUM, _NIGHT, _CRIMSON),  # olive
    "#5f9c86": (_EMBER, _CRIMSON, _OCHRE),  # swamp
    "#8f9a8c": (_CRIMSON, _EMBER, _PLUM),  # ash
    "#b0a23e": (_TEAL, _NIGHT),  # bile
    "#9684ac": (_TEAL, _OCHRE),  # bruise
    "#7890a8": (_EMBER, _OCHRE),  # slate
}

PALETTES = [
    Palette(skin, hair, backdrop, pattern)
    for skin, settings in _SKINS.items()
    for backdrop, pattern, hairs in settings
    for hair in hairs
]
