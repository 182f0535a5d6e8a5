"""Attacks on the field. The squares say who is Close and Nearby, and the single calls' own rules do the rest."""

from collections.abc import Sequence

from msgspec import structs

from service.core.refusal import Refusal
from service.dice.d20 import PLAIN, with_edge
from service.dice.source import MAX_SIDES
from service.grunt.actions.attack import Attack, AttackResult
from service.grunt.actions.defend import Defense
from service.grunt.actions.group import GroupAttack, GroupAttackResult, check_member, lesser
from service.grunt.actions.scene import Bystander, Fellow
from service.grunt.actions.swing import Swing, ready, swing_of
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import HP, Anyone, Field, Figure, ids, within
from service.grunt.encounter.grid import FEET, beside, gap
from service.grunt.encounter.kit import REFITTING, orc_kit
from service.grunt.encounter.movement import close_in, land, push, way_to
from service.grunt.encounter.orders import Action
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.items import NEARBY
from service.grunt.model.orc import Orc


def attack(field: Field, actor: Anyone, action: Action) -> None:
    target = enemy(field, actor, action)
    if actor.side == "orcs":
        swing = swing_for(actor, target, action)
        if close_in(field, actor, target.at, swing.weapon.range // FEET, target.id):
            _strike(field, actor, target, swing)
    elif action.weapon:
        raise Refusal("not_carried", f"'{actor.id}' is a foe, and has only its own attack. Leave out weapon.")
    elif close_in(field, actor, target.at, actor.kit.reach, target.id):
        _defend(field, actor, target, action)


def group_attack(field: Field, orc: Anyone, action: Action) -> None:
    if orc.side != "orcs":
        raise Refusal("bad_group", f"Only an orc attacks a group. Have '{orc.id}' attack one target.")
    target = enemy(field, orc, action)
    swing = swing_for(orc, None, action)
    check_member(target.sheet, orc.sheet)
    if target.ward:
        raise Refusal("bad_group", f"'{target.id}' is hard as steel, and no part of a group. Attack it alone.")
    group = crowd(field, orc, target)
    if not close_in(field, orc, (edge_of(field, orc, group) or target).at, 1, target.id):
        return
    nearby = bystanders(field, orc, target, swing, group) if swing.cleave else []
    nearby = [each for each in nearby if each.side == "foes"]
    sheets = tuple([foe.sheet for foe in group])
    blow = GroupAttack(orc.sheet, sheets, swing, _sheets(nearby), None, _wards([target, *nearby]))
    result = blow.roll(field.dice, field.rules)
    for foe, corpse in zip(group, result.slain, strict=False):
        field.update(foe, corpse)
    _after(field, orc, result)
    for hit in result.hits[len(result.slain) :]:
        _struck(field, nearby[hit.index], result.nearby[hit.index])


def enemy(field: Field, actor: Anyone, action: Action) -> Anyone:
    target = field.named(action.target or "")
    if target.side == actor.side or not target.standing:
        why = f"is {target.status}" if target.side != actor.side else f"is on the same side as '{actor.id}'"
        raise Refusal("bad_target", f"'{target.id}' {why}. Choose from: {ids(field.enemies(actor))}.")
    return target


def swing_for(orc: Figure[Orc], target: Anyone | None, action: Action) -> Swing:
    advantage, disadvantage = action.advantage, action.disadvantage
    if orc.conditions or (target and target.conditions):
        advantage, disadvantage = _edge(orc, target, action)
    for arm in orc.kit.arms:
        if arm.handle == action.weapon:
            if advantage or disadvantage or action.modifier:
                return swing_of(orc.sheet, arm.swing.weapon, advantage, disadvantage, action.modifier)
            return arm.swing
    return ready(orc.sheet, action.weapon, advantage, disadvantage, action.modifier)


def attack_on(field: Field, orc: Figure[Orc], foe: Figure[Foe], swing: Swing) -> tuple[Attack, list[Anyone]]:
    """The attack, and everyone whom it can strike, in order. A stray needs a face of one die for each."""
    if not (swing.cleave or swing.when == "ranged"):
        return Attack(orc.sheet, foe.sheet, swing, (), (), None, (foe.ward,) if foe.conditions else ()), [foe]
    others = bystanders(field, orc, foe, swing, [foe])
    squares = beside(foe.at)
    close = [each for each in others if each.at in squares] if swing.when == "ranged" else []
    nearby = [each for each in others if each not in close][: MAX_SIDES - len(close)] if close else others
    everyone = [foe, *close, *nearby]
    return Attack(orc.sheet, foe.sheet, swing, _sheets(close), _sheets(nearby), None, _wards(everyone)), everyone


def defense_of(foe: Figure[Foe], orc: Figure[Orc], action: Action) -> Defense:
    if not (foe.conditions or orc.conditions or action.advantage or action.disadvantage):
        return Defense(orc.sheet, foe.sheet, PLAIN, None, action.modifier)
    d20 = with_edge(*_edge(foe, orc, action))
    return Defense(orc.sheet, foe.sheet, d20, None, action.modifier, orc.ward, foe.ward)


def bystanders(field: Field, orc: Anyone, target: Anyone, swing: Swing, struck: Sequence[Anyone]) -> list[Anyone]:
    """Those Nearby the target. The weakest foes come first, since an axe picks where to cleave."""
    others: list[Anyone] = sorted(field.foes, key=HP) if swing.cleave else field.foes
    if swing.when == "ranged":
        others = others + field.orcs
    field.work += len(others) // 2
    return [each for each in within(others, target.at, NEARBY // FEET) if each is not orc and each not in struck]


def crowd(field: Field, orc: Figure[Orc], target: Figure[Foe]) -> list[Figure[Foe]]:
    """The target, and the lesser foes Close to it, and those Close to them, up to a group's size."""
    group = [target]
    for member in group:  # the loop also visits those that it appends
        for square in beside(member.at):
            other = field.taken.get(square)
            if other and other.side == "foes" and other not in group and groups(other, orc):
                group.append(other)
                if len(group) == limits.GROUP:
                    return group
    return group


def groups(foe: Figure[Foe], orc: Figure[Orc]) -> bool:
    return lesser(foe.sheet, orc.sheet) and not foe.ward


def edge_of(field: Field, orc: Anyone, group: Sequence[Anyone]) -> Anyone | None:
    """The nearest member that the orc can get Close to."""
    nearest_first = sorted(group, key=lambda foe: gap(orc.at, foe.at))
    return next((foe for foe in nearest_first if way_to(field, orc, foe.at, 1)), None)


def _edge(actor: Anyone, target: Anyone | None, action: Action) -> tuple[bool, bool]:
    """Advantage and disadvantage: the caller's, and those that conditions give."""
    own, theirs = actor.conditions, target.conditions if target else ()
    return (
        action.advantage or "frenzied" in own or "held" in theirs,
        action.disadvantage or "held" in own or "blinded" in own or "shrouded" in theirs,
    )


def _strike(field: Field, orc: Figure[Orc], foe: Figure[Foe], swing: Swing) -> None:
    blow, everyone = attack_on(field, orc, foe, swing)
    result = blow.roll(field.dice, field.rules)
    _after(field, orc, result)
    told = len(field.events) - 1
    for hit in result.hits:
        victim = foe if hit.list == "target" else everyone[blow.place_of(hit)]
        _struck(field, victim, result.victim_of(hit))
        if result.knockback and hit.cause != "cleave" and victim.standing:
            feet = push(field, victim, orc.at, result.knockback)
            field.events[told] = structs.replace(result, knockback=feet)  # something may have been in the way
            if feet:
                land(field, victim)


def _defend(field: Field, foe: Figure[Foe], orc: Figure[Orc], action: Action) -> None:
    blow = defense_of(foe, orc, action)
    result = blow.roll(field.dice, field.rules)
    foe.acted = True
    field.work += orc.kit.effort
    field.events.append(result)
    if blow.ward and result.outcome == "hit":
        field.events.append(Note("warded", orc.name, number=blow.ward))
    if blow.attackers_ward and orc.sheet.boost("retaliate"):
        field.events.append(Note("warded", foe.name, number=blow.attackers_ward))
    if result.orc is not orc.sheet:
        field.update(orc, result.orc)
    if result.retaliation:
        field.update(foe, result.attacker)


def _after(field: Field, orc: Figure[Orc], result: AttackResult | GroupAttackResult) -> None:
    if result.orc.weapons is not orc.sheet.weapons:  # one has moved to the front, to stay in hand
        orc.kit = orc_kit(result.orc, field.rules)
        field.work += REFITTING * orc.kit.effort
    punched = result.orc.wielding != orc.sheet.wielding and result.orc.wielded.fists  # which drops no weapon
    orc.sheet, orc.acted = structs.replace(result.orc, wielding=orc.sheet.wielding) if punched else result.orc, True
    field.work += 4 * len(result.hits)
    field.events.append(result)


def _struck(field: Field, victim: Anyone, changed: Bystander) -> None:
    if victim.conditions and victim.ward:
        field.events.append(Note("warded", victim.name, number=victim.ward))
    field.update(victim, changed.orc if isinstance(changed, Fellow) else changed)


def _sheets(figures: Sequence[Anyone]) -> tuple[Bystander, ...]:
    return tuple([each.sheet if each.side == "foes" else Fellow(each.sheet) for each in figures])


def _wards(figures: Sequence[Anyone]) -> tuple[int, ...]:
    for figure in figures:
        if figure.conditions:
            return tuple([each.ward for each in figures])
    return ()
