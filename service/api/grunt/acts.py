"""The requests that a rolled call and its odds both take. Each declares an act that the rules allow."""

from typing import Annotated

from service.api.common import MODIFIER
from service.api.grunt.characters import BYSTANDERS, FOE, AnOrc, foe_list
from service.api.schema.calls import Request
from service.api.schema.fields import Name, WholeNumber
from service.grunt.actions.attack import Attack
from service.grunt.actions.defend import Defense, declare_defense
from service.grunt.actions.group import GroupAttack
from service.grunt.actions.idols import Rite, declare_rite
from service.grunt.actions.saves import Save
from service.grunt.actions.scene import Bystander
from service.grunt.actions.swing import Swing, ready
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.talents import Ability, Task

Advantage = Annotated[bool, "The roll keeps the better of 2d20."]
Disadvantage = Annotated[bool, "The roll keeps the worse of 2d20. With advantage, the two cancel."]
Modifier = Annotated[int, "A flat bonus or penalty that the GM gives whoever rolls. A plus always helps.", MODIFIER]
PieceToWear = Annotated[
    str | None, "The id of the armor that takes any wear. Default: the protecting piece of highest quality.", Name()
]


class SwingRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    weapon: Annotated[
        str | None, "The id or name of a weapon carried, or `unarmed`. Default: the one wielded.", Name()
    ] = None
    distance: Annotated[int, "Feet to the target, checked against the weapon's range.", WholeNumber(0, limits.FEET)] = 0
    advantage: Advantage = False
    disadvantage: Disadvantage = False
    modifier: Modifier = 0
    surname: Annotated[
        str | None, "The surname to take on a first natural 20. Default: made from what happened.", Name()
    ] = None

    def swing(self) -> Swing:
        return ready(self.orc, self.weapon, self.advantage, self.disadvantage, self.modifier)


class AttackRequest(SwingRequest, frozen=True, kw_only=True):
    target: Annotated[Foe, "Who is attacked. A house foe's id, or its stats.", FOE]
    close: Annotated[
        tuple[Bystander, ...],
        "Others within 5 ft of the target. They make shots stray, and are cleaved first.",
        BYSTANDERS,
    ] = ()
    nearby: Annotated[tuple[Bystander, ...], "Others within 60 ft of the target, nearest first.", BYSTANDERS] = ()

    def declared(self) -> Attack:
        attack = Attack(self.orc, self.target, self.swing(), self.close, self.nearby, self.surname)
        attack.check(self.distance)
        return attack


class GroupAttackRequest(SwingRequest, frozen=True, kw_only=True):
    group: Annotated[tuple[Foe, ...], "Up to 10 lesser enemies, in the order that they die.", foe_list(limits.GROUP)]
    nearby: Annotated[
        tuple[Bystander, ...],
        "Others within 60 ft, nearest first. An axe that wipes out the group cleaves on into them.",
        BYSTANDERS,
    ] = ()

    def declared(self) -> GroupAttack:
        attack = GroupAttack(self.orc, self.group, self.swing(), self.nearby, self.surname)
        attack.check(self.distance)
        return attack


class DefendRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    attacker: Annotated[Foe, "Who attacks the orc. A house foe's id, or its stats.", FOE]
    advantage: Advantage = False
    disadvantage: Disadvantage = False
    modifier: Modifier = 0
    wear: PieceToWear = None

    def declared(self) -> Defense:
        return declare_defense(
            self.orc,
            self.attacker,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
            modifier=self.modifier,
            wear=self.wear,
        )


class SaveRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    ability: Annotated[Ability, "The ability tested: `strong`, `sharp` or `ego`."]
    task: Annotated[Task | None, "What the orc is trying to do. Some talents depend on it."] = None
    advantage: Advantage = False
    disadvantage: Disadvantage = False
    modifier: Modifier = 0

    def declared(self) -> Save:
        return Save(self.orc, self.ability, self.task, self.advantage, self.disadvantage, self.modifier)


class IdolRequest(Request, frozen=True, kw_only=True):
    orc: AnOrc
    idol: Annotated[
        str | None, "The id or name of an idol or staff held. Default: the first held, a staff last.", Name()
    ] = None
    count: Annotated[
        int | None,
        "How many d6s, up to Ego. Default: as many as are supplied, else Ego.",
        WholeNumber(1, limits.IDOL_DICE),
    ] = None

    def declared(self, supplied: int = 0) -> Rite:
        return declare_rite(self.orc, self.idol, self.count, supplied)
