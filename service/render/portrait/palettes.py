"""Colour schemes. Each skin comes with the backdrops that it stands out against."""

from typing import NamedTuple


class Palette(NamedTuple):
    skin: str
    hair: str
    backdrop: str
    pattern: str


_CRIMSON = ("#6b1a20", "#a3302a")
_EMBER = ("#9a4216", "#d67a24")
_OCHRE = ("#a87820", "#dcae44")
_PLUM = ("#3f2450", "#6c3c78")
_NIGHT = ("#1f3454", "#38608a")
_TEAL = ("#16464c", "#287a78")

_SKINS = {
    "#6fa03c": (_CRIMSON, _PLUM, _NIGHT),  # moss
    "#4f8f52": (_CRIMSON, _EMBER, _OCHRE),  # pine
    "#97a844": (_PLUM, _NIGHT, _CRIMSON),  # olive
    "#5f9c86": (_EMBER, _CRIMSON, _OCHRE),  # swamp
    "#8f9a8c": (_CRIMSON, _EMBER, _PLUM),  # ash
    "#b08a4c": (_TEAL, _NIGHT, _PLUM),  # mud
    "#b8704c": (_TEAL, _NIGHT),  # rust
    "#7890a8": (_EMBER, _OCHRE),  # slate
}
_HAIRS = ("#3b3444", "#5e3822", "#c43a1e", "#e4ded0")

PALETTES = [
    Palette(skin, hair, *backdrop)
    for skin, backdrops in _SKINS.items()
    for backdrop in backdrops
    for hair in _HAIRS
]
