"""What an orc decides on its turn in a whole fight."""

from functools import cache, lru_cache

from service.dice.d20 import D20
from service.grunt.actions.aim import Aim
from service.grunt.actions.attack import Attack
from service.grunt.actions.group import GroupAttack, lesser
from service.grunt.actions.swing import Swing
from service.grunt.encounter.battlefield import Battlefield
from service.grunt.encounter.kit import Kit, average
from service.grunt.encounter.positions import Fighter
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE
from service.grunt.model.orc import Orc


def plan(field: Battlefield, orc: Fighter[Orc], kit: Kit) -> tuple[Fighter[Foe], Swing | None, int]:
    """Whom to go for, with what, and how near to get. With no foe in reach, the nearest and no weapon."""
    foes, reach = field.foes.standing, kit.favorite.weapon.range
    for swing in (kit.favorite, kit.longest):
        if foe := orc.first_within(kit.speed + swing.weapon.range, foes):
            if reach > CLOSE and _wades_in(field, orc, foe, kit):
                return foe, kit.sidearm, CLOSE
            return foe, swing, reach
    return min(foes, key=orc.gap_to), None, reach


def group_for(field: Battlefield, orc: Fighter[Orc], foe: Fighter[Foe], swing: Swing) -> list[Fighter[Foe]]:
    """The lesser foes Close by, if this foe is one of them and taking them together kills more. Else nobody."""
    if not lesser(foe.sheet, orc.sheet) or orc.gap_to(foe) > CLOSE:
        return []
    group = [each for each in field.foes.standing if orc.gap_to(each) <= CLOSE and lesser(each.sheet, orc.sheet)]
    if len(group) < 2:
        return []
    del group[limits.GROUP :]
    damage = average(swing)
    together = GroupAttack(orc.sheet, tuple([each.sheet for each in group]), swing)
    alone = Attack(orc.sheet, foe.sheet, swing)
    kills_together = _chance_to_hit(together.aim(field.rules)) * together.slays(round(damage))
    kills_alone = _chance_to_hit(alone.aim(field.rules)) * min(1, damage / (foe.sheet.hp or 1))
    return group if kills_together > kills_alone else []


def _wades_in(field: Battlefield, archer: Fighter[Orc], foe: Fighter[Foe], kit: Kit) -> bool:
    """Rather than shoot at a foe with a friend beside it, if it has a sidearm and can get there."""
    if kit.sidearm is None or archer.gap_to(foe) > kit.speed + CLOSE:
        return False
    return foe.first_within(CLOSE, field.orcs.besides(archer)) is not None


@lru_cache(maxsize=4096)
def _chance_to_hit(aim: Aim) -> float:
    """`Aim.chance` without the fractions: a fight asks this thousands of times, mostly of the same few aims."""
    return sum(share for natural, share in _naturals(aim.d20) if aim.outcome(natural) == "hit")


@cache
def _naturals(d20: D20) -> list[tuple[int, float]]:
    return [(natural, float(share)) for natural, share in d20.spread().items()]
