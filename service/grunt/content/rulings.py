"""How we read Grunt where it is silent or ambiguous. Those that follow Knave say so."""

from service.core.reference import Ruling

_KNAVE = "Knave, of which Grunt reads as a hack, does it this way."

_READINGS = {
    "nameless": ("A level-0 orc has no name unless you give it one.", "A name is earned at level 1."),
    "ability_defense": ("Ability Defense is always bonus + 10, never stored.", "The two rise together."),
    "mohawk": ("The hair printed as Mowawk is shown as Mohawk. Both are accepted.", "It reads as a typo."),
    "open_choices": (
        "Shield or Helmet, Your Choice (any of the five pieces) and another Weapon (any of the six) are rolled "
        "unless pinned, and listed as open choices. Random Idol is one of the two printed idols.",
        "They are the player's to make, yet one call must give a whole orc.",
    ),
    "holding_limits": (
        "Starting gear over a limit is kept and flagged. A change is refused only if it leaves a count both "
        "over its limit and higher than before.",
        "The equipment table can give two weapons to an orc with Strong 1.",
    ),
    "tools": (
        "The chain, net, shovel, bear trap and Dragon's Dirt are tools. In an encounter each has a house effect, and "
        "elsewhere the GM judges it.",
        "No numbers are printed for them.",
    ),
    "crooked_staff": (
        "The staff takes a weapon slot and an idol slot, and is listed under weapons. Its effect is your text, "
        "or else a printed idol's, rolled.",
        "It is a weapon that counts as an idol.",
    ),
    "axe": ("The Axe is the equipment table's Battleaxe.", "The game has no other axe."),
    "first_kill": (
        "Any kill but an ally's opens level 1. XP is no substitute, but XP earned before it is kept.",
        "The game asks for a kill, and for XP only after that.",
    ),
    "xp_curve": ("Level L needs 1000 × (L − 1) XP in total. One call is one level.", _KNAVE),
    "shared_xp": (
        "Every member gets the whole award. For stolen wealth, send a risk or a number.",
        "XP belongs to the warband, and wealth has no printed rate.",
    ),
    "surname": (
        "The first natural 20 on an attack's kept die gives the surname, hit or miss, at any level.",
        "The game ties it to the roll and not to the result.",
    ),
    "level_gains": (
        "Level 1 gives HP and choices like any other. HP gains raise current and maximum, but an orc who is down "
        "stays down. Choices apply in order.",
        "Reaching level 1 is levelling up, and order lets +1 Ego make room for an idol.",
    ),
    "war_path_limit": (
        "One War Path roll per level, on any path. A talent already held is rerolled, and counts once if listed "
        "twice; a finished table is refused.",
        "The limit sits in the list of one level's choices, and the paths are offered at every level.",
    ),
    "breaker": (
        "Breaker helps Strong saves whose task is lift, bend or break.",
        "A save is the only such roll.",
    ),
    "terror": (
        "A foe flees if 2d6 exceeds its morale, 7 by default.",
        f"No morale rule is printed. {_KNAVE}",
    ),
    "exploding_damage": (
        "Each 6 on a d6 adds a die, which can explode too. Other dice never explode.",
        "The talent names sixes, and the printed weapons that can show one use d6s.",
    ),
    "arsenal": (
        "+1 for each weapon carried, the one used included, up to Strong; once per damage roll.",
        "The game uses holding for carrying, and limits it by Strong.",
    ),
    "retaliation": (
        "It applies hit or miss, even when the blow drops the orc. If it kills, that is a kill.",
        "Being attacked sets it off, not being hurt.",
    ),
    "unkillable": (
        "Whenever HP would fall from above 0 to 0, a Strong save leaves 1, however large the blow.",
        "No limit on its use is printed.",
    ),
    "knockback": (
        "A Short distance is 10 ft, reported on every attack that lands.",
        "Short is never defined.",
    ),
    "reroll_ones": (
        "Once per die, and the new face stands. Explosion dice reroll too, and a rerolled 6 explodes.",
        "They are all damage dice, and one reroll is the plainest reading.",
    ),
    "surprise": ("Surprised orcs act second for the whole fight.", "The game gives one order of play."),
    "attack_roll": (
        "A tie hits. A natural 20 or 1 is not automatic. Damage adds no ability bonus. Melee reaches 5 ft.",
        "The game compares totals and prints no exception.",
    ),
    "advantage": (
        "The better or worse of 2d20: high is better on attacks, low on saves. They cancel and do not stack.",
        f"They are named and never defined. {_KNAVE}",
    ),
    "range_bands": ("Close is within 5 ft, and Nearby within 60 ft.", "The terms are The Black Hack's."),
    "strays": (
        "With anyone standing Close to the target, a shot that beats Defense by 0 to 2 hits one of close + nearby, "
        "picked evenly, allies included, with no second roll. Those at 0 HP neither cause nor take a stray.",
        "The game sends it to a random Nearby target, and whoever is Close is also Nearby.",
    ),
    "cleave": (
        "After killing an enemy, an axe deals a fresh die to the first standing enemy of close + nearby, and "
        "again if that kills. Exploding Damage and Reroll Ones apply; Arsenal does not.",
        "Every kill sets it off, and it is one die, not a damage roll.",
    ),
    "groups": (
        "A group is 1 to 10 Close enemies, each rabble or with 2 × HD at most the orc's level. It is hit on mean "
        "Defense + mean HD, unrounded. A foe with no HD joins as if it had 1 for every 4 HP. Nothing strays.",
        "An orc has no HD, so its level stands in; and a total would make ten guards untouchable.",
    ),
    "group_kills": (
        "Damage kills in list order and the excess is lost. If any survive, an axe adds its die once. If none do, "
        "it cleaves on into those Nearby.",
        "The group is a single target, so it sets the axe off a single time.",
    ),
    "foes": (
        "A foe attacks with d20 + attack, its HD by default. Its HP is 4 × HD by default, at least 1. It dies at "
        "0. Armor never raises an orc's Defense.",
        f"No foe is printed. {_KNAVE}",
    ),
    "armor": (
        "Pieces add up and damage stops at 0. A second set, shield or helmet is refused.",
        "Each piece is said to reduce damage.",
    ),
    "armor_penalties": (
        "A helmet hinders Sharp saves and ranged attacks. A shield gives nothing beside a two-handed weapon.",
        "Both of those rolls use Sharp, and the shield needs a hand.",
    ),
    "wear": (
        "A critical is a natural 20 that hits, and adds no damage. Wear is one roll, after reduction, and only if "
        "there was damage and armor protecting the orc. It falls on the piece you name, else the one of highest "
        "quality. A broken piece stays on the sheet with no reduction and no penalty.",
        "The game neither defines a critical nor says which piece suffers.",
    ),
    "saves": ("A save must roll strictly under Ability Defense, with nothing added.", "The game says under."),
    "idols": (
        "Any 4 or more succeeds. Weirdness is the largest matching set minus one, on failures too. An encounter "
        "rolls it on a house table, and elsewhere it is the GM's. Idols are not used up.",
        "The player may use any die, and doubles are not tied to success.",
    ),
    "down": (
        "HP stops at 0 and the orc is down: it cannot attack, use an idol, force morale or retaliate. Reported "
        "damage is never capped at HP, for a GM who has a use for overkill.",
        "No rule for 0 HP is printed.",
    ),
}

