"""The orc, and what follows from its sheet."""

from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.grunt.model import limits
from service.grunt.model.items import UNARMED, Armor, Idol, Slot, Tool, Weapon, find
from service.grunt.model.looks import Looks
from service.grunt.model.rules import Rules
from service.grunt.model.talents import EffectKind, Talents, When

STARTING_HP = 5
HP_PER_LEVEL = 3
STARTING_DEFENSE = 10
SPEED = 40
ABILITY_DEFENSE = 10

# The ability that limits how many of each thing an orc can hold.
HOLDS = {"weapon": "strong", "tool": "sharp", "idol": "ego"}


class AbilityDefense(Struct, frozen=True):
    """Each bonus + 10: what a save must roll under."""

    strong: Annotated[int, "For Strong saves."]
    sharp: Annotated[int, "For Sharp saves."]
    ego: Annotated[int, "For Ego saves."]


class Derived(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What follows from the rest of the sheet. It is worked out afresh for every reply."""

    label: Annotated[str, "What to call the orc: its names, or else its looks."]
    ability_defense: Annotated[AbilityDefense, "What its saves must roll under."]
    defense: Annotated[int, "The total that an enemy needs to hit it, talents included."]
    speed: Annotated[int, "Feet in one move."]
    damage_reduction: Annotated[int, "Damage stopped by the armor now protecting it, and by talents."]
    over_limit: Annotated[tuple[str, ...], "Which of `weapons`, `tools` and `idols` it holds too many of."]
    can_level_up: Annotated[bool, "Whether it has earned its next level."]
    next_level_xp: Annotated[
        int | None, "The total XP that its next level needs; absent at level 0 and at the top."
    ] = None
    down: Annotated[bool, "Whether it is at 0 HP."]


class Orc(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A Grunt orc. Send it back unchanged to any call that takes one."""

    name: Annotated[str | None, "Earned at level 1, unless given sooner."] = None
    surname: Annotated[str | None, "Earned by its first natural 20 on an attack."] = None
    ref: Annotated[str | None, "Your own reference, such as a token's id. It comes back untouched."] = None
    level: Annotated[int, "Its level."]
    xp: Annotated[int, "Total XP. Unless given, the least that its level needs."]
    kills: Annotated[int, "Enemies killed. Unless given, the least that its level needs."]
    hp: Annotated[int, "Hit points left. Unless given, all of them."]
    max_hp: Annotated[int, "Hit points when unhurt. Unless given, the larger of `hp` and 5 + 3 × level."]
    defense: Annotated[int, "The total that an enemy needs to hit it, before talents."]
    strong: Annotated[int, "The bonus for melee attacks, and how many weapons it can hold."]
    sharp: Annotated[int, "The bonus for ranged attacks, and how many tools it can hold."]
    ego: Annotated[int, "Its idol dice, and how many idols it can hold."]
    looks: Annotated[Looks | None, "What it looks like."] = None
    weapons: Annotated[tuple[Weapon, ...], "Weapons carried."]
    wielding: Annotated[str | None, "The id or name of the weapon in hand: the last used, else the first listed."] = (
        None
    )
    armor: Annotated[tuple[Armor, ...], "Armor worn: at most a set, a shield and a helmet."]
    tools: Annotated[tuple[Tool, ...], "Tools carried."]
    idols: Annotated[tuple[Idol, ...], "Idols held. A staff is listed under weapons."]
    talents: Annotated[Talents, "War Path talents."]
    notes: Annotated[str | None, "Your own notes: loot, scars. They come back untouched."] = None
    derived: Annotated[Derived | None, "What follows from the rest."] = None

    @property
    def called(self) -> str:
        return self.name or (f"the {self.looks.face} orc" if self.looks and self.looks.face else "the orc")

    @property
    def label(self) -> str:
        if not self.surname:
            return self.called
        return f"{self.name} {self.surname}" if self.name else f"{self.surname} {self.called}"

    @property
    def down(self) -> bool:
        return self.hp == 0

    @property
    def wielded(self) -> Weapon:
        return self.weapon(self.wielding or UNARMED.id)

    @property
    def full_defense(self) -> int:
        """What an enemy must roll. Talents raise it, and armor never does."""
        return self.defense + self.boost("defense_bonus")

    @property
    def speed(self) -> int:
        speed = SPEED + self.boost("speed")
        for piece in self.armor:
            if piece.heavy and piece.quality:
                return speed // 2
        return speed

    @property
    def protection(self) -> list[Armor]:
        """The pieces that stop damage: not a broken one, nor a shield while both hands are busy."""
        pieces = []
        for piece in self.armor:
            if piece.quality and piece.reduction and (piece.slot != "shield" or self.wielded.hands == 1):
                pieces.append(piece)
        return pieces

    @property
    def damage_reduction(self) -> int:
        reduction = self.boost("damage_reduction")
        for piece in self.protection:
            reduction += piece.reduction
        return reduction

    @property
    def helmeted(self) -> bool:
        piece = self.worn("helmet")
        return piece is not None and piece.quality > 0

    def worn(self, slot: Slot) -> Armor | None:
        for piece in self.armor:
            if piece.slot == slot:
                return piece
        return None

    def bonus(self, ability: str) -> int:
        bonus: int = getattr(self, ability)
        return bonus

    def weapon(self, wanted: str) -> Weapon:
        for weapon in self.weapons:
            if weapon.id == wanted:
                return weapon
        return find((*self.weapons, UNARMED), wanted, "weapon")

    def held(self) -> dict[str, int]:
        """The slots in use. Fists take none, and a staff takes one of two kinds."""
        held = {"weapon": 0, "tool": len(self.tools), "idol": len(self.idols)}
        for weapon in self.weapons:
            held["weapon"] += not weapon.fists
            held["idol"] += weapon.idol
        return held

    def over_limit(self) -> list[str]:
        return [kind for kind, count in self.held().items() if count > self.bonus(HOLDS[kind])]

    def boost(self, kind: EffectKind, when: When | None = None) -> int:
        """The total that the orc's talents give of one kind of effect."""
        if kind not in self.talents.effects:
            return 0
        total, held = 0, None
        for effect in self.talents.giving(kind, when):
            if effect.per in HOLDS:
                held = held or self.held()  # once, since it looks through every weapon
                times = min(held[effect.per], self.bonus(HOLDS[effect.per]))
            else:
                times = self.level if effect.per == "level" else 1
            total += (effect.amount or 0) * times
        return total

    def can_level_up(self, rules: Rules) -> bool:
        if self.level == limits.LEVEL:
            return False
        return self.xp >= rules.xp_for(self.level + 1) if self.level else self.kills > 0

    def must_be_up(self, to: str) -> None:
        if self.down:
            raise Refusal("orc_is_down", f"The orc is down at 0 HP and cannot {to}. Raise its hp first.")

    def wield(self, weapon: Weapon) -> "Orc":
        """An id means the first weapon that has it. A later one goes by its name, or else moves to the front."""
        if weapon.id == self.wielding and self.weapons and self.weapons[0] is weapon:  # as at nearly every blow
            return self
        for handle in (weapon.id, weapon.name):
            if self.weapon(handle) == weapon:
                return self if handle == self.wielding else structs.replace(self, wielding=handle)
        weapons = sorted(self.weapons, key=lambda each: each != weapon)
        return structs.replace(self, weapons=tuple(weapons), wielding=weapon.id) if weapon in weapons else self

    def with_kills(self, kills: int) -> "Orc":
        return structs.replace(self, kills=min(self.kills + kills, limits.TALLY))
