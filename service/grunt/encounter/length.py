"""The bounds on how much one call may tell, which are also the bounds on its work."""

from collections.abc import Sequence

from service.core.refusal import Refusal
from service.grunt.encounter.field import Field
from service.grunt.encounter.orders import Fiat, Order
from service.grunt.model import limits


def most_turns(field: Field, orders: Sequence[Order]) -> int:
    """The most turns that these orders could take. Each fighter that the GM names counts as one."""
    fighters, rounds = len(field.everyone), max(0, field.max_rounds - field.round + 1)
    by_fighters = by_the_gm = 0
    for order in orders:
        if isinstance(order, Fiat):
            fighters += len(order.orcs) + len(order.foes)
            by_the_gm += len(order.targets) + len(order.orcs) + len(order.foes)
        else:
            by_fighters += {"end": fighters * rounds, "side": fighters}.get(order.until or "", 1)
    return by_the_gm + min(by_fighters, max(len(orders), fighters * rounds))


def check_length(field: Field, orders: Sequence[Order]) -> None:
    if (turns := most_turns(field, orders)) > limits.TURNS:
        fighters = len(field.everyone)
        raise Refusal(
            "over_limit",
            f"This could take {turns:,} turns, and one reply tells at most {limits.TURNS:,}. With {fighters} fighters "
            f"that is {limits.TURNS // fighters} rounds: lower max_rounds, or play an encounter in several calls.",
        )


def check_told(field: Field) -> None:
    """Turns are bounded beforehand, but how many a blast or a fire catches is up to the dice."""
    if field.told > limits.ROLLS or field.work > limits.WORK:
        raise Refusal(
            "over_limit",
            f"By round {field.round} this is more than one reply can tell. "
            "Lower max_rounds, or play an encounter in several calls.",
        )
