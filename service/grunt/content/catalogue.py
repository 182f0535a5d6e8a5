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
    UNARMED,
)

ARMOR = _by_id(
    Armor("improvised", "Improvised", "set", reduction=1, quality=1, heavy=False, source="grunt"),
    Armor("light", "Light", "set", reduction=2, quality=3, heavy=False, source="grunt"),
    Armor("heavy", "Heavy", "set", reduction=3, quality=5, heavy=True, source="grunt"),
    Armor("shield", "Shield", "shield", reduction=1, quality=1, heavy=False, source="grunt"),
    Armor("helmet", "Helmet", "helmet", reduction=1, quality=1, heavy=False, source="grunt"),
)

TOOLS = _by_id(
    Tool("chain", "20' Chain", "grunt", "Twenty feet of iron links."),
    Tool("net", "Man-Sized Net", "grunt", "Big enough to tangle one human."),
    Tool("shovel", "Shovel", "grunt", "Digs pits, tunnels and graves."),
    Tool("bear_trap", "Bear Trap", "grunt", "Iron jaws that snap shut on a leg."),
    Tool("dragons_dirt", "Dragon's Dirt", "grunt", "A powder that blows up at the touch of a flame."),
)

IDOLS = _by_id(
    Idol("dillo_jerky", "'Dillo Jerky", "grunt", "Gives the target a hide like steel."),
    Idol("shrunken_goblin_head", "Shrunken Goblin Head", "grunt", "Belches poison fumes all around."),
)

ITEMS: dict[str, Item] = {**WEAPONS, **ARMOR, **TOOLS, **IDOLS}
