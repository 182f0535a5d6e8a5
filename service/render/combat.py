"""Blows and fights, told as a GM would tell them."""

from collections.abc import Sequence

from service.grunt.attack import AttackResult, Fellow
from service.grunt.defend import DefendResult
from service.grunt.fight import Turn, Winner
from service.grunt.foes import Foe
from service.grunt.group import GroupAttackResult
from service.grunt.harm import Harm
from service.grunt.orc import Orc
from service.grunt.swing import Hit, SwingResult
from service.render.summaries import armor_name
from service.render.words import counted, listed, opening


def attack(result: AttackResult, lead: str = "") -> str:
    """`lead` is what the orc did first, such as "moves 20 ft and "."""
    who, target = f"{opening(result.orc.called)} {lead}", result.target.called
    if result.outcome == "miss":
        return f"{who}misses {target} {_how(result)}.{_rewards(result)}"
    first, *cleaves = result.hits
    name, fate = _victim(result, first)
    if result.outcome == "stray":
        told = f"{who}shoots at {target} {_how(result)}, but hits {name} instead for {first.damage} damage{fate}."
    else:
        told = f"{who}hits {name} {_how(result)} for {first.damage} damage{fate}."
    if result.knockback:
        told += f" The blow throws {name} back {result.knockback} ft."
    if len(cleaves) > 3:
        told += f" It cleaves on through {len(cleaves)} more, killing {sum(hit.killed for hit in cleaves)}."
    else:
        for hit in cleaves:
            name, fate = _victim(result, hit)
            told += f" It cleaves on into {name} for {hit.damage}{fate}."
    return told + _rewards(result)


def group_attack(result: GroupAttackResult, lead: str = "") -> str:
    who = f"{opening(result.orc.called)} {lead}"
    group = f"a group of {len(result.group) + len(result.slain)} {_how(result)}"
    if result.outcome == "miss":
        return f"{who}misses {group}.{_rewards(result)}"
    toll = f"{result.kills}, leaving {len(result.group)}" if result.group else "them all"
    return f"{who}tears into {group} and kills {toll}.{_rewards(result)}"


def defend(result: DefendResult, lead: str = "") -> str:
    orc, foe = result.orc.called, result.attacker
    who, rolled = f"{opening(foe.called)} {lead}", f"({result.total} vs {result.needed})"
    if result.outcome == "miss":
        told = f"{who}misses {orc} {rolled}."
    else:
        verb = "lands a critical hit on" if result.critical else "hits"
        told = f"{who}{verb} {orc} {rolled} for {_suffered(result)}"
    if result.retaliation:
        told += f" {opening(orc)} strikes back for {result.retaliation}{_fate(foe)}."
    return told


def damage(result: Harm) -> str:
    return f"{opening(result.orc.called)} is hit for {_suffered(result)}"


def turn(turn: Turn) -> str:
    lead = f"moves {turn.moved} ft and " if turn.moved else ""
    if isinstance(turn.blow, AttackResult):
        return attack(turn.blow, lead)
    if isinstance(turn.blow, GroupAttackResult):
        return group_attack(turn.blow, lead)
    if turn.blow:
        return defend(turn.blow, lead)
    return f"{opening(turn.name)} runs {turn.moved} ft toward the enemy."


def fight(winner: Winner, rounds: int, orcs: Sequence[Orc], foes: Sequence[Foe]) -> str:
    verdict = "The fight is undecided after" if winner == "undecided" else f"The {winner} win in"
    down = [orc.label for orc in orcs if orc.down]
    if not down:
        losses = "no orc is down"
    elif len(down) > 3:
        losses = f"{len(down)} of {len(orcs)} orcs are down"
    else:
        losses = f"{listed(down)} {'is' if len(down) == 1 else 'are'} down"
    dead = f"{sum(foe.dead for foe in foes)} of {counted(len(foes), 'foe')} dead"
    return f"{verdict} {counted(rounds, 'round')}, with {dead}; {losses}."


def _how(result: SwingResult) -> str:
    weapon = result.orc.wielded
    return f"{'bare-handed' if weapon.fists else 'with the ' + weapon.name} ({result.total} vs {result.needed})"


def _victim(result: AttackResult, hit: Hit) -> tuple[str, str]:
    victim = result.victim_of(hit)
    if isinstance(victim, Fellow):
        return victim.orc.called, ", a felling blow" if victim.orc.down else f", leaving {victim.orc.hp} HP"
    return victim.called, _fate(victim)


def _fate(foe: Foe) -> str:
    if foe.hp is None:
        return ""
    return ", a killing blow" if foe.dead else f", leaving {foe.hp} HP"


def _rewards(result: SwingResult) -> str:
    orc, told = result.orc, ""
    if result.healed:
        told += f" The kill restores {result.healed} HP."
    if orc.level == 0 and 0 < result.kills == orc.kills:
        told += " First kill: level 1 is earned."
    if result.surname_earned:
        told += f" That natural 20 earns the surname {orc.surname}!"
    return told


def _suffered(harm: Harm) -> str:
    orc, stopped = harm.orc, harm.damage - harm.taken
    told = f"{harm.damage} damage"
    if stopped:
        told += f", {stopped if harm.taken else 'all'} stopped by armor"
    if harm.cheated_death:
        told += ": still standing, impossibly, at 1 HP."
    else:
        told += ": down at 0 HP." if orc.down else f": {orc.hp} of {orc.max_hp} HP left."
    if wear := harm.wear:
        piece = next(each for each in orc.armor if (each.id, each.quality) == (wear.piece, wear.quality))
        told += f" The {armor_name(piece)} {'breaks' if wear.broke else f'wears to quality {wear.quality}'}."
    return told
