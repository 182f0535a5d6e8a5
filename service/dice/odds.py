"""Exact probability, in fractions, and the shapes in which it is reported."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import comb, floor, lcm
from typing import Annotated

from msgspec import Struct

Spread = dict[int, Fraction]  # the chance of each value; they add up to 1
Weights = Mapping[int, int]  # the ways of getting each value

NEGLIGIBLE = Fraction(1, 10**9)


class Chance(Struct, frozen=True):
    """An exact chance."""

    probability: Annotated[float, "From 0 to 1."]
    fraction: Annotated[str, "The same in lowest terms: `3/5`, `0/1`, `1/1`."]


class SuccessChances(Struct, frozen=True):
    """The chance of a roll that simply works or does not."""

    success: Annotated[Chance, "That it works."]


class ValueChance(Struct, frozen=True):
    """One bar of a distribution."""

    value: Annotated[int, "A possible value."]
    probability: Annotated[float, "Its chance, from 0 to 1."]


class Distribution(Struct, frozen=True):
    """How a number is spread over all outcomes, misses included."""

    mean: Annotated[float, "The mean, counting the whole of an exploding tail."]
    mean_fraction: Annotated[str, "The same, exactly."]
    distribution: Annotated[
        tuple[ValueChance, ...], "Each possible value, rising. An exploding tail is cut once under 1e-9 is left."
    ]


def chance(exact: Fraction) -> Chance:
    return Chance(float(exact), f"{exact.numerator}/{exact.denominator}")


def distribution(spread: Spread, *, endless: bool = False) -> Distribution:
    mean = chance(mean_of(spread))
    values = sorted(value for value, share in spread.items() if share)
    if endless:
        cut = spread[values[-1]]
        while cut < NEGLIGIBLE:
            values.pop()
            cut += spread[values[-1]]
    bars = tuple(ValueChance(value, float(spread[value])) for value in values)
    return Distribution(mean.probability, mean.fraction, bars)


def mean_of(spread: Spread) -> Fraction:
    every_way = lcm(*(share.denominator for share in spread.values()))
    return Fraction(sum(value * _ways(share, every_way) for value, share in spread.items()), every_way)


def share_of(spread: Spread, counts: Callable[[int], bool]) -> Fraction:
    return _total([share for value, share in spread.items() if counts(value)])


def mapped(spread: Spread, step: Callable[[int], int]) -> Spread:
    """The spread of what a rule makes of each value."""
    shares = defaultdict(list)
    for value, share in spread.items():
        shares[step(value)].append(share)
    return {outcome: _total(each) for outcome, each in shares.items()}


def or_zero(spread: Spread, happens: Fraction) -> Spread:
    """`spread` with the given chance, and otherwise 0."""
    result = {value: share * happens for value, share in spread.items()}
    result[0] = result.get(0, 0) + 1 - happens
    return result


def plain_sum(die: Weights, count: int) -> Spread:
    every_way = sum(die.values()) ** count
    return {total: Fraction(ways, every_way) for total, ways in _add_up(die, count).items()}


def exploding_sum(die: Weights, count: int, top: int, exact_to: int) -> Spread:
    """Dice that add another die on `top`: `top` times a negative binomial, plus each chain's last face.

    Totals are listed up to `exact_to`, and on until a negligible chance is left. That tail is then
    gathered on the two whole numbers around its mean, so any rule that is constant or linear beyond
    `exact_to` still has exact chances and an exact mean.
    """
    ways = sum(die.values())
    endings = _add_up({face: weight for face, weight in die.items() if face != top}, count)
    chains = [1]  # by number of explosions; all over `every_way`
    every_way = unlisted = ways**count
    spread: Spread = {}
    total = count
    while total <= exact_to or unlisted * NEGLIGIBLE.denominator >= every_way:
        if total - count >= top * len(chains):
            explosions = len(chains)
            chains = [chain * ways for chain in chains]
            chains.append(comb(count + explosions - 1, explosions) * die[top] ** explosions)
            every_way, unlisted = every_way * ways, unlisted * ways
        reached = sum(
            endings[ending] * chains[(total - ending) // top]
            for ending in range(total % top, min(total, count * top) + 1, top)
            if ending in endings
        )
        spread[total] = Fraction(reached, every_way)
        unlisted -= reached
        total += 1
    left = Fraction(unlisted, every_way)
    mean = count * Fraction(sum(face * weight for face, weight in die.items()), ways - die[top])
    tail_mean = (mean - mean_of(spread)) / left
    below = floor(tail_mean)
    return spread | {below: left * (below + 1 - tail_mean), below + 1: left * (tail_mean - below)}


def _total(shares: Sequence[Fraction]) -> Fraction:
    """Added over one denominator, since `sum` would stop to reduce a huge fraction at every step."""
    if len(shares) == 1:
        return shares[0]
    every_way = lcm(*(share.denominator for share in shares))
    return Fraction(sum(_ways(share, every_way) for share in shares), every_way)


def _ways(share: Fraction, every_way: int) -> int:
    return share.numerator * (every_way // share.denominator)


def _add_up(die: Weights, count: int) -> Weights:
    totals: Weights = {0: 1}
    for _ in range(count):
        grown: dict[int, int] = defaultdict(int)
        for total, ways in totals.items():
            for face, weight in die.items():
                grown[total + face] += ways * weight
        totals = grown
    return totals
