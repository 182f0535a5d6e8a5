"""What can be carried off. The game puts no rate on stolen wealth, so ours goes by the deed."""

from itertools import islice

from service.grunt.content.catalogue import ARMOR, IDOLS, ITEMS, TOOLS, WEAPONS
from service.grunt.content.powers import effects_of
from service.grunt.content.rewards import DEEDS
from service.grunt.model.items import Armor, Item, Weapon
from service.grunt.towngeon.document import Loot
from service.grunt.towngeon.story import Story
from service.grunt.towngeon.tables.entries import Gear
from service.grunt.towngeon.tables.places import table_of
from service.grunt.towngeon.tables.traps import CACHES
from service.grunt.towngeon.teller import capital

_GEAR_IN_A_TOWN = 4
_GEAR: dict[Gear, list[str]] = {
    "weapon": [id for id, weapon in WEAPONS.items() if not weapon.fists and not weapon.idol],
    "armor": [id for id in ARMOR if id != "improvised"],
    "tool": list(TOOLS),
    "idol": list(IDOLS),
}


def stock_loot(story: Story) -> dict[str, list[Loot]]:
    """By place. The prize is worth the deed again, a cache half of it, and the rest a tenth or two each."""
    plan, teller, deed = story.plan, story.teller, DEEDS[story.plan.kind]
    loot: dict[str, list[Loot]] = {place.id: [] for place in plan.places}
    loot[plan.prize].append(Loot(capital(story.prize), deed, where="the prize"))
    for id, found in loot.items():
        things = teller.deal(f"{id} loot", table_of(plan.kind, id).loot)
        for name in islice(things, 2 if id in story.reserves else 1):  # a fight off the route should pay
            found.append(Loot(name, deed // 10 * (1 + story.dice.pick(f"{id} worth", 2))))
    caches = teller.deal("cache", CACHES)
    for secret in plan.secrets:
        if secret.type == "cache":
            loot[secret.place].append(Loot(teller.fill(next(caches)), deed // 2, where="in the cache"))
    decks = {gear: teller.deal(gear, ids) for gear, ids in _GEAR.items()}
    stores = [(id, *store) for id in loot if (store := table_of(plan.kind, id).gear)]
    for id, gear, where in islice(teller.deal("stores", stores), _GEAR_IN_A_TOWN):
        item = ITEMS[next(decks[gear])]
        name = f"{item.name} Armor" if item.id in ("light", "heavy") else item.name
        loot[id].append(Loot(name, 0, take=item.id, does=_numbers(item), where=where))
    return loot


def _numbers(item: Item) -> str | None:
    if isinstance(item, Weapon):
        traits = {"two hands": item.hands == 2, f"{item.range} ft": item.ranged, "cleaves": item.cleave}
        return ", ".join([f"{item.damage} damage", *(words for words, has in traits.items() if has)]) + "."
    if isinstance(item, Armor):
        traits = {"halves speed": item.heavy, "hinders Sharp": item.slot == "helmet"}
        stats = f"Stops {item.reduction}, quality {item.quality}"
        return ", ".join([stats, *(words for words, has in traits.items() if has)]) + "."
    return " ".join(effect.in_words for effect in effects_of(item)) or item.description
