"""What a fighter brings to a fight, worked out once. It holds good until a piece of armor breaks."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Literal

from msgspec import Struct, structs

from service.dice.d20 import D20, LOWER, PLAIN
from service.dice.damage import Damage, parse
from service.grunt.actions.aim import Aim
from service.grunt.actions.idols import Rite, idols_of, most_dice
from service.grunt.actions.swing import Swing, swing_of
from service.grunt.content.powers import SPELLS, effects_of
from service.grunt.encounter.grid import FEET
from service.grunt.model.foes import Foe
from service.grunt.model.items import NEARBY, UNARMED, Weapon
from service.grunt.model.orc import STARTING_DEFENSE, Orc
from service.grunt.model.powers import GearEffect
from service.grunt.model.rules import Rules

Using = Literal["tool", "idol", "spell", "terror"]

TERROR = (GearEffect("scare", range=NEARBY),)
REFITTING = 30  # making a kit is this many times the work of a turn

_USES = 6  # the tactics and the options consider no more than these, first listed first
_ROUNDS = 3  # few fights last longer
_A_ROUND_OF = {"held": 0.13, "blinded": 0.07, "hardened": 0.14, "frenzied": 0.07, "shrouded": 0.06}  # against a kill
_CAREFUL_DICE = 2  # more get weird too often
_TAME = 5 / 6  # the chance that those do not


class Chances(dict[int, float]):
    """The chance of reaching each total with one d20 and bonus, worked out when first asked for."""

    def __init__(self, d20: D20, bonus: int, rules: Rules) -> None:
        self._d20, self._bonus, self._rules = d20, bonus, rules

    def __missing__(self, needed: int) -> float:
        self[needed] = chance_to_hit(Aim(self._d20, self._bonus, needed, self._rules))
        return self[needed]


class Arm(Struct, frozen=True):
    """A weapon as the tactics see it."""

    handle: str
    swing: Swing
    reach: int  # in squares
    average: float
    chances: Chances
    strays: bool
    last_resort: bool = False


class Use(Struct, frozen=True):
    """A tool, an idol, a spell or Terror, as the tactics see it."""

    do: Using
    id: str
    name: str
    effects: tuple[GearEffect, ...]
    amounts: tuple[float, ...]  # each effect's average damage or healing
    reach: int
    approach: int
    helps: bool
    promise: float  # the most that it can be worth, as a share of the threat of each whom it touches
    copies: int
    count: int | None  # of an idol's dice
    chance: float  # that it works, is not saved against, and does not turn on its user


class Kit(Struct, frozen=True):
    speed: int  # in feet
    reach: int  # in squares, with its longest weapon
    threat: float  # the damage that it deals in a round, near enough
    uses: tuple[Use, ...]
    effort: int  # the work of one of its turns
    arms: tuple[Arm, ...] = ()


def foe_kit(foe: Foe, rules: Rules) -> Kit:
    damage = parse(foe.damage)
    threat = average(damage) * chance_to_hit(Aim(PLAIN, foe.attack, STARTING_DEFENSE, rules))
    spells = [SPELLS[id] for id in dict.fromkeys(foe.spells or ())]
    uses = tuple([_use("spell", each.id, each.name, each.effects) for each in spells])
    # Even the harmless must be beaten, so they are worth a little.
    return Kit(foe.speed, foe.range // FEET, threat + 0.1, uses, 6 + damage.count // 2)


def orc_kit(orc: Orc, rules: Rules) -> Kit:
    """Its arms are the hardest-hitting of its melee weapons, of those that cleave, of its ranged ones, the longest."""
    arms = [_arm(orc, weapon, rules) for weapon in dict.fromkeys((*orc.weapons, UNARMED))]
    arms.sort(key=_punch, reverse=True)
    best_of_each_sort = {(arm.reach > 1, bool(arm.swing.cleave)): arm for arm in reversed(arms)}
    longest = max(arms, key=lambda arm: arm.reach)
    kept = [arm for arm in arms if arm is longest or any(arm is best for best in best_of_each_sort.values())]
    kept = [structs.replace(arm, last_resort=3 * arm.average < _punch(arms[0])) for arm in kept]
    threat = arms[0].average * arms[0].chances[STARTING_DEFENSE + 2]
    effort = 6 + _sheet(orc) + max(_dice(arm.swing.damage) for arm in kept)
    return Kit(orc.speed, longest.reach, threat + 0.1, tuple(_uses(orc))[:_USES], effort, tuple(kept))


@lru_cache(maxsize=256)
def reach_of(effects: tuple[GearEffect, ...]) -> int:
    """How far off it can be aimed, in squares: 0 for what falls on or around its user."""
    return min((max(1, effect.range // FEET) for effect in effects if effect.range), default=0)


@lru_cache(maxsize=256)
def approach_of(effects: tuple[GearEffect, ...]) -> int:
    """How near its user must come. What bursts from its user has no aim, but can be brought to someone."""
    return reach_of(effects) or max((effect.radius for effect in effects), default=0) // FEET


def hindrance(effect: GearEffect) -> float:
    """What its condition matters, as a share of a kill."""
    return _A_ROUND_OF[effect.condition] * min(effect.rounds or 1, _ROUNDS) if effect.condition else 0.0


def average(damage: Damage) -> float:
    """Near enough for an orc, who does not work out rerolls or explosions."""
    return max(0, damage.count * (damage.sides + 1) / 2 + damage.modifier)


@lru_cache(maxsize=4096)
def chance_to_hit(aim: Aim) -> float:
    return float(aim.chance("hit"))


def _handle(orc: Orc, weapon: Weapon) -> str:
    """What an action must say to get this weapon. One that shares both id and name goes by its place in the list."""
    for handle in (weapon.id, weapon.name):
        if orc.weapon(handle) == weapon:
            return handle
    return f"#{(*orc.weapons, UNARMED).index(weapon) + 1}"


def _arm(orc: Orc, weapon: Weapon, rules: Rules) -> Arm:
    swing = swing_of(orc, weapon)
    strays = weapon.ranged and not orc.talents.giving("clean_shot")
    chances = Chances(swing.d20, swing.bonus, rules)
    return Arm(_handle(orc, weapon), swing, weapon.range // FEET, average(swing.damage), chances, strays)


def _punch(arm: Arm) -> float:
    """Disadvantage, which a helmet puts on a bow, about halves what a weapon does."""
    return arm.average / 2 if arm.swing.d20 == LOWER else arm.average


def _use(
    do: Using,
    id: str,
    name: str,
    effects: tuple[GearEffect, ...],
    copies: int = 1,
    count: int | None = None,
    chance: float = 1.0,
) -> Use:
    first = effects[0]
    promise = inf if len(effects) > 1 else hindrance(first) if first.kind == "condition" else 1
    if first.save:
        chance /= 2
    amounts = tuple([average(parse(each.amount or "0")) for each in effects])
    reach, approach = reach_of(effects), approach_of(effects)
    return Use(do, id, name, effects, amounts, reach, approach, first.helps, promise * chance, copies, count, chance)


def _uses(orc: Orc) -> Iterable[Use]:
    if orc.talents.giving("force_morale"):
        yield _use("terror", "terror", "Terror", TERROR)
    count = min(most_dice(orc), _CAREFUL_DICE + orc.boost("less_weird"), 6)
    idols = {idol.id: idol for idol in reversed(idols_of(orc))}  # an id means the first that has it
    for idol in reversed(idols.values()):
        if count and (effects := effects_of(idol)):
            duds = sum(not Rite(orc, idol, count).works(face) for face in range(1, 7))
            yield _use("idol", idol.id, idol.name, effects, count=count, chance=_TAME * (1 - (duds / 6) ** count))
    ids = [tool.id for tool in orc.tools]
    for id in dict.fromkeys(ids):
        tool = orc.tools[ids.index(id)]
        if effects := effects_of(tool):
            yield _use("tool", id, tool.name, effects, copies=ids.count(id))


def _dice(damage: Damage) -> int:
    return damage.count if damage.explode or damage.reroll_ones else damage.count // 2


def _sheet(orc: Orc) -> int:
    """Every blow looks through the orc's effects and weapons, and the weapons again for effects that count them."""
    effects = [effect for kind in orc.talents.effects.values() for effect in kind]
    counting = sum(effect.per is not None for effect in effects)
    return (4 * len(effects) + len(orc.weapons) * (2 + min(counting, 9))) // 12
