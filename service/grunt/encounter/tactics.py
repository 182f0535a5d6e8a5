"""The house tactics: what a fighter does when nobody chooses for it. They read the field, and change nothing."""

from operator import attrgetter

from service.grunt.encounter import worth
from service.grunt.encounter.blows import crowd, edge_of, groups
from service.grunt.encounter.document import OTHER
from service.grunt.encounter.field import HP, Anyone, Field, Figure, Outlook, within
from service.grunt.encounter.fire import burning
from service.grunt.encounter.footwork import advance, way_out
from service.grunt.encounter.grid import FEET, gap
from service.grunt.encounter.kit import Arm, Use
from service.grunt.encounter.movement import way_to
from service.grunt.encounter.orders import Action
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc

Plan = tuple[float, Action | None]  # its worth, and the action

_NOTHING: Plan = (0.0, None)
_PLAINLY = 1.1  # gear must beat a blow by this much
_RUNNING_IN = 0.12  # its worth with nobody in reach, as a share of the runner's threat: the enemy then strikes first
_ROUNDING = 1e-9
_AIMS = 2  # how many are tried as the mark of a blast, or as the heart of a group
_TRIES = 8  # a foe shut out from this many orcs is at the back of a crowd
_THREAT = attrgetter("kit.threat")


def choose(field: Field, actor: Anyone) -> Action:
    """The best blow or use of gear within one move; or else a run at the nearest enemy. It steps out of fire first."""
    if field.ground and burning(field, actor.at) and (square := way_out(field, actor)):
        return Action("move", actor.id, to=square)
    outlook = field.outlook or field.look_out()
    best, action = _orc_blow(field, actor, outlook) if actor.side == "orcs" else _foe_blow(field, actor)
    for use in actor.kit.uses:
        if actor.spent and not can_use(actor, use):
            continue
        to_beat = _PLAINLY * (best if action else _RUNNING_IN * actor.kit.threat)
        side = actor.side if use.helps else OTHER[actor.side]
        touched = len(field.standing(side)) if use.effects[0].radius else 1
        if use.promise * outlook.worst_threat[side] * touched > to_beat:
            value, using = best_use(field, actor, use)
            if value > to_beat and using:
                best, action = value / _PLAINLY, using
    return action or advance(field, actor)


def can_use(user: Anyone, use: Use) -> bool:
    return use.do in ("idol", "terror") or user.spent.count(use.id) < use.copies


