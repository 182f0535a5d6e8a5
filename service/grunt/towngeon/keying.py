"""The entries of the key: each place, the ways in, and the alarm."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from service.grunt.towngeon.document import (
    Alarm,
    CalledSave,
    Captive,
    Challenge,
    Joining,
    KeyedPlace,
    PostedFoe,
    Wave,
    WayIn,
)
from service.grunt.towngeon.garrison import Garrison
from service.grunt.towngeon.hidden import gossip, hidden_notes
from service.grunt.towngeon.loot import stock_loot
from service.grunt.towngeon.plan import LETTERS, Place, Plan
from service.grunt.towngeon.posts import walk_from
from service.grunt.towngeon.story import Story
from service.grunt.towngeon.tables import alarms, names
from service.grunt.towngeon.tables.entries import Feat
from service.grunt.towngeon.tables.places import table_of
from service.grunt.towngeon.tables.tactics import ORDERS
from service.grunt.towngeon.tables.ways import APPROACHES, MOAT
from service.grunt.towngeon.teller import Teller, capital

_STAIRS = {"stairs_up": "stairs up", "stairs_down": "stairs down"}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def keyed_places(story: Story, garrison: Garrison, threat: int, captives: Sequence[Captive]) -> Iterator[KeyedPlace]:
    plan, loot = story.plan, stock_loot(story)
    hidden, known = hidden_notes(story, captives), gossip(story, captives)
    men, women = story.teller.deal("men", names.MEN.split()), story.teller.deal("women", names.WOMEN.split())
    orders = list(ORDERS)
    for place in plan.places:
        id, table = place.id, table_of(plan.kind, place.id)
        teller = story.teller_in(id).knowing(man=next(men), woman=next(women))
        scene = teller.roll(f"{id} scene", table.scenes)
        local = " ".join(filter(None, (teller.fill(f"{scene.who} {scene.note}"), known.get(id))))
        encounter = garrison.encounter(id, threat) if id in (*story.fights, *story.reserves) else None
        order = None
        if encounter and id != plan.prize:
            order = teller.roll(f"{id} orders", orders)
            orders.remove(order)
        yield KeyedPlace(
            id=id,
            number=place.number,
            name=teller.roll(f"{id} name", names.PLACES[id].split("|")),
            area=place.area,
            read_aloud=f"{teller.tell(f'{id} sight', table.sights)} {teller.fill(scene.read_aloud)}",
            notes="\n".join([local, *hidden[id]]),
            exits=tuple(exit.to for exit in place.exits),
            directions=_directions(plan, place),
            challenge=_challenge(teller, teller.roll(f"{id} feat", table.feats)),
            loot=tuple(loot[id]),
            defenders=f"{capital(_headcount(encounter.foes))}." if encounter else None,
            orders=teller.fill(order) if order else None,
            encounter=encounter,
        )


def ways_in(story: Story) -> Iterator[WayIn]:
    for letter, approach in zip(LETTERS, story.plan.approaches, strict=False):
        place = story.plan.place(approach.place)
        teller = story.teller_in(place.id).knowing(side=approach.side, place=story.mention(place.id).words)
        way = teller.roll(f"approach {letter}", APPROACHES[approach.type])
        wet = story.plan.shape == "moat" and approach.type == "wall"
        yield WayIn(
            letter=letter,
            place=place.id,
            text=teller.fill(f"{way.text} {MOAT}" if wet else way.text),
            save=CalledSave(way.ability, way.task),
            success=teller.fill(way.success),
            failure=teller.fill(way.failure),
            start=approach.squares[0],
        )


def alarm(story: Story, garrison: Garrison, threat: int) -> Alarm:
    """The first reserves make for the leader, and the second for the fight before."""
    signal, teller = story.signal, story.teller
    first, second = islice(teller.deal("triggers", alarms.TRIGGERS), 2)
    sounds = f"{capital(signal.name)} {story.at(signal.place)} raises it"
    trigger = f"{sounds} when {first}, when {second}, or when the key says so. {signal.silenced}"
    waves = []
    manners = teller.deal("arrivals", alarms.ARRIVALS)
    for origin, place, manner in zip(story.reserves, reversed(story.fights), manners, strict=False):
        foes = garrison.arriving(origin, place, threat)
        rounds = 2 + walk_from(story.plan, origin).index(place) // 3
        who = f"{_headcount(foes)} from {story.mention(origin).words}"
        text = f"After {rounds} rounds, to {story.mention(place).words}: {who}, {manner}."
        waves.append(Wave(origin=origin, place=place, rounds=rounds, text=text, action=Joining("join", foes)))
    return Alarm(signal.place, trigger, tuple(sorted(waves, key=lambda wave: wave.rounds)))


def _challenge(teller: Teller, feat: Feat) -> Challenge:
    text, success, failure = map(teller.fill, (feat.text, feat.success, feat.failure))
    return Challenge(feat.do, text, CalledSave(feat.ability, feat.task), success, failure)


def _directions(plan: Plan, place: Place) -> str:
    numbers = defaultdict(list)
    for exit in place.exits:
        way = _STAIRS.get(exit.by) or (exit.side if exit.by == "path" else f"{exit.side} {exit.by}")
        numbers[way].append(plan.place(exit.to).number)
    return capital("; ".join(f"{way} to {', '.join(map(str, sorted(to)))}" for way, to in numbers.items())) + "."


def _headcount(foes: Sequence[PostedFoe]) -> str:
    """As in: Reeve Pell, two Farmhands and an Archer."""
    leaders = [each.foe.called for each in foes if each.foe.leader]
    troops = Counter(each.foe.called for each in foes if not each.foe.leader)
    *others, last = leaders + [_some(name, count) for name, count in troops.items()]
    return f"{', '.join(others)} and {last}" if others else last


def _some(name: str, count: int) -> str:
    if count == 1:
        return f"an {name}" if name[0] in "AEIOU" else f"a {name}"
    return f"{_NUMBERS[count - 2]} {_plural(name)}"


def _plural(name: str) -> str:
    if name.endswith("man"):
        return name.removesuffix("man") + "men"
    return f"{name}es" if name.endswith("Hero") else f"{name}s"
