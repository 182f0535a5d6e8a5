"""Blows, told as a GM would tell them."""

from collections.abc import Sequence

from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import GroupAttackResult
from service.grunt.actions.harm import Harm
from service.grunt.actions.scene import Fellow
from service.grunt.actions.swing import Hit, SwingResult
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.render.grunt.summaries import armor_name
from service.render.words import opening, the

_NAMED = 3  # more victims than this are counted instead


def attack(result: AttackResult, lead: str = "") -> str:
    """`lead` is what the orc did first, such as "moves 20 ft and "."""
    who, target = f"{opening(result.orc.called)} {lead}", result.target.called
    how = f"{_weapon(result)} {_rolled(result, crowd=result.needed - result.target.defense)}"
    if result.outcome == "miss":
        return f"{who}misses {target} {how}.{_rewards(result)}"
    first, *cleaves = result.hits
    name, effect = _victim(result, first)
    if result.outcome == "stray":
        told = f"{who}aims at {target} {how}, but the shot strays into {name} for {effect}"
    else:
        told = f"{who}{'shoots' if result.orc.wielded.ranged else 'hits'} {name} {how} for {effect}"
    if result.knockback:
        told += f" {'The body' if first.killed else opening(name)} is thrown back {result.knockback} ft."
    return told + _cleaved(result, cleaves) + _rewards(result)


def group_attack(result: GroupAttackResult, lead: str = "") -> str:
    who = f"{opening(result.orc.called)} {lead}"
    group = f"a group of {len(result.group) + len(result.slain)} {_weapon(result)} {_rolled(result)}"
    if result.outcome == "miss":
        return f"{who}misses {group}.{_rewards(result)}"
    slain = len(result.slain)
    everyone = "them all" if slain > 1 else "it"
    toll = f"{slain or 'none'}, leaving {len(result.group)}" if result.group else everyone
    return f"{who}tears into {group} and kills {toll}.{_cleaved(result, result.hits[slain:])}{_rewards(result)}"


def defend(result: DefendResult, lead: str = "") -> str:
    orc, foe = result.orc, result.attacker
    who, whom = f"{opening(foe.called)} {lead}", f"{orc.called} {_rolled(result)}"
    if result.outcome == "miss":
        told = f"{who}misses {whom}."
    else:
        told = f"{who}{'lands a critical hit on' if result.critical else 'hits'} {whom} for {_suffered(result, orc)}"
    if result.retaliation:
        told += f" {opening(orc.called)} strikes back for {_dealt(result.retaliation, foe)}"
        told += _first_kill(orc, kills=foe.dead and not foe.ally)
    return told


def damage(result: Harm) -> str:
    return f"{opening(result.orc.called)} is hit for {_suffered(result, result.orc)}"


def _weapon(result: SwingResult) -> str:
    weapon = result.orc.wielded
    return "bare-handed" if weapon.fists else f"with {the(weapon.name)}"


def _rolled(result: SwingResult | DefendResult, crowd: int = 0) -> str:
    """The total against what it needed, with a reason wherever those two would look wrong."""
    if result.outcome == "hit" and result.total < result.needed:
        return "(natural 20)"
    needed = f"{result.needed - crowd} + {crowd} for the crowd" if crowd else result.needed
    return f"({result.total} vs {needed})"


def _cleaved(result: AttackResult | GroupAttackResult, hits: Sequence[Hit]) -> str:
    if len(hits) > _NAMED:
        return f" The blow cleaves on through {len(hits)} more, killing {sum(hit.killed for hit in hits)}."
    told = ""
    for number, hit in enumerate(hits):
        name, effect = _victim(result, hit)
        told += f" {'And' if number else 'The blow cleaves'} on into {name} for {effect}"
    return told


def _victim(result: AttackResult | GroupAttackResult, hit: Hit) -> tuple[str, str]:
    victim = result.victim_of(hit) if isinstance(result, AttackResult) else result.nearby[hit.index]
    if isinstance(victim, Fellow):
        return victim.orc.called, _suffered(hit, victim.orc)
    return victim.called, _dealt(hit.damage, victim)


def _dealt(damage: int, foe: Foe) -> str:
    if foe.hp is None:
        return f"{damage} damage."
    return f"{damage} damage, {'a killing blow' if foe.dead else f'leaving {foe.hp} HP'}."


def _suffered(harm: Harm | Hit, orc: Orc) -> str:
    told = f"{harm.damage} damage"
    if stopped := harm.damage - (harm.taken or 0):
        by = "armor" if orc.protection or harm.wear else "its hide"
        told += f", {stopped if harm.taken else 'all'} stopped by {by}"
    if harm.cheated_death:
        told += ": still standing, impossibly, at 1 HP."
    elif orc.down:
        told += ": down at 0 HP."
    else:
        told += f": {orc.hp} of {orc.max_hp} HP left." if harm.taken else "."
    if wear := harm.wear:
        worn = [each for each in orc.armor if (each.id, each.quality) == (wear.piece, wear.quality)]
        piece = the(armor_name(worn[0])) if len(worn) == 1 else "A piece of armor"  # two may share an id
        told += f" {opening(piece)} {'breaks' if wear.broke else f'wears to quality {wear.quality}'}."
    return told


def _rewards(result: SwingResult) -> str:
    told = f" The kill restores {result.healed} HP." if result.healed else ""
    told += _first_kill(result.orc, result.kills)
    if result.surname_earned:
        told += f" A natural 20 earns the surname {result.orc.surname}!"
    return told


def _first_kill(orc: Orc, kills: int) -> str:
    return " First kill: level 1 is earned." if orc.level == 0 and 0 < kills == orc.kills else ""
