"""What happened in OLOG, in a sentence or two."""

from service.olog.checks import Check, CheckOdds, CheckResult, DeriveResult
from service.olog.creation import Creation
from service.olog.virtues import VIRTUES
from service.render.words import counted, listed, opening, percent


def creation(made: Creation) -> str:
    held = [f"{virtue.name} {virtue.modifier:+}" for virtue in made.orc.virtues]
    told = (
        f"{opening(made.orc.called)} has {listed(held) if held else 'no virtues'}, having erased {_name(made.erased)}."
    )
    if made.rerolls:
        told += f" That took {counted(made.rerolls, 'reroll')}."
    return told + " The negatives outweigh the positives, so a reroll is allowed." * made.may_reroll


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


def _name(id: str) -> str:
    return VIRTUES[id][0]
