"""Who is in charge of a wizard tower."""

from service.grunt.towngeon.tables.entries import Character

CHARACTERS = (
    Character(
        "A beard, with somebody at the back of it.",
        "To find what is nesting in there.",
        "An orc goes in after it (Strong save).",
    ),
    Character(
        "Casts two shadows, which are not speaking to each other.",
        "Peace at home.",
        "The orcs take one of the shadows away with them.",
    ),
    Character(
        "Immaculate, icy, and marking the orcs out of ten.",
        "To be surprised, just once.",
        "Something that {he} did not see coming. The GM is the judge.",
    ),
    Character(
        "Is mainly a voice, and a pair of slippers.",
        "{his} body back. It went out for milk.",
        "The orcs promise to look for it, and take a description.",
    ),
    Character("Mostly hat.", "To be cited.", "The orcs swear to wreck a rival's tower next, and to say who sent them."),
    Character(
        "Floats an inch off the floor, to save on shoes.",
        "To finish one sum, begun in {his} youth.",
        "Five minutes' complete silence. The players must keep it too.",
    ),
    Character(
        "Four hundred years old, and looks like a nineteen-year-old with a secret.",
        "Never to see a birthday cake again.",
        "Nobody breaks the small hourglass round {his} neck.",
    ),
    Character(
        "Has had no eyebrows since the spring, and a wild, happy look.",
        "A bigger bang.",
        "To be allowed to blow up the tower personally.",
    ),
    Character(
        "Slightly out of step with time, and answers just before being asked.",
        "To catch up.",
        "{he} has already surrendered, and is cross that the orcs are still fighting. They need only say that they accept.",
    ),
    Character(
        "Three owls in a robe. Nobody has liked to say.",
        "To go on getting away with it.",
        "The orcs' silence, and a mouse each.",
    ),
    Character(
        "Grand, silvery, and cannot remember why {he} came into the room.",
        "{his} spectacles, which are on {his} head.",
        "Being told where they are.",
    ),
    Character(
        "Has not spoken to anyone for years, and it is all coming out now.",
        "Somebody to explain the plan to.",
        "An orc asks two intelligent questions (Sharp save).",
    ),
    Character(
        "Half turned to gold, from the left, by a small slip.",
        "To be able to scratch.",
        "Somebody sees to the itch, with a chisel.",
    ),
    Character(
        "Wears a cardigan over the robes, and is not angry, only disappointed.",
        "An apprentice who lasts.",
        "One orc signs on for evening classes.",
    ),
    Character(
        "Is a head in a bowl, carried by a body that is new to the work.",
        "To be put down somewhere level.",
        "A cushion, and a view.",
    ),
    Character(
        "Speaks in footnotes, from somewhere near the floor.",
        "To get to the end of the main sentence.",
        "Nobody interrupts for one minute by the clock.",
    ),
    Character(
        "Has a small thundercloud overhead, which shows what {he} really thinks.",
        "To win one hand of cards.",
        "The orcs play, and do not look up.",
    ),
    Character(
        "Was trying to become a dragon, and has got as far as the breath and the greed.",
        "Something to lie on.",
        "Three pieces of loot, in a heap.",
    ),
    Character(
        "Is upside down, on the ceiling, and maintains that it is everyone else.",
        "To be agreed with.",
        "One orc stands on its head and apologises (Strong save).",
    ),
    Character(
        "Does card tricks, and is hurt that people prefer the real magic.",
        "For somebody to pick a card.",
        "It was that card, whatever it was.",
    ),
    Character(
        "Sold {his} soul to three different buyers, who are all due on Friday.",
        "A forwarding address that nobody would dare to visit.",
        "The back of the orcs' cave, for a fortnight.",
    ),
    Character(
        "Turns into a sheep when contradicted, and back when it has blown over.",
        "To be right.",
        "The orcs were never here, and {he} won.",
    ),
)
