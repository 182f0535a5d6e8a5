"""The rules at a glance, in our words. Their numbers are the ones that the service plays by."""

from collections.abc import Iterable

from service.grunt.actions.attack import CROWD_MARGIN
from service.grunt.actions.idols import WORKS_ON
from service.grunt.actions.rest import HEALING_DIE
from service.grunt.content.rewards import CHOICES_PER_LEVEL, DEEDS, RAISES
from service.grunt.model import limits
from service.grunt.model.items import CLOSE, NEARBY
from service.grunt.model.orc import ABILITY_DEFENSE, HP_PER_LEVEL, SPEED, STARTING_DEFENSE, STARTING_HP
from service.grunt.model.rules import Rules
from service.render.handbook.parts import HandbookChapter as Chapter
from service.render.handbook.parts import HandbookEntry as Entry


def chapters(rules: Rules) -> Iterable[Chapter]:
    yield Chapter("orc", "An orc", "grunt", _ORC)
    yield Chapter("fighting", "Fighting", "grunt", _fighting(rules))
    yield Chapter("growing", "Growing", "grunt", _growing(rules))


_ORC = (
    Entry(
        "Abilities",
        "Strong is for muscle and melee, Sharp for stealth, craft and shooting, and Ego for talk and dark magic. "
        "For each, throw 3d6 and keep only the smallest die as its bonus.",
    ),
    Entry(
        "A new orc",
        f"Level 0, {STARTING_HP} HP, Defense {STARTING_DEFENSE}, and no name yet. "
        "Six d6 settle its looks, and three more its gear.",
    ),
    Entry("Carrying", "Strong is how many weapons it can hold, Sharp how many tools, and Ego how many idols."),
    Entry(
        "Saves",
        f"For anything risky the GM names an ability. Roll a d20 below {ABILITY_DEFENSE} + that bonus.",
    ),
    Entry(
        "Advantage",
        "Roll two d20 and keep the better; with disadvantage, the worse. Having both is having neither.",
        source="house",
    ),
)


def _fighting(rules: Rules) -> tuple[Entry, ...]:
    twenty = "always hits" if rules.natural_20_hits else "can still miss"
    hit_dice = "Add up the HD." if rules.group_hd == "total" else "Average the HD too."
    return (
        Entry(
            "Turns",
            f"Orcs go before foes, unless surprised. A turn is a move of {SPEED} ft and one action, "
            "which can be a second move.",
            f"Close is {CLOSE} ft, and Nearby {NEARBY} ft.",
        ),
        Entry(
            "Attacks",
            "d20 + Strong up close, or + Sharp from afar. Reach the target's Defense, and roll the weapon's damage.",
            f"A natural 20 {twenty}. One that hits is a critical, and deals no extra damage.",
        ),
        Entry(
            "Shooting into a crowd",
            f"With anyone Close to the target, a hit needs {CROWD_MARGIN} to spare. "
            "A narrower one lands on someone Nearby, at random.",
            "That can be an orc.",
        ),
        Entry(
            "Groups",
            f"Up to {limits.GROUP} lesser foes, all Close, can be struck as one, at their average Defense plus HD. "
            "Every point of damage is a death.",
            f"{hit_dice} Lesser means rabble, or HD no more than half the orc's level.",
        ),
        Entry(
            "Being hit",
            "Take off what the armor stops. After a critical, or a blow stopped whole, a 1 on a d6 costs one piece "
            "a point of quality. With none left, it is scrap.",
        ),
        Entry(
            "Using an idol",
            f"Throw as many d6 as you dare, up to Ego. Any {WORKS_ON} or better makes it work. "
            "A pair is weird, and three or more alike are weirder.",
            "Roll on the table of that name, even on a failure.",
        ),
        Entry(
            "Morale",
            "A foe runs when 2d6 beats its morale. If the GM likes, all foes test when their leader falls, "
            "and when over half are out.",
            source="house",
        ),
        Entry(
            "Down, and rest",
            f"At 0 HP an orc is down. That night it makes a Strong save or dies. A night's sleep heals "
            f"d{HEALING_DIE} + Strong + level, or everything in a safe camp.",
            source="house",
        ),
    )


def _growing(rules: Rules) -> tuple[Entry, ...]:
    ladder = ", ".join(f"{rules.xp_for(level):,} for level {level}" for level in (2, 3, 4))
    war_paths = "once in a life" if rules.war_path_limit == "once" else "once a level"
    return (
        Entry(
            "Levels",
            "A first kill brings level 1, and a name. The rest take XP, by the thousand.",
            f"The totals are {ladder}, and so on.",
        ),
        Entry(
            "XP",
            f"The whole warband earns it, by plunder and by razing: {DEEDS['village']} for a village, "
            f"{DEEDS['settlement']} for a settlement, {DEEDS['castle']} for a castle "
            f"and {DEEDS['wizard_tower']} for a wizard's tower.",
        ),
        Entry(
            "Each level",
            f"+{HP_PER_LEVEL} HP, and {CHOICES_PER_LEVEL} picks, repeats allowed: +{RAISES['hp']} HP, "
            f"+{RAISES['defense']} Defense, +{RAISES['strong']} to an ability, a tool or an idol, "
            "or a single War Path roll.",
            f"That roll comes {war_paths}. Reroll a talent already held.",
        ),
        Entry("Surname", "Whatever the orc did with its first natural 20 on an attack, it is called that ever after."),
    )
