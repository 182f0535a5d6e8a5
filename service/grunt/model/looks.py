"""The six appearance tables."""

from typing import Annotated

from msgspec import Struct

LOOKS = {
    "body": (
        "Mountainous",
        "Chiseled from Granite",
        "Short and Pudgy",
        "Wider than you are Tall",
        "Skin's falling off",
        "Skin's too tight",
    ),
    "face": ("Intimidating", "Horrifying", "Disgusting", "Forgettable", "Lopsided", "Cartoonish"),
    "tusks": ("Like two daggers", "Juts forward then up", "Oversized", "Undersized", "Tattoo'd", "Capped"),
    "hair": ("Bald", "Buzzed", "Rows", "Braids", "Mohawk", "Top Knot"),
    "markings": ("None", "Tribe Tattoos", "Burns", "Tribe Scarring", "Branded", "Pockmarked"),
    "attitude": ("Heated", "Angry", "Bloodthirsty", "Irritable", "Opportunistic", "Bitter"),
}
PRINTED_SPELLINGS = {"Mowawk": "Mohawk"}


class Looks(Struct, frozen=True, omit_defaults=True):
    """An entry from each appearance table."""

    body: Annotated[str | None, "From the Body table."] = None
    face: Annotated[str | None, "From the Face table."] = None
    tusks: Annotated[str | None, "From the Tusks table."] = None
    hair: Annotated[str | None, "From the Hair table."] = None
    markings: Annotated[str | None, "From the Markings table."] = None
    attitude: Annotated[str | None, "From the Attitude table."] = None
