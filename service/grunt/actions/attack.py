"""An orc attacks one foe: melee, ranged, strays and the axe's cleave."""

from typing import Annotated

from msgspec import Struct

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.actions.aim import Aim
from service.grunt.actions.scene import Bystander, Scene, standing
from service.grunt.actions.swing import Hit, Swing, SwingResult
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules

CROWD_MARGIN = 3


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
    wards: tuple[int, ...] = ()

    def check(self, distance: int) -> None:
        """Refuse it unless the rules allow it from so many feet."""
        weapon = self.swing.weapon
        if distance > weapon.range:
            detail = f"'{weapon.id}' reaches {weapon.range} ft, not {distance}. Move in or change weapon."
            raise Refusal("out_of_range", detail)
        self.target.must_be_alive()

    def aim(self, rules: Rules) -> Aim:
        """A shot needs a margin when anyone stands Close to its target."""
        crowded = self.swing.weapon.ranged and any(map(standing, self.close))
        margin = CROWD_MARGIN if crowded and not self.orc.talents.giving("clean_shot") else 0
        return Aim(self.swing.d20, self.swing.bonus, self.target.defense + margin, rules, margin)

    def place_of(self, hit: Hit) -> int:
        """Where its victim comes, counting the target, then `close`, then `nearby`."""
        return {"close": 1, "nearby": 1 + len(self.close)}.get(hit.list, 0) + hit.index

    def roll(self, dice: Dice, rules: Rules) -> AttackResult:
        swing, aim = self.swing, self.aim(rules)
        natural = aim.d20.roll(dice, "attack", aim.bonus)
        outcome = aim.outcome(natural)
        scene = Scene(self.target, self.close, self.nearby, self.wards)
        victim = damage = 0
        if outcome != "miss":
            victim = scene.stray_victim(dice) if outcome == "stray" else 0
            damage = swing.damage.roll(dice, "damage")
            killed = scene.strike(dice, victim, damage, "stray" if victim else "attack")
            if killed and swing.cleave:
                scene.cleave(dice, swing.cleave)
        struck = scene.everyone[victim]
        name = struck.name if isinstance(struck, Foe) else "orc"
        orc = swing.reward(self.orc, natural, outcome != "miss", scene.kills, name, self.surname)
        target = scene.everyone[0]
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
            close=scene.close,
            nearby=scene.nearby,
        )
