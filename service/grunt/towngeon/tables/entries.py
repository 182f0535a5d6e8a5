"""The shapes of the tables' lines.

A table holds up to 100 lines. A line may hold slots in braces. It is rolled only where each of them can be filled,
so a line that names `{mill}` never turns up in a town without one, nor in the mill itself.

| Slot | Filled with |
|---|---|
| `{mill}`, or any type of place | "the mill (4)" |
| `{start}`, `{seat}` | The first place of the route, and the last, where the leader is |
| `{post}` | The nearest other defended place, the seat aside |
| `{here}` | "here", in a defended place only |
| `{aside}` | An undefended place off the route |
| `{town}`, `{prize}` | The town's name, and what the orcs came for |
| `{leader}`, `{he}`, `{him}`, `{his}` | The leader |
| `{water}` | "river", "sea" or "marsh" |
| `{bell}`, or any signal of `alarms.py` | "the bell", only where that is what raises the alarm |
| `{hurt}`, `{hurt2}`, `{hurt3}` | Damage dice that suit the raiders' level; twice and three times as many |
| `{cover}` | What the place's defenders can get behind |
| `{man}`, `{woman}` | A name, in a scene's `who` |

A slot in capitals is filled in capitals. A place's lines name only the furniture that `layout.places` promises for it.
What is read aloud holds no secret, and says nothing of defenders, whose number depends on the raiders.
"""

from typing import Literal, NamedTuple

from service.grunt.model.talents import Ability, Task

Mischief = Literal["break", "burn", "sneak"]
Gear = Literal["weapon", "armor", "tool", "idol"]


class Scene(NamedTuple):
    """Somebody who does not fight, and what they are up to."""

    read_aloud: str
    who: str
    note: str  # goes on from `who`


class Feat(NamedTuple):
    do: Mischief
    ability: Ability
    task: Task
    text: str
    success: str
    failure: str


class PlaceTable(NamedTuple):
    called: str
    cover: str  # what its defenders can get behind
    sights: tuple[str, ...]  # read aloud before a scene, so each must suit them all
    scenes: tuple[Scene, ...]
    feats: tuple[Feat, ...]
    loot: tuple[str, ...]
    gear: tuple[Gear, str] | None = None  # what can be had here, and where it lies
    cell: str | None = None  # how a captive is kept here


class Hook(NamedTuple):
    prize: str  # one thing, since other lines say "{prize} is"
    text: str


class Twist(NamedTuple):
    text: str
    clue_at: str  # the slot of the place where the orcs can find it out
    clue: str


class Character(NamedTuple):
    """A leader."""

    looks: str
    want: str
    price: str


class Way(NamedTuple):
    """An approach. `{side}` is where it comes from, and `{place}` where it leads."""

    ability: Ability
    task: Task
    text: str
    failure: str
    success: str = "The orcs are in, unnoticed."


def smash(text: str, success: str, failure: str) -> Feat:
    return Feat("break", "strong", "break", text, success, failure)


def heave(text: str, success: str, failure: str) -> Feat:
    return Feat("break", "strong", "lift", text, success, failure)


def unhex(text: str, success: str, failure: str) -> Feat:
    return Feat("break", "ego", "magic", text, success, failure)


def burn(text: str, success: str, failure: str) -> Feat:
    return Feat("burn", "sharp", "skill", text, success, failure)


def sneak(text: str, success: str, failure: str) -> Feat:
    return Feat("sneak", "sharp", "sneak", text, success, failure)


def bluff(text: str, success: str, failure: str) -> Feat:
    return Feat("sneak", "ego", "talk", text, success, failure)
