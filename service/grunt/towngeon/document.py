"""A Towngeon, as the caller gets it."""

from typing import Annotated, Literal

from msgspec import Struct

from service.grunt.encounter.grid import Area, Square
from service.grunt.encounter.trials import Estimate
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules
from service.grunt.model.talents import Ability, Task
from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Mischief

Difficulty = Literal["easy", "fair", "deadly"]
PlaceId = Annotated[str, "The id of the place."]


class CalledSave(Struct, frozen=True):
    """A body for `/save` that lacks only `orc`."""

    ability: Annotated[Ability, "The ability tested."]
    task: Annotated[Task, "What the orc is trying, which some talents help."]


class PostedFoe(Struct, frozen=True):
    """A foe, and where it stands."""

    foe: Annotated[Foe, "Its stats."]
    at: Annotated[Square, "Its square on the map, as `[column, row]`."]


class ReadyEncounter(Struct, frozen=True, omit_defaults=True):
    """A body for `/encounter` that lacks only `orcs`."""

    foes: Annotated[tuple[PostedFoe, ...], "The defenders."]
    start: Annotated[Square, "Where the orcs form up, by the plainest way in."]
    area: Annotated[Area, "The place's squares."]
    furniture: Annotated[tuple[Square, ...], "Those that the map draws something on."]
    morale: Annotated[bool, "True: defenders may run."]
    rules: Annotated[Rules | None, "The request's house rules, if it changed any."] = None


class Challenge(Struct, frozen=True):
    """Something to break, burn or sneak past. One orc makes the save."""

    do: Annotated[Mischief, "Which of those it is."]
    text: Annotated[str, "What an orc can try."]
    save: Annotated[CalledSave, "Its save."]
    success: Annotated[str, "What comes of making it."]
    failure: Annotated[str, "What failing costs."]


class Loot(Struct, frozen=True, omit_defaults=True):
    """Something to carry off."""

    name: Annotated[str, "What it is."]
    xp: Annotated[int, "Its worth, for `/xp`. Gear is its own reward, and gives 0."]
    take: Annotated[str | None, "For gear: its id, to put in `/gear`'s `take`."] = None
    does: Annotated[str | None, "For gear: its numbers, in words."] = None
    where: Annotated[str | None, "Where it lies, if that matters."] = None