def best_use(field: Field, user: Anyone, use: Use) -> Plan:
    best, chosen, feet = 0.0, None, user.feet_left()
    field.work += 1 + len(field.taken) // 6
    for mark in _marks(field, user, use, use.approach + feet // FEET):
        if square := way_to(field, user, mark.at, use.approach, feet):
            value = worth.of_use(field, user, use, mark, square)
            field.work += 3
            if value > best:
                best, chosen = value, mark
    return (best, using(user, use, chosen)) if chosen else _NOTHING


def _marks(field: Field, user: Anyone, use: Use, far: int) -> list[Anyone]:
    """Whom to try it on: the enemies who matter most, or the friends who need it most."""
    first = use.effects[0]
    if not use.reach and (use.helps or not use.approach):
        return [user]
    if first.kind == "heal":
        friends = [each for each in field.everyone.values() if each.side == user.side and _can_mend(each)]
        return within(friends, user.at, far)
    marks = field.standing(user.side) if use.helps else field.enemies(user)
    if first.kind == "condition":
        marks = [each for each in marks if first.condition not in each.conditions]
    if first.condition == "hardened":
        failing = [each for each in marks if 2 * each.sheet.hp <= each.max_hp]
        return sorted(within(failing, user.at, far), key=HP)[:_AIMS]
    marks = within(marks, user.at, far)
    return sorted(marks, key=_THREAT, reverse=True)[: _AIMS if first.radius else 1]


def using(user: Anyone, use: Use, mark: Anyone) -> Action:
    action = Action(use.do, user.id, None if mark is user and not use.reach else mark.id, count=use.count)
    if use.do != "terror":
        setattr(action, use.do, use.id)
    return action


def _can_mend(figure: Anyone) -> bool:
    return figure.sheet.hp < figure.max_hp and figure.status in ("standing", "down")


def _orc_blow(field: Field, orc: Figure[Orc], outlook: Outlook) -> Plan:
    """It holds its fire if a shot is likelier to do harm than good."""
    best, action = _NOTHING
    for arm in orc.kit.arms:
        if action and arm.last_resort:
            break
        value, foe = _best_mark(field, orc, arm, best if action else -_ROUNDING)
        if foe:
            best, action = value, Action("attack", orc.id, foe.id, arm.handle)
    if outlook.has_groups and (group := nearest_group(field, orc)):
        for arm in orc.kit.arms:
            if (value := worth.of_group(field, orc, arm, group)) > best + _ROUNDING:
                best, action = value, Action("group_attack", orc.id, group[0].id, arm.handle)
    return best, action


def _best_mark(field: Field, orc: Figure[Orc], arm: Arm, to_beat: float) -> tuple[float, Figure[Foe] | None]:
    """The foe that it can get at whose wounding is worth most; of equals, the nearest. This is the hottest loop."""
    here, reach, damage, chances = orc.at, arm.reach, arm.average, arm.chances
    chain = worth.of_cleave(field, arm.swing.cleave) if arm.swing.cleave else 0.0
    best, mark, nearest = to_beat, None, 0
    for foe in field.foes:
        sheet = foe.sheet
        hp = sheet.hp or 1
        if_it_hits = foe.kit.threat + chain if damage >= hp else foe.kit.threat * damage / hp
        value = if_it_hits * chances[sheet.defense]
        if value < best or (value == best and nearest <= reach):
            continue
        if arm.strays:
            value = worth.of_shot(field, orc, arm, foe, if_it_hits)
        apart = gap(here, foe.at)
        better = value > best or (value == best and apart < nearest)
        if better and (apart <= reach or way_to(field, orc, foe.at, reach)):
            best, mark, nearest = value, foe, apart
    field.work += len(field.foes) if arm.strays else len(field.foes) // 2
    return best, mark


def nearest_group(field: Field, orc: Figure[Orc]) -> list[Figure[Foe]]:
    """The largest crowd of lesser foes, two or more, among the nearest few that it can get to."""
    lesser = [foe for foe in field.foes if groups(foe, orc)]
    if len(lesser) < 2:
        return []
    lesser.sort(key=lambda foe: gap(orc.at, foe.at))
    field.work += 20 + len(lesser)
    best: list[Figure[Foe]] = []
    for foe in lesser[:_AIMS]:
        if foe not in best and gap(orc.at, foe.at) <= 1 + orc.feet_left() // FEET:
            group = crowd(field, orc, foe)
            if len(group) > max(1, len(best)) and edge_of(field, orc, group):
                best = group
    return best


def _foe_blow(field: Field, foe: Figure[Foe]) -> Plan:
    """The nearest orc that it can get at. Of equals, each foe starts from a different one, to spread the blows."""
    here, reach, orcs = foe.at, foe.kit.reach, field.orcs
    turn = field.foes.index(foe) % len(orcs)
    field.work += len(field.taken) // 8
    further: list[tuple[int, int, Figure[Orc]]] = []
    for mark in orcs[turn:] + orcs[:turn]:
        if (apart := gap(here, mark.at)) <= reach:
            break
        further.append((apart, len(further), mark))
    else:
        for _, _, mark in sorted(further)[:_TRIES]:
            if way_to(field, foe, mark.at, reach):
                break
            field.work += 2
        else:
            return _NOTHING
    return worth.of_damage(mark, foe.kit.threat) if foe.kit.uses else 0.0, Action("attack", foe.id, mark.id)
