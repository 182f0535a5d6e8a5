"""What an orc decides in a whole fight."""

from service.grunt.aim import Aim
from service.grunt.attack import Attack
from service.grunt.group import GroupAttack
from service.grunt.orc import Orc
from service.grunt.rules import Rules
from service.grunt.swing import Swing, swing_of


def swings_of(orc: Orc, at_the_start: Orc) -> list[Swing]:
    """The weapon that it came in wielding; then, for a foe beyond that, its longest."""
    wielded = at_the_start.wielded
    longest = max((wielded, *orc.weapons), key=lambda weapon: weapon.range)
    return [swing_of(orc, weapon) for weapon in dict.fromkeys((wielded, longest))]


def group_kills_more(attack: GroupAttack, rules: Rules) -> bool:
    """Judged as an orc would, by the average roll and one d20."""
    if len(attack.group) < 2:
        return False
    first, damage = attack.group[0], attack.swing.damage
    average = max(1, damage.dealt(damage.count * (damage.sides + 1) // 2))
    alone = Attack(attack.orc, first, attack.swing).aim(rules)
    return _faces_that_hit(attack.aim(rules)) * attack.slays(average) > _faces_that_hit(alone) * min(
        1, average / (first.hp or 1)
    )


def _faces_that_hit(aim: Aim) -> int:
    return min(20, max(0, 21 + aim.bonus - aim.needed))
