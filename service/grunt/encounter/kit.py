"""The weapons that an orc picks out at the start of a whole fight."""

from msgspec import Struct, structs

from service.dice.d20 import LOWER
from service.grunt.actions.swing import Swing, swing_of
from service.grunt.model.items import UNARMED, Armor
from service.grunt.model.orc import Orc


class Kit(Struct, frozen=True):
    """What an orc fights with. It holds good until its armor changes."""

    armor: tuple[Armor, ...]
    speed: int
    favorite: Swing
    longest: Swing
    sidearm: Swing | None  # what it would sooner use than shoot past a friend

    def refitted(self, orc: Orc) -> "Kit":
        """The same weapons, now that a helmet or a heavy set may have broken."""
        if _broken(orc.armor) == _broken(self.armor):
            return structs.replace(self, armor=orc.armor)
        favorite, longest = swing_of(orc, self.favorite.weapon), swing_of(orc, self.longest.weapon)
        return Kit(orc.armor, orc.speed, favorite, longest, self.sidearm)


def kit_of(orc: Orc) -> Kit:
    """An orc favors the weapon in its hand, and has a sidearm, unless they are outclassed."""
    in_hand = swing_of(orc, orc.wielded)
    best_first = sorted([in_hand, *(swing_of(orc, weapon) for weapon in orc.weapons)], key=_punch, reverse=True)
    favorite = best_first[0] if _outclasses(best_first[0], in_hand) else in_hand
    longest = max([favorite, *best_first], key=lambda swing: swing.weapon.range)
    melee = max([*(swing for swing in best_first if not swing.weapon.ranged), swing_of(orc, UNARMED)], key=_punch)
    shoots_anyway = orc.talents.giving("clean_shot") or _outclasses(favorite, melee)
    return Kit(orc.armor, orc.speed, favorite, longest, None if shoots_anyway else melee)


def average(swing: Swing) -> float:
    """Its damage, near enough for an orc, who does not work out rerolls or explosions."""
    damage = swing.damage
    return max(0, damage.count * (damage.sides + 1) / 2 + damage.modifier)


def _broken(armor: tuple[Armor, ...]) -> int:
    return sum([not piece.quality for piece in armor])


def _punch(swing: Swing) -> float:
    """Disadvantage, which a helmet puts on a bow, about halves what a weapon does."""
    return average(swing) / 2 if swing.d20 == LOWER else average(swing)


def _outclasses(swing: Swing, other: Swing) -> bool:
    return _punch(swing) >= 2 * _punch(other)
