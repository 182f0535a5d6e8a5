"""OLOG's results in words."""

from collections.abc import Iterator

from service.olog.checks import Check, CheckOdds, CheckResult, DeriveResult
from service.olog.creation import Creation
from service.olog.virtues import VIRTUES, OlogOrc
from service.render.chances import chances
from service.render.markup import Block, Facts, filled
from service.render.pages import sections
from service.render.words import counted, listed, opening, percent


def virtues(orc: OlogOrc) -> str:
    held = [f"{virtue.name} {virtue.modifier:+}" for virtue in orc.virtues]
    return f"{opening(orc.called)} has {listed(held) if held else 'no virtues'}"


def creation(made: Creation) -> str:
    told = f"{virtues(made.orc)}, having erased {_name(made.erased)}."
    if made.rerolls:
        told += f" That took {counted(made.rerolls, 'reroll')}."
    if made.may_reroll:
        told += " The negatives outweigh the positives, so a reroll is allowed."
    return told


def check(result: CheckResult) -> str:
    verdict = "passes" if result.success else "fails"
    by = f"with {_name(result.virtue)}" if result.virtue else "with no virtue to apply"
    return f"{opening(result.orc.called)} {verdict} the check {by}: rolled {result.natural} against {result.target}."


def check_odds(check: Check, odds: CheckOdds) -> str:
    chance = percent(odds.chances.success.probability)
    return f"{opening(check.orc.called)} passes this check, against {check.target}, {chance} of the time."


def derive(result: DeriveResult) -> str:
    stats = (f"{stat.name} {stat.value}" + (f" ({_name(stat.virtue)})" if stat.virtue else "") for stat in result.stats)
    return f"{opening(result.orc.called)} has {listed(stats)}."


def sheet(orc: OlogOrc) -> Facts:
    rows = [(each.name, f"{each.modifier:+}, value {each.value}") for each in orc.virtues] or [("Virtues", "none")]
    return Facts(opening(orc.called), rows + filled(Ref=orc.ref, Notes=orc.notes))


@sections.register
def _(made: Creation) -> Iterator[Block]:
    yield sheet(made.orc)
    rows = [(each.id, f"sum {each.sum}, modifier {each.modifier:+}") for each in made.rolled]
    yield Facts("Rolled, before erasing", rows)


@sections.register
def _(result: CheckResult | DeriveResult) -> Iterator[Block]:
    yield sheet(result.orc)


@sections.register
def _(odds: CheckOdds) -> Iterator[Block]:
    yield chances(odds.chances)


def _name(id: str) -> str:
    return VIRTUES[id][0]
