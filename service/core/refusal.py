"""A well-formed request that the rules do not allow."""

from typing import Literal

Reason = Literal[
    "already_acted",
    "already_dead",
    "already_used",
    "bad_effect",
    "bad_encounter",
    "bad_group",
    "bad_side",
    "bad_square",
    "bad_target",
    "choice_not_allowed",
    "conflicting_options",
    "duplicate_virtue",
    "fight_is_over",
    "hands_full",
    "hp_above_max",
    "missing_die",
    "no_first_kill",
    "no_such_face",
    "no_such_fighter",
    "not_carried",
    "not_enough_xp",
    "not_its_turn",
    "not_protecting",
    "not_standing",
    "orc_is_down",
    "out_of_range",
    "over_limit",
    "slot_taken",
    "talent_needed",
    "too_many_dice",
    "virtue_not_rolled",
    "which_kind",
]


class Refusal(Exception):
    """`detail` says what to change; `facts` say the same to a program."""

    def __init__(self, reason: Reason, detail: str, **facts: str | int) -> None:
        super().__init__(detail)
        self.reason = reason
        self.facts = facts

    @property
    def detail(self) -> str:
        return str(self)