_ADDITIONS = {
    "house_weapons": (
        "Sword 2d6; maul 3d6, two hands; dagger 1d6; orcbow 2d6, two hands, 120 ft; unarmed 1d3, taking no slot. "
        "The war flail, greataxe, javelin and crossbow are never rolled. A weapon's trick is for the GM to judge.",
        "The game names the first four and prints no stats, and its author wanted a shortlist.",
    ),
    "house_names": (
        "A rolled name is three d12s on the name tables.",
        "The game says to roll and has no table.",
    ),
    "house_surnames": (
        "Unless you give one, a surname joins who was attacked to how it went: Guardsplitter, Knightscarer.",
        "The game says to record the deed, and one call must give a whole orc.",
    ),
    "house_choices": (
        "Level-up choices that you do not make are a d8 on the choices table, rerolled until legal. A rolled tool "
        "is a d5 on the tools, and a rolled idol a d2 on the idols.",
        "The game leaves these to the player and prints no such dice.",
    ),
    "house_rest": (
        "In a night's rest, an orc who is down makes a Strong save or dies. The living regain d8 + Strong + level "
        "HP, or all of it in a safe camp.",
        "No healing or death is printed. Knave heals a d8 and a bonus each night, and all in a haven.",
    ),
    "house_modifier": (
        "A modifier is added to an attack roll, or to what a save must roll under, so a plus always helps.",
        "The game prints none, and a GM needs a way to say that something is hard.",
    ),
    "house_paths": (
        "The Sneak and The Dark have eight house talents each, rolled only when you name that path.",
        "Both tables are placeholders in the game.",
    ),
    "house_foes": (
        "Eight foes, from peasant to wizard. By default a foe deals 1d6, reaches 5 ft and moves 40 ft. The priest "
        "and the wizard have spells.",
        "The game prints none.",
    ),
    "house_towngeons": (
        "Every place, person, garrison and save of a Towngeon is ours. Razing one gives the printed XP; its prize "
        "gives as much again, and other loot a tenth to a half of that.",
        "The game wishes for a sample Towngeon, prints none, and puts no rate on stolen wealth.",
    ),
    "house_grid": (
        "An encounter is on 5 ft squares, and a diagonal step is one step. Nobody blocks the way, but no two stand on "
        "one square. An axe cleaves into the weakest foe Nearby. A group is lesser foes, each Close to another.",
        "The game gives speeds and ranges, and no map.",
    ),
    "house_gear": (
        "In an encounter, tools, idols and spells have the effects in the tables. A tool or a spell works once in a "
        "fight, and is kept. Against one, a foe saves on a d20 under 10 + HD.",
        "The game says what its gear is, and not what it does in numbers.",
    ),
    "house_morale": (
        "If an encounter asks for morale, the foes test it when their leader falls and when over half are out. One "
        "that flees stays fled. Terror reaches 60 ft.",
        "The game lets an orc force a morale save, and says of no other.",
    ),
    "house_tactics": (
        "An orc does what promises to take the most damage a round from the enemy: a blow, a group attack or its gear. "
        "A foe attacks the nearest orc, or casts a spell that promises more.",
        "The game prints no tactics.",
    ),
}

RULINGS = (
    *(Ruling(id, "grunt", *words) for id, words in _READINGS.items()),
    *(Ruling(id, "grunt", *words, source="house") for id, words in _ADDITIONS.items()),
)
