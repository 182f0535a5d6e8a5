"""The two sides of a whole fight, and the blows between them. Each blow goes through the ordinary rules."""

from collections.abc import Sequence

from service.dice.source import Dice
from service.grunt.actions.attack import Attack, AttackResult
from service.grunt.actions.defend import DefendResult, Defense
from service.grunt.actions.group import GroupAttack, GroupAttackResult
from service.grunt.actions.scene import Bystander, Fellow
from service.grunt.actions.swing import Swing
from service.grunt.encounter.positions import Anyone, Fighter, Ranks
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE, NEARBY
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules


class Battlefield:
    __slots__ = ("dice", "foes", "orcs", "rules")

    def __init__(self, orcs: Ranks[Orc], foes: Ranks[Foe], dice: Dice, rules: Rules) -> None:
        self.orcs, self.foes, self.dice, self.rules = orcs, foes, dice, rules

    def attack(self, orc: Fighter[Orc], foe: Fighter[Foe], swing: Swing) -> AttackResult:
        if swing.weapon.ranged or swing.cleave:
            close, nearby = self._around(foe, self.orcs.besides(orc) if swing.weapon.ranged else [])
            attack = Attack(orc.sheet, foe.sheet, swing, _bystanders(close), _bystanders(nearby))
        else:  # nobody else can be struck
            close, nearby, attack = [], [], Attack(orc.sheet, foe.sheet, swing)
        blow = attack.roll(self.dice, self.rules)
        orc.sheet = blow.orc
        for hit in blow.hits:
            struck = foe if hit.list == "target" else (close if hit.list == "close" else nearby)[hit.index]
            victim = blow.victim_of(hit)
            if isinstance(victim, Fellow):
                self.orcs.update(struck.index, victim.orc)
            else:
                self.foes.update(struck.index, victim)
            if blow.knockback and hit.cause != "cleave":
                orc.push(struck, blow.knockback)
        return blow

    def attack_group(self, orc: Fighter[Orc], group: Sequence[Fighter[Foe]], swing: Swing) -> GroupAttackResult:
        blow = GroupAttack(orc.sheet, tuple([foe.sheet for foe in group]), swing).roll(self.dice, self.rules)
        orc.sheet = blow.orc
        for foe, corpse in zip(group, blow.slain, strict=False):
            self.foes.update(foe.index, corpse)
        return blow

    def defend(self, orc: Fighter[Orc], foe: Fighter[Foe]) -> DefendResult:
        blow = Defense(orc.sheet, foe.sheet).roll(self.dice, self.rules)
        self.orcs.update(orc.index, blow.orc)
        if blow.retaliation:
            self.foes.update(foe.index, blow.attacker)
        return blow

    def _around(self, target: Fighter[Foe], friends: list[Fighter[Orc]]) -> tuple[list[Anyone], list[Anyone]]:
        """Who is Close to the target, foes first, and who Nearby, nearest first: as many as an attack can list."""
        others: list[Anyone] = [*self.foes.besides(target), *friends]
        close: list[Anyone] = []
        nearby: list[Anyone] = []
        for other in others:
            gap = abs(other.at - target.at)
            if gap <= NEARBY:
                (close if gap <= CLOSE else nearby).append(other)
        nearby.sort(key=target.gap_to)
        return close[: limits.LIST], nearby[: limits.LIST]


def _bystanders(fighters: Sequence[Anyone]) -> tuple[Bystander, ...]:
    return tuple([each.sheet if isinstance(each.sheet, Foe) else Fellow(each.sheet) for each in fighters])
