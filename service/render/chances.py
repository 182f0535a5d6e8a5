"""Chances and distributions, as sections of a page."""

from msgspec import Struct, structs

from service.dice.odds import Chance, Distribution
from service.render.markup import Chart, Facts
from service.render.words import percent

_LONG_FRACTION = 20  # characters; exploding dice can give hundreds


def chances(named: Struct) -> Facts:
    """A struct whose fields are each a `Chance`."""
    return Facts("Chances", [(name, _chance(each)) for name, each in structs.asdict(named).items()])


def chart(heading: str, spread: Distribution) -> Chart:
    return Chart(f"{heading}, mean {spread.mean:.2f}", [(bar.value, bar.probability) for bar in spread.distribution])


def _chance(chance: Chance) -> str:
    share = percent(chance.probability)
    return f"{share} ({chance.fraction})" if len(chance.fraction) < _LONG_FRACTION else share
