"""The house-rule options, and how we read OLOG where it is silent or ambiguous."""

from typing import Annotated

from msgspec import Struct

from service.core.reference import Ruling


class Rules(Struct, frozen=True):
    """House-rule options."""

    check_ties: Annotated[bool, "Whether a d20 equal to the virtue value passes a check."] = True


_READINGS = {
    "five_virtues": ("Virtues are five d10s.", "The rule says five; the example says 6d10 but shows five."),
    "modifiers": (
        "No sum gives a modifier of 0. Virtues keep the order in which they first came up.",
        "The printed table goes from −1 to +1.",
    ),
    "erase": (
        "The virtue erased is yours to name, or else the lowest modifier, the first rolled on a tie. Five of a "
        "kind leaves no virtues.",
        "Erasing is mandatory, and one call must give a whole orc.",
    ),
    "reroll": (
        "A reroll is allowed when the modifiers left after erasing add up to less than 0, and made only on request. "
        "The virtue that you name is then erased from the set that was kept.",
        "The game offers it after the finished orc, and as a choice.",
    ),
    "best_virtue": (
        "The best modifier among the listed virtues that the orc holds applies: −1 and −3 give −1, never 0.",
        "An orc that has a listed virtue must use one.",
    ),
    "check_ties": (
        "A check is a d20 equal to or under the virtue value.",
        "No die is printed, and the GLOG, of which OLOG is a hack, rolls this way.",
    ),
    "derived_stats": ("You send the virtues of each derived stat.", "The game prints no such sets."),
}

RULINGS = tuple(Ruling(id, "olog", *words) for id, words in _READINGS.items())
