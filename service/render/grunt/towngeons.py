"""A Towngeon in words: its summary, and the parts that its text, Markdown and printed pages share."""

from collections.abc import Iterator

from service.grunt.content.powers import SPELLS
from service.grunt.model.foes import Foe
from service.grunt.model.items import CLOSE
from service.grunt.model.orc import Orc
from service.grunt.towngeon.document import Challenge, KeyedPlace, Loot, Towngeon, WayIn
from service.grunt.towngeon.garrison import MOST_THREAT, weakest
from service.grunt.towngeon.tuning import BANDS
from service.render.markup import Block, Facts, filled
from service.render.words import counted, listed

HOUSE_NOTE = "House content: Grunt prints the combat rules and the XP for the deed, and none of the rest."

_USUAL_SPEED = 40


def summary(town: Towngeon) -> str:
    return f"{town.name}, {what_it_is(town)}: {town.leader.name} has {town.prize}. {odds(town)}"


def what_it_is(town: Towngeon) -> str:
    kind = town.kind.replace("_", " ")
    return f"a {kind} of {len(town.places)} places, worth up to {town.xp.total:,} XP"


def odds(town: Towngeon) -> str:
    chance, raiders = town.odds, town.raiders
    whom = counted(raiders.count, "orc")
    if raiders.posted:
        whom = "this orc" if raiders.count == 1 else f"these {whom}"
    else:
        whom = f"{whom} of level {raiders.level}, as the dice roll them"
    measured = (
        f"{chance.probability:.0%} ({chance.low:.0%} to {chance.high:.0%}, from {counted(chance.trials, 'trial')})"
    )
    return f"The chance of fighting straight through is {measured} for {whom}.{_off_the_band(town)}"


def _off_the_band(town: Towngeon) -> str:
    if not town.difficulty:
        return ""
    low, high = BANDS[town.difficulty]
    if town.threat <= weakest(town.kind) and town.odds.probability < low:
        kind = town.kind.replace("_", " ")
        return f" A {kind} cannot be made {town.difficulty} for so weak a warband and still be a {kind}."
    if town.threat == MOST_THREAT and town.odds.probability > high:
        return f" No garrison is strong enough to be {town.difficulty} for such a warband."
    if town.odds.high < low:
        return f" That is harder than {town.difficulty}: a threat below {town.threat} would ease it."
    if town.odds.low > high:
        return f" That is easier than {town.difficulty}: a threat above {town.threat} would stiffen it."
    if not low <= town.odds.probability <= high:
        return f" It was tuned for {low:.0%} to {high:.0%}, which that many trials can miss by luck."
    return ""


def attempt(it: Challenge | WayIn) -> str:
    return f"{it.text} {it.save.ability.title()} save: {it.success} Fail: {it.failure}"


def loot(entries: tuple[Loot, ...]) -> str:
    def told(entry: Loot) -> str:
        details = filter(None, (entry.where, f"{entry.xp} XP" if entry.xp else None))
        return f"{entry.name} ({', '.join(details)})" + (f": {entry.does}" if entry.does else ".")

    return " ".join(map(told, entries))


def stats(foe: Foe) -> str:
    """All but its HP."""
    attack = f"{foe.attack:+} for {foe.damage}" + (f" at {foe.range} ft" if foe.range > CLOSE else "")
    parts = [f"HD {foe.hd}", f"Def {foe.defense}", attack, f"morale {foe.morale}"]
    if foe.speed != _USUAL_SPEED:
        parts.append(f"speed {foe.speed}")
    if foe.rabble:
        parts.append("rabble")
    if foe.spells:
        parts.append(f"casts {listed(SPELLS[id].name for id in foe.spells)}")
    return ", ".join(parts)


def squads(place: KeyedPlace) -> list[list[Foe]]:
    """Its defenders, namesakes together. They differ only in HP."""
    by_name: dict[str, list[Foe]] = {}
    for each in place.encounter.foes if place.encounter else ():
        by_name.setdefault(each.foe.called, []).append(each.foe)
    return list(by_name.values())


def captive_sheet(orc: Orc) -> str:
    """Enough to play it."""
    abilities = f"Strong +{orc.strong}, Sharp +{orc.sharp}, Ego +{orc.ego}"
    numbers = f"Level {orc.level}, {orc.hp} HP, Def {orc.defense}, {abilities}"
    weapons = [f"{weapon.name} {weapon.damage}" for weapon in orc.weapons]
    armor = [f"{piece.name} (stops {piece.reduction})" for piece in orc.armor]
    others = [each.name for things in (orc.tools, orc.idols, orc.talents) for each in things]
    return f"{numbers}. {', '.join(dict.fromkeys([*weapons, *armor, *others]))}."


def route(town: Towngeon) -> str:
    numbers = {place.id: place.number for place in town.places}
    return " → ".join(str(numbers[id]) for id in town.route)


def blocks(town: Towngeon) -> Iterator[Block]:
    leader, xp = town.leader, town.xp
    yield Facts(town.name, filled(Hook=town.hook, Arrival=town.read_aloud, Twist=town.twist, Route=route(town)))
    yield Facts(leader.name, filled(Looks=leader.looks, Wants=leader.want, Tactic=leader.tactic, Price=leader.price))
    yield Facts("Ways in", [(way.letter, attempt(way)) for way in town.approaches])
    yield Facts("Alarm", [("Cause", town.alarm.trigger), *(("Wave", wave.text) for wave in town.alarm.waves)])
    for place in town.places:
        yield Facts(f"{place.number}. {place.name}", list(_entry(town, place)))
    yield Facts("Complications (d4)", [(str(face), each) for face, each in enumerate(town.complications, 1)])
    takings = f"{xp.deed} for razing it, and {xp.loot} in loot."
    yield Facts("Aftermath", filled(Read=town.aftermath.text, XP=takings, Next=next_raid(town)))
    yield HOUSE_NOTE


def next_raid(town: Towngeon) -> str:
    return f"{town.aftermath.name}: kind {town.aftermath.kind}, seed {town.aftermath.seed}"


def _entry(town: Towngeon, place: KeyedPlace) -> Iterator[tuple[str, str]]:
    yield "Read", place.read_aloud
    if place.defenders:
        yield "Defenders", place.defenders + (f" Orders: {place.orders}" if place.orders else "")
    for squad in squads(place):
        yield "", f"{squad[0].name}: {stats(squad[0])}. HP {', '.join(str(foe.hp) for foe in squad)}."
    for note in place.notes.splitlines():
        yield "GM", note
    for captive in town.captives:
        if captive.place == place.id:
            yield "", captive_sheet(captive.orc)
    yield place.challenge.do.title(), attempt(place.challenge)
    yield "Loot", loot(place.loot)
    yield "Exits", place.directions
