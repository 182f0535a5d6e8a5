"""XP and levels."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.career.gear import carrying, check_holding_limits
from service.grunt.content.catalogue import PRINTED_IDOLS, PRINTED_TOOLS
from service.grunt.content.names import roll_name
from service.grunt.content.rewards import CHOICES_PER_LEVEL, DEEDS, RAISES
from service.grunt.content.war_paths import DEFAULT_PATH, WAR_PATHS, WarPath
from service.grunt.model import limits
from service.grunt.model.items import Idol, Tool
from service.grunt.model.orc import HP_PER_LEVEL, Orc
from service.grunt.model.rules import Rules
from service.grunt.model.talents import Talent, Talents

Choice = str | Tool | Idol | WarPath
PathToRoll = Annotated[str, "The War Path that rolled level-up choices use. `sneak` and `dark` are house tables."]


class Gain(Struct, frozen=True, omit_defaults=True):
    """What one level-up choice gave."""

    choice: Annotated[str, "`hp`, `defense`, an ability, `brute`, `sneak`, `dark`, `path`, `tool` or `idol`."]
    amount: Annotated[int | None, "How far a number rose."] = None
    talent: Annotated[Talent | None, "The talent rolled on a War Path."] = None
    tool: Annotated[Tool | None, "The tool gained."] = None
    idol: Annotated[Idol | None, "The idol gained."] = None


class LevelUpResult(Struct, frozen=True):
    """An orc one level higher."""

    orc: Annotated[Orc, "The changed orc."]
    gains: Annotated[tuple[Gain, ...], "What each of the three choices gave, beside the level's own 3 HP."]


class XpResult(Struct, frozen=True):
    """A warband after an award of XP."""

    orcs: Annotated[tuple[Orc, ...], "The changed orcs, in order."]
    gained: Annotated[int, "The XP that each was awarded."]


def award_xp(orcs: Sequence[Orc], deeds: Sequence[str | int]) -> XpResult:
    """XP is shared: every member gets the whole award."""
    gained = sum(DEEDS[deed] if isinstance(deed, str) else deed for deed in deeds)
    return XpResult(tuple(structs.replace(orc, xp=min(orc.xp + gained, limits.TALLY)) for orc in orcs), gained)


def level_up(
    dice: Dice,
    rules: Rules,
    orc: Orc,
    name: str | None = None,
    choices: Sequence[Choice] = (),
    path: str = DEFAULT_PATH,
) -> LevelUpResult:
    """One level: a name if the orc has none, 3 HP, then three choices in order, rolled if not given."""
    _check_earned(orc, rules)
    orc = _raised(orc, "hp", HP_PER_LEVEL)
    orc = structs.replace(orc, level=orc.level + 1, name=name or orc.name or roll_name(dice))
    gains: list[Gain] = []
    for number in range(CHOICES_PER_LEVEL):
        choice = choices[number] if choices else _roll_choice(dice, rules, orc, gains, WAR_PATHS[path])
        if isinstance(choice, str):
            choice = WAR_PATHS.get(choice, choice)
        _check_choice(rules, orc, gains, choice)
        orc, gain = _take(dice, orc, choice)
        gains.append(gain)
    return LevelUpResult(orc, tuple(gains))


def _check_earned(orc: Orc, rules: Rules) -> None:
    if orc.level == limits.LEVEL:
        raise Refusal("over_limit", f"Level {limits.LEVEL} is the highest.")
    if orc.can_level_up(rules):
        return
    if orc.level == 0:
        raise Refusal("no_first_kill", "Level 1 takes a first kill, and no XP will do instead. Kill something.")
    needed = rules.xp_for(orc.level + 1)
    detail = f"Level {orc.level + 1} needs {needed} XP and the orc has {orc.xp}. Earn {needed - orc.xp} more."
    raise Refusal("not_enough_xp", detail, needed=needed)


def _roll_choice(dice: Dice, rules: Rules, orc: Orc, gains: Sequence[Gain], path: WarPath) -> Choice:
    tools, idols = PRINTED_TOOLS, PRINTED_IDOLS
    # Any one tool or idol stands for its kind here, since all take the same room.
    candidates: tuple[Choice, ...] = (*RAISES, path, tools[0], idols[0])

    def legal(index: int) -> bool:
        try:
            _check_choice(rules, orc, gains, candidates[index])
        except Refusal:
            return False
        return True

    if not any(map(legal, range(len(candidates)))):
        raise Refusal("over_limit", "The orc is at every limit, so no choice is left to roll.")
    choice = candidates[dice.pick("choices", len(candidates), legal)]
    if isinstance(choice, Tool):
        return tools[dice.pick("tool", len(tools))]
    if isinstance(choice, Idol):
        return idols[dice.pick("idol", len(idols))]
    return choice


def _check_choice(rules: Rules, orc: Orc, gains: Sequence[Gain], choice: Choice) -> None:
    if isinstance(choice, str):
        _raised(orc, choice, RAISES[choice])
    elif not isinstance(choice, WarPath):
        check_holding_limits(orc, carrying(orc, choice))
    elif any(gain.talent for gain in gains):
        raise Refusal("choice_not_allowed", "A level allows only one War Path roll. Choose something else.")
    elif rules.war_path_limit == "once" and any(talent.path for talent in orc.talents):
        raise Refusal("choice_not_allowed", "With war_path_limit 'once', this orc has had its War Path roll.")
    elif not _unlearned(orc, choice):
        raise Refusal("choice_not_allowed", f"The orc has every talent of {choice.name}. Choose something else.")
    elif len(orc.talents) == limits.LIST:
        raise Refusal("over_limit", f"A sheet lists at most {limits.LIST} talents. Choose something else.")


def _take(dice: Dice, orc: Orc, choice: Choice) -> tuple[Orc, Gain]:
    if isinstance(choice, str):
        return _raised(orc, choice, RAISES[choice]), Gain(choice, amount=RAISES[choice])
    if isinstance(choice, Tool):
        return carrying(orc, choice), Gain("tool", tool=choice)
    if isinstance(choice, Idol):
        return carrying(orc, choice), Gain("idol", idol=choice)
    talent = choice.talents[dice.pick("war_path", len(choice.talents), _unlearned(orc, choice).__contains__)]
    gain = Gain("path" if choice.source == "custom" else choice.id, talent=talent)
    return structs.replace(orc, talents=Talents((*orc.talents, talent))), gain


def _unlearned(orc: Orc, path: WarPath) -> set[int]:
    held = {talent.key for talent in orc.talents}
    return {index for index, talent in enumerate(path.talents) if talent.key not in held}


def _raised(orc: Orc, stat: str, amount: int) -> Orc:
    """An HP gain raises both current and maximum, but gets no orc back up."""
    if stat == "hp":
        raised, limit = {"hp": 0 if orc.down else orc.hp + amount, "max_hp": orc.max_hp + amount}, limits.HP
    else:
        raised, limit = ({stat: getattr(orc, stat) + amount}, limits.DEFENSE if stat == "defense" else limits.BONUS)
    if max(raised.values()) > limit:
        raise Refusal("over_limit", f"+{amount} would take {stat} past its limit of {limit}.")
    return structs.replace(orc, **raised)
