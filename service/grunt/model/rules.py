"""The house-rule options."""

from typing import Annotated, Literal

from msgspec import Struct


class Rules(Struct, frozen=True):
    """House-rule options."""

    xp_curve: Annotated[
        Literal["flat", "rising"],
        "`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 × L.",
    ] = "flat"
    war_path_limit: Annotated[
        Literal["per_level", "once"], "One War Path roll `per_level`, or only `once` in a career."
    ] = "per_level"
    natural_20_hits: Annotated[bool, "If true, a natural 20 is always a clean hit, for foes too."] = False
    group_hd: Annotated[
        Literal["mean", "total"], "Whether a group adds its `mean` or its `total` HD to its mean Defense."
    ] = "mean"

    def xp_for(self, level: int) -> int:
        """The total XP that a level needs. Level 1 needs a kill instead."""
        steps = max(0, level - 1)
        return 1000 * steps if self.xp_curve == "flat" else 500 * steps * level
