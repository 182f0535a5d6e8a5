"""What happened in Grunt outside combat, in a sentence or two."""

from collections import Counter
from collections.abc import Sequence

from service.grunt.actions.idols import IdolResult
from service.grunt.actions.rest import Night, RestResult
from service.grunt.actions.saves import MoraleResult, SaveResult
from service.grunt.career.advancement import Gain, LevelUpResult, XpResult
from service.grunt.career.gear import GearResult
from service.grunt.model.items import Armor, Item
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules
from service.grunt.model.talents import Talent
from service.render.words import counted, listed, opening, sentence, tallied, the

_NAMED = 6  # more orcs than this are counted instead
_WEIRDNESS = ("", " It gets weird.", " It gets very weird.", " It gets very weird indeed.")


def orc(orc: Orc) -> str:
    gear = list(map(item_name, orc.weapons + orc.tools + orc.idols + orc.armor))
    talents = f" Talents: {listed(map(credited, orc.talents))}." if orc.talents else ""
    hp = f"{orc.hp} HP" if orc.hp == orc.max_hp else f"{'down at ' if orc.down else ''}{orc.hp} of {orc.max_hp} HP"
    return (
        f"{opening(orc.label)}, level {orc.level}: Strong +{orc.strong}, Sharp +{orc.sharp}, Ego +{orc.ego}, "
        f"{hp}, Defense {orc.full_defense}. Has {tallied(gear) if gear else 'nothing but fists'}.{talents}"
    )


def item_name(item: Item) -> str:
    if not isinstance(item, Armor):
        return item.name
    return armor_name(item) if item.quality else f"broken {armor_name(item)}"


def credited(entry: Item | Talent) -> str:
    """Its name, marked if it is ours and not the game's."""
    return f"{entry.name} (house)" if entry.source == "house" else entry.name


def armor_name(piece: Armor) -> str:
    return (
        f"{piece.name} armor"
        if piece.slot == "set" and piece.source != "custom" and " " not in piece.name
        else piece.name
    )


def warband(orcs: Sequence[Orc]) -> str:
    weapons = Counter([each.weapons[0].name for each in orcs])
    arms = listed(f"{count:,} × {name}" for name, count in weapons.most_common())
    return f"A warband of {counted(len(orcs), f'level-{orcs[0].level} orc')}, armed with {arms}."


def level_up(result: LevelUpResult) -> str:
    orc = result.orc
    gains = tallied([_gain(gain) for gain in result.gains])
    return f"{opening(orc.label)} reaches level {orc.level} and takes {gains}. Now at {orc.hp} of {orc.max_hp} HP."


def _gain(gain: Gain) -> str:
    if gain.talent:
        return f"the {'house ' if gain.talent.source == 'house' else ''}talent {gain.talent.name}"
    if item := gain.tool or gain.idol:
        return item.name
    return f"+{gain.amount} {'HP' if gain.choice == 'hp' else gain.choice.title()}"


def xp(result: XpResult, rules: Rules) -> str:
    orcs = result.orcs
    who = f"{opening(orcs[0].label)} gains" if len(orcs) == 1 else f"Each of {len(orcs)} orcs gains"
    ready = [orc.label for orc in orcs if orc.can_level_up(rules)]
    if len(ready) > _NAMED or len(set(ready)) < len(ready):
        ready = [f"{len(ready)} of them"]
    return f"{who} {result.gained:,} XP." + (f" Ready to level up: {listed(ready)}." if ready else "")


def rest(orcs: Sequence[Orc], result: RestResult) -> str:
    news = [_night(orc, night) for orc, night in zip(orcs, result.nights, strict=True) if night.healed or orc.down]
    if len(news) > _NAMED:
        healed = sum(night.healed for night in result.nights)
        return f"The warband sleeps and regains {healed:,} HP, leaving {counted(len(result.dead), 'orc')} dead."
    return " ".join(["The warband sleeps.", *(news or ["Nobody had a scratch to heal."])])


def _night(orc: Orc, night: Night) -> str:
    if night.outcome == "died":
        return f"{opening(orc.label)} does not get up."
    how = "gets up" if night.outcome == "got_up" else f"regains {night.healed} HP"
    return f"{opening(orc.label)} {how}, at {orc.hp + night.healed} of {orc.max_hp}."


def gear(result: GearResult) -> str:
    orc = result.orc
    changes = (("drops", result.dropped), ("takes", result.taken))
    deeds = [f"{verb} {tallied([item_name(item) for item in items])}" for verb, items in changes if items]
    hands = "bare-handed" if orc.wielded.fists else f"wielding {the(orc.wielded.name)}"
    if not deeds:
        return f"{opening(orc.label)} is {hands}."
    return f"{opening(orc.label)} {', then '.join(deeds)}. Now {hands}."


def save(result: SaveResult) -> str:
    ability = result.ability.title()
    return (
        f"{opening(result.orc.label)} {'makes' if result.success else 'fails'} the {ability} save: "
        f"rolled {result.natural}, needing under {result.under}."
    )


def morale(result: MoraleResult) -> str:
    roar = f"{opening(result.orc.label)} roars. " if result.orc else ""
    outcome = "breaks and flees" if result.flees else "stands firm"
    return f"{roar}{opening(result.target.called)} {outcome}: {result.total} against morale {result.target.morale}."


def idol(result: IdolResult) -> str:
    used = f"{opening(result.orc.label)} calls on {the(result.idol.name)}"
    weird = _WEIRDNESS[min(result.weirdness, len(_WEIRDNESS) - 1)]
    if not result.success:
        return f"{used}, and the dark gods do not answer.{weird}"
    effect = result.idol.effect or result.idol.description or "The GM says how"
    return f"{used}, and it works: {sentence(effect)}{weird}"
