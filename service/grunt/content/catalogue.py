"""The items of the game, with house stats where it prints none."""

from service.core.reference import Source
from service.grunt.model.items import CLOSE, UNARMED, AnyItem, Armor, Idol, Item, Tool, Weapon


def _by_id(*items: AnyItem) -> dict[str, AnyItem]:
    return {item.id: item for item in items}


def _weapon(
    id: str,
    damage: str,
    source: Source,
    description: str,
    *,
    hands: int = 1,
    range: int = CLOSE,
    cleave: bool = False,
    idol: bool = False,
) -> Weapon:
    return Weapon(id, id.replace("_", " ").title(), damage, hands, range, cleave, idol, source, description)


WEAPONS = _by_id(
    _weapon("sword", "2d6", "house", "Twist a foe's weapon from its hand instead of hurting it."),
    _weapon("battleaxe", "2d6", "grunt", "A kill carries one damage die into a Nearby enemy.", cleave=True),
    _weapon("maul", "3d6", "house", "Caves in a door, a cart or a shield with one blow.", hands=2),
    _weapon("dagger", "1d6", "house", "Stays hidden through any search."),
    _weapon("orcbow", "2d6", "house", "Its arrows can pin a cloak or carry a rope.", hands=2, range=120),
    _weapon("crooked_staff", "1d3", "grunt", "Serves as an idol as well as a weapon.", idol=True),
    _weapon("war_flail", "3d4", "house", "Wraps around a shield, or an ankle."),
    _weapon("greataxe", "1d10", "house", "A kill carries its one great die into a Nearby enemy.", hands=2, cleave=True),
    _weapon("javelin", "1d8", "house", "Thrown with one hand, from behind a shield.", range=30),
    _weapon("crossbow", "2d8", "house", "Stolen, short in reach, and able to punch through a door.", hands=2, range=40),
    UNARMED,
)

ARMOR = _by_id(
    Armor("improvised", "Improvised", "set", reduction=1, quality=1, heavy=False, source="grunt"),
    Armor("light", "Light", "set", reduction=2, quality=3, heavy=False, source="grunt"),
    Armor("heavy", "Heavy", "set", reduction=3, quality=5, heavy=True, source="grunt"),
    Armor("shield", "Shield", "shield", reduction=1, quality=1, heavy=False, source="grunt"),
    Armor("helmet", "Helmet", "helmet", reduction=1, quality=1, heavy=False, source="grunt"),
)

PRINTED_TOOLS = (
    Tool("chain", "20' Chain", "grunt", "Twenty feet of iron links."),
    Tool("net", "Man-Sized Net", "grunt", "Big enough to tangle one human."),
    Tool("shovel", "Shovel", "grunt", "Digs pits, tunnels and graves."),
    Tool("bear_trap", "Bear Trap", "grunt", "Iron jaws that snap shut on a leg."),
    Tool("dragons_dirt", "Dragon's Dirt", "grunt", "A powder that blows up at the touch of a flame."),
)
TOOLS = _by_id(
    *PRINTED_TOOLS,
    Tool("caltrops", "Caltrops", "house", "A sack of spikes that always land point up."),
    Tool("fire_pot", "Fire Pot", "house", "A jug of pitch with a lit rag in its neck."),
    Tool("smoke_pot", "Smoke Pot", "house", "Wet dung on hot coals. Orcs see through it well enough."),
    Tool("grog", "Skin of Grog", "house", "Would wake the dead, and does wake the nearly dead."),
    Tool("war_drum", "War Drum", "house", "Nobody asks whose hide it is."),
)

PRINTED_IDOLS = (
    Idol("dillo_jerky", "'Dillo Jerky", "grunt", "Gives the target a hide like steel."),
    Idol("shrunken_goblin_head", "Shrunken Goblin Head", "grunt", "Belches poison fumes all around."),
)
IDOLS = _by_id(
    *PRINTED_IDOLS,
    Idol("boar_heart", "Boar Heart", "house", "Fills the target with a red rage."),
    Idol("screaming_skull", "Screaming Skull", "house", "Shrieks until the target wants to run."),
    Idol("leech_jar", "Leech Jar", "house", "Draws the target's blood into the user's veins."),
    Idol("troll_knuckle", "Troll Knuckle", "house", "Knits flesh at a touch."),
    Idol("hangmans_knot", "Hangman's Knot", "house", "An unseen rope hauls the target onto its toes."),
    Idol("crows_eye", "Crow's Eye", "house", "A flock of shadows goes for the enemy's eyes."),
    Idol("thunder_egg", "Thunder Egg", "house", "A bolt hurls the target away."),
    Idol("witchs_ember", "Witch's Ember", "house", "Green fire springs from the ground."),
)

ITEMS: dict[str, Item] = {**WEAPONS, **ARMOR, **TOOLS, **IDOLS}
