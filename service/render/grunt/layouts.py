"""The sections of each result's page."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from service.grunt.actions.group import GroupAttackResult
from service.grunt.actions.harm import Harm
from service.grunt.actions.idols import IdolResult
from service.grunt.actions.odds import AttackOdds, DefendOdds, GroupAttackOdds, IdolOdds, SaveOdds
from service.grunt.actions.rest import RestResult
from service.grunt.actions.saves import MoraleResult, SaveResult
from service.grunt.actions.swing import SwingResult
from service.grunt.career.advancement import LevelUpResult, XpResult
from service.grunt.career.gear import GearResult
from service.grunt.encounter.trials import FightOdds
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.render.chances import chances, chart
from service.render.grunt.sheets import sheet
from service.render.markup import Block, Facts
from service.render.pages import sections
from service.render.words import opening, percent


def numbered_sheets(orcs: Sequence[Orc]) -> Iterator[Block]:
    for number, facts in enumerate(map(sheet, orcs), 1):
        yield Facts(f"{facts.heading} (orc {number})", facts.rows)


def foes(heading: str, listed: Sequence[Foe]) -> Iterator[Block]:
    if listed:
        yield Facts(heading, [("", opening(foe.called) + _health(foe)) for foe in listed])


def _health(foe: Foe) -> str:
    if foe.hp is None:
        return ""
    if foe.dead:
        return ": dead"
    return f": fled with {foe.hp} HP" if foe.fled else f": {foe.hp} HP"


@sections.register
def _(
    result: SwingResult | Harm | SaveResult | IdolResult | MoraleResult | LevelUpResult | GearResult,
) -> Iterator[Block]:
    if result.orc:
        yield sheet(result.orc)


@sections.register
def _(result: GroupAttackResult) -> Iterator[Block]:
    yield sheet(result.orc)
    yield from foes("Slain", result.slain)
    yield from foes("Group", result.group)


@sections.register
def _(result: XpResult | RestResult) -> Iterator[Block]:
    return numbered_sheets(result.orcs)


@sections.register
def _(odds: AttackOdds) -> list[Block]:
    return [chances(odds.chances), chart("Damage", odds.damage)]


@sections.register
def _(odds: GroupAttackOdds) -> list[Block]:
    return [chances(odds.chances), chart("Damage", odds.damage), chart("Kills", odds.kills)]


@sections.register
def _(odds: DefendOdds) -> list[Block]:
    return [chances(odds.chances), chart("Taken", odds.taken)]


@sections.register
def _(odds: SaveOdds) -> list[Block]:
    return [chances(odds.chances)]


@sections.register
def _(odds: IdolOdds) -> list[Block]:
    return [chances(odds.chances), chart("Weirdness", odds.weirdness)]


@sections.register
def _(odds: FightOdds) -> Iterator[Block]:
    rows = [
        (winner, f"{percent(each.probability)} ({percent(each.low)} to {percent(each.high)})")
        for winner, each in structs.asdict(odds.chances).items()
    ]
    yield Facts("Chances", rows)
    yield Facts("Going down", [(f"orc {number}", percent(each)) for number, each in enumerate(odds.down, 1)])