class KeyedPlace(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A place on the map. Its `id`, `number`, `name`, `area` and `exits` depend only on the seed and the kind."""

    id: Annotated[str, "Its type, such as `mill`. No town has two of a type."]
    number: Annotated[int, "Its number on the GM's map. The text gives it in brackets."]
    name: Annotated[str, "What the locals call it."]
    area: Annotated[Area, "Its squares, as `[left, top, right, bottom]`, edges included."]
    read_aloud: Annotated[str, "For the players. It holds no secret, and leaves the defenders to `defenders`."]
    notes: Annotated[str, "For the GM: a paragraph to a line."]
    exits: Annotated[tuple[str, ...], "The ids of the places that it leads to, secret ways aside."]
    directions: Annotated[str, "Those exits in words, by the places' numbers."]
    challenge: Annotated[Challenge, "Something to break, burn or sneak past."]
    loot: Annotated[tuple[Loot, ...], "What can be carried off."]
    defenders: Annotated[str | None, "Who defends it, in words that can be read aloud."] = None
    orders: Annotated[str | None, "What they have been told to do. The GM's to play: `auto` does not."] = None
    encounter: Annotated[ReadyEncounter | None, "The fight, if it is defended."] = None


class WayIn(Struct, frozen=True, kw_only=True):
    """An approach. One orc makes the save for all."""

    letter: Annotated[str, "Its letter on the GM's map."]
    place: Annotated[str, "The id of the place that it leads to."]
    text: Annotated[str, "How it goes."]
    save: Annotated[CalledSave, "Its save."]
    success: Annotated[str, "What comes of making it."]
    failure: Annotated[str, "What failing costs. Where the defenders act first, send `surprised` to `/encounter`."]
    start: Annotated[Square, "Where the orcs come in, to use as the `start` of that place's `encounter`."]


class Leader(Struct, frozen=True, kw_only=True):
    """Who is in charge. The stats are those of the first foe of that place's `encounter`."""

    name: Annotated[str, "With a title."]
    place: PlaceId
    looks: Annotated[str, "How to play the leader."]
    want: Annotated[str, "What the leader wants."]
    tactic: Annotated[str, "How the leader fights. The GM's to play: `auto` does not."]
    price: Annotated[str, "The price of surrender."]


class Joining(Struct, frozen=True):
    """An action for `/encounter/act`."""

    do: Annotated[Literal["join"], "Always `join`."]
    foes: Annotated[tuple[PostedFoe, ...], "Who arrives."]


class Wave(Struct, frozen=True, kw_only=True):
    """Defenders who leave their own place to answer the alarm. If they are already beaten, nobody comes."""

    origin: Annotated[str, "The id of the place that they leave empty."]
    place: Annotated[str, "The id of the place where they arrive."]
    rounds: Annotated[int, "How long after the alarm."]
    text: Annotated[str, "All that in words."]
    action: Annotated[Joining, "Adds them to the encounter of `place`."]


class Alarm(Struct, frozen=True):
    """What raises the alarm, and who then comes."""

    place: Annotated[str, "The id of the place where it sounds."]
    trigger: Annotated[str, "What raises it, and how to prevent that."]
    waves: Annotated[tuple[Wave, ...], "Who comes, in order."]


class Captive(Struct, frozen=True):
    """An orc who can replace a dead one."""

    place: PlaceId
    text: Annotated[str, "Who it is, and how it is kept."]
    orc: Annotated[Orc, "Its sheet, at the warband's level and XP. Its gear is close by."]
    link: Annotated[str, "A GET of `/orc` that rolls it again."]


class Aftermath(Struct, frozen=True):
    """What follows, and the raid that it leads to."""

    text: Annotated[str, "To read aloud at the end."]
    name: Annotated[str, "The next Towngeon's name."]
    kind: Annotated[Kind, "Its kind."]
    seed: Annotated[str, "Its seed."]


class Takings(Struct, frozen=True):
    """The XP to be had."""

    deed: Annotated[int, "For razing it, as the game prints."]
    loot: Annotated[int, "For all the loot."]
    total: Annotated[int, "Both together."]


class RaidOdds(Estimate, frozen=True):
    """The chance of winning the route's fights in a row on `auto`, with wounds carried and no rest, alarm or tricks.

    It is measured on trials that took no part in the tuning, and comes with its 95% Wilson interval.
    """

    trials: Annotated[int, "The raids played."]


class Raiding(Struct, frozen=True):
    """Whom the odds are for."""

    count: Annotated[int, "How many orcs."]
    level: Annotated[int, "Their level, or their mean level, rounded."]
    posted: Annotated[bool, "True for the `orcs` that were sent; false for an average over rolled warbands."]


class Towngeon(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A human place to raid, keyed like a dungeon."""

    name: Annotated[str, "Its name."]
    kind: Annotated[Kind, "What kind of place it is."]
    seed: Annotated[str, "With `kind`, it fixes the map and the places."]
    source: Annotated[Literal["house"], "Always `house`: the game prints only the XP for the deed."]
    difficulty: Annotated[Difficulty | None, "What it was tuned for. Absent if `threat` was sent."] = None
    threat: Annotated[int, "The strength of its garrison. Send it as `threat` to get this garrison again."]
    raiders: Annotated[Raiding, "Whom the odds are for."]
    hook: Annotated[str, "Why raid it, to read aloud."]
    read_aloud: Annotated[str, "The first sight of it."]
    prize: Annotated[str, "What the orcs came for. It is in the last place of `route`."]
    twist: Annotated[str, "What the orcs do not know. One place's `notes` hold a clue."]
    size: Annotated[tuple[int, int], "The map's `[columns, rows]`."]
    approaches: Annotated[tuple[WayIn, ...], "Ways in. The first leads to the start of `route`."]
    places: Annotated[tuple[KeyedPlace, ...], "The key, in the order of the map's numbers."]
    leader: Annotated[Leader, "Who is in charge."]
    alarm: Annotated[Alarm, "What raises the alarm, and who then comes."]
    route: Annotated[tuple[str, ...], "The ids of the places on the plainest way to the prize."]
    complications: Annotated[tuple[str, ...], "Four, to roll a d4 on when the orcs dawdle or the key says so."]
    captives: Annotated[tuple[Captive, ...], "Orcs who can replace the dead."]
    aftermath: Annotated[Aftermath, "What follows."]
    xp: Annotated[Takings, "The XP to be had."]
    odds: Annotated[RaidOdds, "The raiders' chance along the route."]
