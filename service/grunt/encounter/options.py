"""What the side to act can sensibly do now: enough for a client with no rule in it to draw its buttons."""

from collections.abc import Iterator

from msgspec import Struct

from service.grunt.actions.group import GroupAttack
from service.grunt.encounter import blows, tactics
from service.grunt.encounter.effects import caught
from service.grunt.encounter.field import Anyone, Field, Figure
from service.grunt.encounter.grid import FEET, along, gap
from service.grunt.encounter.kit import Use, chance_to_hit
from service.grunt.encounter.length import most_turns
from service.grunt.encounter.movement import nearer, way_to
from service.grunt.encounter.orders import Action
from service.grunt.encounter.step import TO_THE_END
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.items import Weapon
from service.grunt.model.orc import Orc

_TARGETS = 3  # the nearest few, for a fighter's best weapon; its others get one each


class Choice(Struct, frozen=True):
    """An action, and what a label for it needs."""

    action: Action
    whom: str = ""
    what: str = ""  # the weapon, tool, idol or spell
    number: int = 0  # feet to move, or the size of a group
    hit: float | None = None
    helps: bool = False
    friends: int = 0  # whom it would catch too


def choices(field: Field) -> list[Choice]:
    if field.winner:
        return []
    found: list[Choice] = []
    for figure in field.standing(field.side):
        if not figure.acted:
            nearest = sorted(field.enemies(figure), key=lambda each: gap(figure.at, each.at))
            found += _orc_blows(field, figure, nearest) if figure.side == "orcs" else _foe_blows(field, figure, nearest)
            for use in figure.kit.uses:
                found += _uses(field, figure, use, nearest)
            found += _moves(field, figure, nearest[0])
            found.append(Choice(Action("end", figure.id)))
    found += [Choice(Action("end")), Choice(Action("auto", until="side"))]
    if most_turns(field, [TO_THE_END]) <= limits.TURNS:
        found.append(Choice(TO_THE_END))
    return found


def _in_reach(field: Field, figure: Anyone, others: list[Anyone], reach: int, most: int) -> list[Anyone]:
    """Only the nearest dozen are tried, since a crowd hides the rest."""
    return [each for each in others[:12] if way_to(field, figure, each.at, reach)][:most]


def _orc_blows(field: Field, orc: Figure[Orc], nearest: list[Figure[Foe]]) -> Iterator[Choice]:
    arms = [arm for arm in orc.kit.arms if not arm.swing.weapon.fists or orc.kit.arms[0].reach > 1] or orc.kit.arms
    most = _TARGETS
    for arm in arms:
        for foe in _in_reach(field, orc, nearest, arm.reach, most):
            action, most = Action("attack", orc.id, foe.id, arm.handle), 1
            blow, _ = blows.attack_on(field, orc, foe, blows.swing_for(orc, foe, action))
            yield Choice(action, foe.name, _weapon(blow.swing.weapon), hit=chance_to_hit(blow.aim(field.rules)))
    if group := tactics.nearest_group(field, orc):
        action = Action("group_attack", orc.id, group[0].id, arms[0].handle)
        sweep = GroupAttack(orc.sheet, tuple([foe.sheet for foe in group]), blows.swing_for(orc, None, action))
        yield Choice(
            action, group[0].name, _weapon(sweep.swing.weapon), len(group), chance_to_hit(sweep.aim(field.rules))
        )


def _weapon(weapon: Weapon) -> str:
    return "" if weapon.fists else weapon.name


def _foe_blows(field: Field, foe: Figure[Foe], nearest: list[Figure[Orc]]) -> Iterator[Choice]:
    for orc in _in_reach(field, foe, nearest, foe.kit.reach, _TARGETS):
        action = Action("attack", foe.id, orc.id)
        yield Choice(action, orc.name, hit=chance_to_hit(blows.defense_of(foe, orc, action).aim(field.rules)))


def _uses(field: Field, user: Anyone, use: Use, nearest: list[Anyone]) -> Iterator[Choice]:
    """Where the tactics would use it; and on the nearest enemy or, if it helps, on the user."""
    if not tactics.can_use(user, use):
        return
    first = use.effects[0]
    _, best = tactics.best_use(field, user, use)
    marks = [field.everyone[best.target or user.id]] if best else []
    reach = use.approach
    if reach and not use.helps:
        marks += _in_reach(field, user, nearest, reach, 1)
    elif first.kind != "heal":
        marks.append(user)
    for mark in dict.fromkeys(marks):
        action = tactics.using(user, use, mark)
        friends = 0 if use.helps or first.kind == "trap" else _friends_caught(field, user, use, mark, reach)
        yield Choice(action, mark.name if action.target else "", use.name, helps=use.helps, friends=friends)
    if first.kind == "trap" and use.reach and not marks and field.free(ahead := along(user.at, nearest[0].at, 1)):
        action = tactics.using(user, use, user)
        action.target, action.to = None, ahead
        yield Choice(action, nearest[0].name, use.name)


def _friends_caught(field: Field, user: Anyone, use: Use, mark: Anyone, reach: int) -> int:
    centre = mark.at if use.reach else way_to(field, user, mark.at, reach) or user.at
    return sum(each.side == user.side for each in caught(field, user, use.effects[0], centre, mark))


def _moves(field: Field, figure: Anyone, enemy: Anyone) -> Iterator[Choice]:
    """One move toward the nearest enemy, and a run if that would get further."""
    walk = nearer(field, figure, enemy.at, 1, figure.feet_left())
    run = nearer(field, figure, enemy.at, 1, figure.feet_left(running=True))
    for square in dict.fromkeys((walk, run)):
        if square:
            feet = gap(figure.at, square) * FEET
            pace = "Run" if feet > figure.feet_left() else "Move"
            yield Choice(Action("move", figure.id, to=square), enemy.name, pace, feet)
