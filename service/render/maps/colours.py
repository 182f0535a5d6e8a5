"""The colours that differ from map to map. In grey, water and leaves stay darker than grass and roads."""

from typing import NamedTuple

from service.grunt.towngeon.plan import SIDES, Plan


class Season(NamedTuple):
    grass: str
    meadow: str
    woods: str
    marsh: str
    tuft: str
    yard: str
    road: str
    water: str
    shallows: str
    crop: str
    thatch: str
    pine: str
    leaves: tuple[str, str, str]  # the commonest first
    snow: bool = False


SEASONS = {
    "spring": Season(
        "#a5cd6e", "#b9db82", "#82b35e", "#86ad78", "#6f9f48", "#cfd692", "#f0dfb0",
        "#4a97c4", "#8ccbe0", "#d6dc6e", "#e3bd5c", "#2f7a52", ("#5aa548", "#7bb944", "#f0aec0"),
    ),
    "summer": Season(
        "#b3c463", "#c8d275", "#8aa650", "#8ba46c", "#7f9440", "#d6d088", "#f2dca4",
        "#3590a8", "#7fcbcc", "#f0cb55", "#dfb04e", "#27684a", ("#478f3f", "#6aa23a", "#357c48"),
    ),
    "autumn": Season(
        "#c3bb6c", "#d6ca7e", "#ab9552", "#9aa070", "#92893f", "#dccb92", "#f0dcb2",
        "#457f9f", "#88b7c4", "#e8b548", "#c99c55", "#3a6b4c", ("#d9772a", "#e3a92e", "#b8452c"),
    ),
    "winter": Season(
        "#e9f0f4", "#fafcfd", "#cbdae4", "#bfd0cf", "#a5b9c8", "#e2dcd2", "#d3c2a8",
        "#5a8cb4", "#c4e2f0", "#dcd3b0", "#d8c08a", "#37695f", ("#8fa9b4", "#a89f9c", "#5f8a84"), snow=True,
    ),
}  # fmt: skip

# From the top down
SKIES = {
    "spring": ("#4c4490", "#6256a4", "#7f6ab4", "#a57fbc", "#d29ab8"),
    "summer": ("#2f5f8f", "#3c7ca4", "#58a0b4", "#8cc4b8", "#e4dca0"),
    "autumn": ("#5c3462", "#8a4266", "#bc5a5c", "#e08a58", "#f0bc6c"),
    "winter": ("#2c3c64", "#38547c", "#447490", "#54a09c", "#94d0b0"),
}


_LIVERIES = ("#8454b8", "#c8443a", "#2f9a90", "#3f6fbe")


def livery(plan: Plan) -> str:
    """A lord's or a wizard's own colour, for his towers."""
    return _LIVERIES[SIDES.index(plan.setting.side)]
