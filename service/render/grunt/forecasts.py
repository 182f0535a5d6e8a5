"""Odds, in a sentence."""

from service.grunt.actions.attack import Attack
from service.grunt.actions.defend import Defense
from service.grunt.actions.group import GroupAttack
from service.grunt.actions.idols import Rite
from service.grunt.actions.odds import AttackOdds, DefendOdds, GroupAttackOdds, IdolOdds, SaveOdds
from service.grunt.actions.saves import Save
from service.grunt.encounter.trials import FightOdds
from service.render.words import counted, opening, percent, the


def attack(attack: Attack, odds: AttackOdds) -> str:
    chances = odds.chances
    kill = "" if attack.target.hp is None else f", {percent(chances.kill.probability)} to kill"
    stray = f", {percent(chances.stray.probability)} to hit someone else" if chances.stray.probability else ""
    return (
        f"{opening(attack.orc.label)} against {attack.target.called}: {percent(chances.hit.probability)} to hit"
        f"{kill}{stray}, and {odds.damage.mean:.1f} damage on average."
    )


def group_attack(attack: GroupAttack, odds: GroupAttackOdds) -> str:
    return (
        f"{opening(attack.orc.label)} against a group of {len(attack.group)}: "
        f"{percent(odds.chances.hit.probability)} to hit, and {odds.kills.mean:.1f} kills on average."
    )


def defend(defense: Defense, odds: DefendOdds) -> str:
    return (
        f"{opening(defense.attacker.called)} against {defense.orc.label}: {percent(odds.chances.hit.probability)} "
        f"to hit, {percent(odds.chances.down.probability)} to leave the orc down, and {odds.taken.mean:.1f} damage "
        "taken on average."
    )


def save(save: Save, odds: SaveOdds) -> str:
    chance = percent(odds.chances.success.probability)
    return f"{opening(save.orc.label)} makes this {save.ability.title()} save {chance} of the time."


def idol(rite: Rite, odds: IdolOdds) -> str:
    weird = 1 - sum(bar.probability for bar in odds.weirdness.distribution if not bar.value)
    return (
        f"With {counted(rite.count, 'die', 'dice')}, {the(rite.idol.name)} works "
        f"{percent(odds.chances.success.probability)} of the time and gets weird {percent(weird)} of the time."
    )


def fight(odds: FightOdds, asked: int) -> str:
    orcs, foes, undecided = odds.chances.orcs, odds.chances.foes, odds.chances.undecided
    budget = f" (of {asked:,} asked for: the work budget ran out)" if odds.trials < asked else ""
    stalemates = f", with {percent(undecided.probability)} undecided" if undecided.probability else ""
    cut = " It was too long to play out, and was cut short." if odds.cut_short else ""
    return (
        f"Over {counted(odds.trials, 'fight')}{budget} the orcs win {percent(orcs.probability)} "
        f"(95% interval: {percent(orcs.low)} to {percent(orcs.high)}) and the foes {percent(foes.probability)}"
        f"{stalemates}. It lasts {odds.mean_rounds:.1f} rounds and downs {sum(odds.down):.2f} orcs on average.{cut}"
    )
