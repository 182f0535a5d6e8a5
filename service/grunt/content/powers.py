"""What each tool, idol and spell does in an encounter. Every number here is house content."""

from service.core.names import fold, id_for
from service.grunt.content.catalogue import IDOLS
from service.grunt.model.items import Idol, Tool
from service.grunt.model.powers import GearEffect, Power, gear_effect

# By id, and not on the items, so that a stored orc's gear works and no seed's orc changes.
TOOL_EFFECTS = {
    "chain": (gear_effect("condition", condition="held", rounds=2, range=20, save="strong"),),
    "net": (gear_effect("condition", condition="held", rounds=2, range=10),),
    "shovel": (gear_effect("condition", condition="blinded", rounds=2, range=10),),
    "bear_trap": (gear_effect("trap", amount="1d6", condition="held", rounds=2, range=5),),
    "dragons_dirt": (gear_effect("harm", amount="1d6", range=30, radius=5),),
    "caltrops": (gear_effect("trap", amount="1d4", range=10, radius=5),),
    "fire_pot": (gear_effect("fire", amount="1d4", rounds=1, range=10, radius=5),),
    "smoke_pot": (gear_effect("condition", condition="shrouded", rounds=2, radius=10, only="friends"),),
    "grog": (gear_effect("heal", amount="1d6+1", range=5),),
    "war_drum": (gear_effect("condition", condition="frenzied", rounds=2, radius=10, only="friends"),),
}

IDOL_EFFECTS = {
    "dillo_jerky": (gear_effect("condition", condition="hardened", rounds=3, range=30),),
    "shrunken_goblin_head": (gear_effect("harm", amount="1d3", radius=10),),
    "boar_heart": (gear_effect("condition", condition="frenzied", rounds=3, range=30),),
    "screaming_skull": (gear_effect("scare", range=30),),
    "leech_jar": (gear_effect("harm", amount="1d4", range=30), gear_effect("heal", amount="1")),
    "troll_knuckle": (gear_effect("heal", amount="1d4", range=5),),
    "hangmans_knot": (gear_effect("condition", condition="held", rounds=2, range=60, save="strong"),),
    "crows_eye": (gear_effect("condition", condition="blinded", rounds=2, range=30, radius=5, only="enemies"),),
    "thunder_egg": (gear_effect("harm", amount="1d4", range=30), gear_effect("push", feet=20, range=30)),
    "witchs_ember": (gear_effect("fire", amount="1d6", rounds=2, range=30),),
}


def _spell(name: str, description: str, effect: GearEffect) -> Power:
    return Power(id_for(name), name, (effect,), description)


SPELLS = {
    spell.id: spell
    for spell in (
        _spell(
            "Bless",
            "A hymn that makes farmhands fight like heroes.",
            gear_effect("condition", condition="frenzied", rounds=2, radius=10, only="friends"),
        ),
        _spell("Mend", "Wounds close at a word.", gear_effect("heal", amount="2d4", range=30)),
        _spell(
            "Holy Light",
            "A glare that eyes bred in caves cannot bear.",
            gear_effect("condition", condition="blinded", rounds=2, range=30, radius=5, only="enemies", save="ego"),
        ),
        _spell(
            "Fireburst",
            "A spark that swells to fill a room.",
            gear_effect("harm", amount="2d6", range=60, radius=5, save="sharp"),
        ),
        _spell(
            "Grasping Roots",
            "The ground takes hold of ankles.",
            gear_effect("condition", condition="held", rounds=2, range=60, radius=5, only="enemies", save="strong"),
        ),
        _spell("Blur", "The caster is hard to look at.", gear_effect("condition", condition="shrouded", rounds=3)),
    )
}

# A staff names its effect by an idol's words, as a rolled one does, or by that idol's name or id.
_BY_WORDS = {fold(words): id for id, idol in IDOLS.items() for words in (idol.effect or id, idol.name, id)}


def effects_of(item: Tool | Idol) -> tuple[GearEffect, ...]:
    """Its own, else the catalogue's. With none, what it does is left to the GM."""
    if item.effects is not None:
        return item.effects
    if isinstance(item, Tool):
        return () if item.source == "custom" else TOOL_EFFECTS[item.id]
    if item.source != "custom" and item.id in IDOL_EFFECTS:
        return IDOL_EFFECTS[item.id]
    return IDOL_EFFECTS.get(_BY_WORDS.get(fold(item.effect or ""), ""), ())
