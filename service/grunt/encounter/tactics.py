"""The house tactics: what a fighter does when nobody chooses for it. They read the field, and change nothing."""

from service.grunt.encounter import worth
from service.grunt.encounter.blows import crowd, edge_of, groups
from service.grunt.encounter.field import Anyone, Field, Figure
from service.grunt.encounter.grid import FEET, gap
from service.grunt.encounter.kit import Arm, Use
from service.grunt.encounter.movement import nearer, way_to
from service.grunt.encounter.orders import Action
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc

Plan = tuple[float, Action | None]  # its worth, and the action

_NOTHING: Plan = (0.0, None)
_PLAINLY = 1.1  # gear must beat a blow by this much
_AIMS = 3  # the nearest few are tried as the mark for each piece of gear


def choose(field: Field, actor: Anyone) -> Action:
    """The best blow or use of gear within one move; or else a run at the nearest enemy."""
    best, action = _orc_blow(field, actor) if actor.side == "orcs" else _foe_blow(field, actor)
    for use in actor.kit.uses:
        if can_use(actor, use):
            value, using = best_use(field, actor, use)
            # With nobody in reach, running in is worth something too.
            if value > _PLAINLY * (best if action else actor.kit.threat / 4):
                best, action = value / _PLAINLY, using
    return action or _advance(field, actor)


def can_use(user: Anyone, use: Use) -> bool:
    return use.do in ("idol", "terror") or user.spent.count(use.id) < use.copies


def best_use(field: Field, user: Anyone, use: Use) -> Plan:
    """Whom to use it on, out of the enemies who matter most or the friends who need it most."""
    plan, feet, first = _NOTHING, user.feet_left(), use.effects[0]
    reach = use.reach or first.radius // FEET
    if not use.reach and (first.helps or not reach):
        marks = [user]
    else:
        if first.kind == "heal":
            marks = [each for each in field.everyone.values() if each.side == user.side and _can_mend(each)]
        else:
            marks = field.standing(user.side) if first.helps else field.enemies(user)
        here, within = user.at, reach + feet // FEET
        marks = [each for each in marks if gap(here, each.at) <= within]
        marks.sort(key=lambda each: -each.kit.threat)
    field.work += 2 + len(field.taken) // 4
    for mark in marks[: _AIMS if first.radius or first.kind == "heal" else 1]:
        if square := way_to(field, user, mark.at, reach, feet):
            value = worth.of_use(field, user, use, mark, square)
            field.work += 3
            if value > plan[0]:
                plan = value, using(user, use, mark)
    return plan


def using(user: Anyone, use: Use, mark: Anyone) -> Action:
    action = Action(use.do, user.id, None if mark is user and not use.reach else mark.id, count=use.count)
    if use.do != "terror":
        setattr(action, use.do, use.id)
    return action


def _can_mend(figure: Anyone) -> bool:
    return figure.sheet.hp < figure.max_hp and figure.status in ("standing", "down")


def _orc_blow(field: Field, orc: Figure[Orc]) -> Plan:
    best, action = _NOTHING
    feet = orc.feet_left()
    for arm in orc.kit.arms:
        # Most orcs' fists are not worth a look once a real weapon has found a mark.
        if action and 3 * arm.average < orc.kit.arms[0].average and not arm.swing.cleave and orc.kit.reach == 1:
            break
        value, foe = _best_mark(field, orc, arm, feet)
        if foe and (action is None or value > best) and (value >= 0 or not arm.strays):
            best, action = value, Action("attack", orc.id, foe.id, arm.handle)
    if group := nearest_group(field, orc):
        for arm in orc.kit.arms:
            if (value := worth.of_group(field, orc, arm, group)) > best:
                best, action = value, Action("group_attack", orc.id, group[0].id, arm.handle)
    return best, action


def _best_mark(field: Field, orc: Figure[Orc], arm: Arm, feet: int) -> tuple[float, Figure[Foe] | None]:
    """The foe whose wounding is worth most; of equals, the nearest."""
    here, within, damage, cleave = orc.at, arm.reach + feet // FEET, arm.average, arm.swing.cleave
    weakest = worth.weakest_first(field) if cleave else []
    chain = worth.of_cleave(cleave, weakest, weakest[:1]) if cleave else 0.0
    marks = []
    for number, foe in enumerate(field.foes):
        if (apart := gap(here, foe.at)) <= within:
            if_it_hits = worth.of_damage(foe, damage)
            if chain and damage >= (foe.sheet.hp or 0):
                if_it_hits += chain
            if arm.strays:
                marks.append((-worth.of_shot(field, orc, arm, foe, if_it_hits), apart, number))
            else:
                marks.append((-if_it_hits * arm.chances[foe.sheet.defense], apart, number))
    marks.sort()
    field.work += len(marks) * (1 + arm.strays) // 2
    for value, apart, number in marks:
        foe = field.foes[number]
        if apart <= arm.reach or way_to(field, orc, foe.at, arm.reach, feet):
            return -value, foe
        field.work += 2
    return 0.0, None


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
    orcs = orcs[turn:] + orcs[:turn]
    for orc in orcs:
        if gap(here, orc.at) <= reach:
            break
    else:
        feet = foe.feet_left()
        for orc in sorted(orcs, key=lambda orc: gap(here, orc.at)):
            if way_to(field, foe, orc.at, reach, feet):
                break
            field.work += 1
        else:
            return _NOTHING
    return worth.of_damage(orc, foe.kit.threat) if foe.kit.uses else 0.0, Action("attack", foe.id, orc.id)


def _advance(field: Field, actor: Anyone) -> Action:
    """It comes no nearer than its best weapon needs. A run spends its action; after a short move it chooses again."""
    here = actor.at
    enemy = min(field.enemies(actor), key=lambda each: gap(here, each.at))
    reach = actor.kit.arms[0].reach if actor.kit.arms else actor.kit.reach
    if gap(here, enemy.at) <= reach:  # it has a shot that it will not take
        reach = 1
    square = nearer(field, actor, enemy.at, reach, actor.feet_left(running=True))
    field.work += 10
    return Action("move", actor.id, enemy.id, to=square) if square else Action("end", actor.id)
