"""An orc attacks one foe: melee, ranged, strays and the axe's cleave."""

from typing import Annotated, Literal

from msgspec import Struct

from service.dice.source import Dice
from service.grunt.actions.aim import Aim
from service.grunt.actions.harm import harm
from service.grunt.actions.swing import Hit, Swing, SwingResult, ready
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules

CROWD_MARGIN = 3


class Fellow(Struct, frozen=True):
    """A fellow orc standing by the target."""

    orc: Annotated[Orc, "That orc."]


Bystander = Foe | Fellow


class AttackResult(SwingResult, frozen=True):
    """How an attack went."""

    target: Annotated[Foe, "The changed target."]
    close: Annotated[tuple[Bystander, ...], "Those Close to the target, changed."]
    nearby: Annotated[tuple[Bystander, ...], "Those Nearby, changed."]

    def victim_of(self, hit: Hit) -> Bystander:
        if hit.list == "target":
            return self.target
        return (self.close if hit.list == "close" else self.nearby)[hit.index]


class Attack(Struct, frozen=True):
    orc: Orc
    target: Foe
    swing: Swing
    close: tuple[Bystander, ...] = ()
    nearby: tuple[Bystander, ...] = ()
    surname: str | None = None

    def aim(self, rules: Rules) -> Aim:
        """A shot needs a margin when anyone stands Close to its target."""
        crowded = self.swing.weapon.ranged and any(map(_standing, self.close))
        margin = CROWD_MARGIN if crowded and not self.orc.talents.giving("clean_shot") else 0
        return Aim(self.swing.d20, self.swing.bonus, self.target.defense + margin, rules, margin)

    def roll(self, dice: Dice, rules: Rules) -> AttackResult:
        swing, aim = self.swing, self.aim(rules)
        natural = aim.d20.roll(dice, "attack", aim.bonus)
        outcome = aim.outcome(natural)
        scene = _Scene(self)
        victim = damage = 0
        if outcome != "miss":
            victim = scene.stray_victim(dice) if outcome == "stray" else 0
            damage = swing.damage.roll(dice, "damage")
            killed = scene.strike(dice, victim, damage, "stray" if victim else "attack")
            while killed and swing.cleave and (enemy := scene.next_enemy()):
                killed = scene.strike(dice, enemy, swing.cleave.roll(dice, "cleave"), "cleave")
        struck = scene.everyone[victim]
        name = struck.name if isinstance(struck, Foe) else "orc"
        orc = swing.reward(self.orc, natural, outcome != "miss", scene.kills, name, self.surname)
        target, *others = scene.everyone
        assert isinstance(target, Foe)
        return AttackResult(
            outcome=outcome,
            natural=natural,
            total=natural + aim.bonus,
            needed=aim.needed,
            damage=damage,
            kills=scene.kills,
            knockback=0 if outcome == "miss" else swing.knockback,
            healed=orc.hp - self.orc.hp,
            surname_earned=orc.surname != self.orc.surname,
            hits=tuple(scene.hits),
            orc=orc,
            target=target,
            close=tuple(others[: len(self.close)]),
            nearby=tuple(others[len(self.close) :]),
        )


def declare_attack(
    orc: Orc,
    target: Foe,
    *,
    weapon: str | None = None,
    close: tuple[Bystander, ...] = (),
    nearby: tuple[Bystander, ...] = (),
    distance: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
    surname: str | None = None,
) -> Attack:
    """An attack that the rules allow, ready to be rolled or to have its odds worked out."""
    swing = ready(orc, weapon, advantage, disadvantage)
    swing.check_range(distance)
    target.must_be_alive()
    return Attack(orc, target, swing, close, nearby, surname)


def _standing(bystander: Bystander) -> bool:
    return not (bystander.dead if isinstance(bystander, Foe) else bystander.orc.down)


class _Scene:
    """The target (place 0), then `close`, then `nearby`, as the blows fall."""

    __slots__ = ("_close", "everyone", "hits", "kills")

    def __init__(self, attack: Attack) -> None:
        self.everyone: list[Bystander] = [attack.target, *attack.close, *attack.nearby]
        self.hits: list[Hit] = []
        self.kills = 0
        self._close = len(attack.close)

    def stray_victim(self, dice: Dice) -> int:
        places = [place for place, each in enumerate(self.everyone) if place and _standing(each)]
        return places[dice.pick("stray", len(places))]

    def next_enemy(self) -> int | None:
        for place, each in enumerate(self.everyone):
            if place and isinstance(each, Foe) and not each.ally and not each.dead:
                return place
        return None

    def strike(self, dice: Dice, place: int, damage: int, cause: Literal["attack", "stray", "cleave"]) -> bool:
        """Deal the damage, and say whether it killed an enemy."""
        listed, index = self._listing(place)
        victim = self.everyone[place]
        if isinstance(victim, Foe):
            self.everyone[place] = foe = victim.hurt(damage)
            self.hits.append(Hit(list=listed, index=index, ref=foe.ref, cause=cause, damage=damage, killed=foe.dead))
            killed_enemy = foe.dead and not foe.ally
            self.kills += killed_enemy
            return killed_enemy
        harmed = harm(dice, victim.orc, damage)
        self.everyone[place] = Fellow(harmed.orc)
        self.hits.append(
            Hit(
                list=listed,
                index=index,
                ref=harmed.orc.ref,
                cause=cause,
                damage=damage,
                killed=harmed.orc.down,
                taken=harmed.taken,
                wear=harmed.wear,
                cheated_death=harmed.cheated_death,
            )
        )
        return False

    def _listing(self, place: int) -> tuple[Literal["target", "close", "nearby"], int]:
        if place > self._close:
            return "nearby", place - self._close - 1
        return ("close", place - 1) if place else ("target", 0)
