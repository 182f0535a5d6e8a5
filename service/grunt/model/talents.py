"""Talents as data over a closed set of effects, so that printed, house and homebrew ones work alike."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, Self

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.grunt.model.items import Description, DisplayName, ItemId, Origin
from service.grunt.model.powers import Ability as Ability
from service.grunt.model.powers import Kind

Task = Literal["lift", "bend", "break", "sneak", "skill", "talk", "magic"]
Per = Literal["weapon", "tool", "idol", "level"]
When = Literal["melee", "ranged"]
EffectKind = Literal[
    "attack_bonus",
    "attack_with",
    "clean_shot",
    "damage_bonus",
    "explode",
    "reroll_ones",
    "knockback",
    "heal_on_kill",
    "defense_bonus",
    "damage_reduction",
    "retaliate",
    "cheat_death",
    "speed",
    "save_advantage",
    "force_morale",
    "idol_dice",
    "idol_bonus",
    "less_weird",
]


KINDS: dict[EffectKind, Kind] = {
    "attack_bonus": Kind("Adds to attack rolls.", ("amount", "per", "when")),
    "attack_with": Kind("Attacks use this ability when it is the higher.", ("ability", "when")),
    "clean_shot": Kind("Shots need no margin in a crowd, and never stray."),
    "damage_bonus": Kind("Adds to a weapon's damage roll, but not to a cleave.", ("amount", "per", "when")),
    "explode": Kind("Each 6 on a damage d6 adds another die.", ("when",)),
    "reroll_ones": Kind("Each damage die that shows 1 is rolled again, once.", ("when",)),
    "knockback": Kind("An attack that lands pushes its victim this many feet.", ("amount", "when")),
    "heal_on_kill": Kind("An attack that kills restores this much HP.", ("amount", "per", "when")),
    "defense_bonus": Kind("Adds to the total that enemies need to hit.", ("amount", "per")),
    "damage_reduction": Kind("Counts as armor that never wears.", ("amount", "per")),
    "retaliate": Kind("Each attacker takes this much damage, hit or miss.", ("amount", "per")),
    "cheat_death": Kind("When HP would fall to 0, a Strong save leaves 1."),
    "speed": Kind("Adds this many feet to speed, before heavy armor halves it.", ("amount",)),
    "save_advantage": Kind("Advantage on saves: all, or those of one ability or some tasks.", ("ability", "tasks")),
    "force_morale": Kind("The orc may force a morale save."),
    "idol_dice": Kind("Idols may be used with this many dice beyond Ego.", ("amount",)),
    "idol_bonus": Kind("Lowers the face that an idol needs by this much.", ("amount",)),
    "less_weird": Kind("Takes this much off an idol's weirdness.", ("amount",)),
}


class Effect(Struct, frozen=True, omit_defaults=True):
    """One thing that a talent makes the engine do. The `effects` table says which settings each kind takes."""

    kind: Annotated[EffectKind, "Which effect."]
    amount: Annotated[int | None, "How much, for kinds that have a size. Unless given, 1."] = None
    per: Annotated[Per | None, "Multiplies `amount` by level, or by the things held, up to their limit."] = None
    when: Annotated[When | None, "The only kind of attack that it applies to."] = None
    ability: Annotated[Ability | None, "The ability that it concerns."] = None
    tasks: Annotated[tuple[Task, ...] | None, "The only tasks that it applies to."] = None


class Talent(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A War Path talent."""

    id: ItemId
    name: DisplayName
    path: Annotated[str | None, "The War Path that it comes from."] = None
    source: Origin
    description: Description = None
    effects: Annotated[tuple[Effect, ...], "What the engine enforces. With none, it is left to the GM."]

    @property
    def key(self) -> tuple[object, ...]:
        """What makes it the same talent. Homebrew goes by name and effects, since two names can share an id."""
        return (self.name, self.effects) if self.source == "custom" else (self.id,)


def effect(kind: EffectKind, **settings: Any) -> Effect:
    """An effect, refusing a setting that its kind would not read."""
    takes = KINDS[kind].takes
    for setting in settings:
        if setting not in takes:
            advice = f"It takes: {', '.join(takes)}." if takes else "It takes no settings."
            raise Refusal("bad_effect", f"The effect '{kind}' has no '{setting}'. {advice}")
    if kind == "attack_with" and "ability" not in settings:
        raise Refusal("bad_effect", "The effect 'attack_with' needs an 'ability'.")
    if "amount" in takes:
        settings.setdefault("amount", 1)
    return Effect(kind, **settings)


class Talents(tuple[Talent, ...]):
    """An orc's talents, with their effects sorted by kind once rather than at every blow."""

    effects: dict[EffectKind, list[Effect]]

    def __new__(cls, talents: Iterable[Talent] = ()) -> Self:
        self = super().__new__(cls, talents)
        amounts: dict[Effect, int] = {}
        # A talent listed twice counts once, as first listed; like effects from different talents add up.
        for talent in {talent.key: talent for talent in reversed(self)}.values():
            for each in talent.effects:
                like = structs.replace(each, amount=None)
                amounts[like] = amounts.get(like, 0) + (each.amount or 0)
        self.effects = {}
        for like, amount in amounts.items():
            self.effects.setdefault(like.kind, []).append(structs.replace(like, amount=amount))
        return self

    def giving(self, kind: EffectKind, when: When | None = None) -> Sequence[Effect]:
        """The effects of one kind that apply to this kind of attack, or outside an attack."""
        if kind not in self.effects:
            return ()
        return [each for each in self.effects[kind] if each.when in (None, when)]


NO_TALENTS = Talents()
