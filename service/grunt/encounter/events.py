"""What happens in a turn, as data. Putting it into words is left until someone asks."""

from typing import Literal

from msgspec import Struct

from service.dice.source import Roll
from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import GroupAttackResult
from service.grunt.actions.harm import Harm
from service.grunt.actions.saves import MoraleResult, SaveResult
from service.grunt.encounter.orders import Deed, GmDeed

What = Literal[
    "moves",
    "runs",
    "waits",
    "side_ends",
    "uses",
    "casts",
    "calls",
    "calls_in_vain",
    "tries",
    "judged",
    "described",
    "weird",
    "weirder",
    "nobody",
    "resists",
    "wounded",
    "killed",
    "first_kill",
    "warded",
    "healed",
    "unhurt",
    "raised",
    "afflicted",
    "pushed",
    "trap",
    "fire",
    "springs",
    "burns",
    "leader_out",
    "half_out",
    "joins",
    "leaves",
    "already_dead",
    "already_left",
    "thinks_again",
    "too_late",
    "cannot_act",
]


class Note(Struct, frozen=True):
    """An event that has no result of its own among the single calls."""

    what: What
    who: str = ""
    thing: str = ""
    number: int = 0
    left: int = 0
    whom: str = ""


Event = Note | AttackResult | GroupAttackResult | DefendResult | Harm | MoraleResult | SaveResult


class Turn(Struct, frozen=True):
    """One action, and all that came of it."""

    round: int
    do: Deed | GmDeed
    actor: str | None
    target: str | None
    events: list[Event]
    rolls: list[Roll]
