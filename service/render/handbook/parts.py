"""What the handbook is made of. Each part says whose it is, the game's or ours."""

from typing import Annotated

from msgspec import Struct

from service.core.reference import Source


class HandbookEntry(Struct, frozen=True, omit_defaults=True):
    """A rule, an item, a talent or a foe."""

    name: Annotated[str, "What it is called."]
    text: Annotated[str, "What it is or does, in our words."]
    ours: Annotated[str | None, "What we add to it, where the game is silent or unclear."] = None
    stats: Annotated[tuple[str, ...] | None, "One value for each of its chapter's `columns`."] = None
    source: Annotated[Source | None, "Given where it differs from its chapter's."] = None
    id: Annotated[str | None, "Its id in the other calls, if it has one."] = None


class HandbookChapter(Struct, frozen=True, omit_defaults=True):
    """Entries under a heading."""

    id: Annotated[str, "The chapter's id, which is also its anchor in the HTML."]
    title: Annotated[str, "Its heading."]
    source: Annotated[Source, "`grunt` if the game prints it, or `house` if we wrote it."]
    entries: Annotated[tuple[HandbookEntry, ...], "In order."]
    note: Annotated[str | None, "What holds for all of them."] = None
    columns: Annotated[tuple[str, ...] | None, "What the entries' `stats` are."] = None
    die: Annotated[str | None, "What is rolled to pick an entry, counting from 1."] = None


class Handbook(Struct, frozen=True):
    """Grunt at a glance."""

    rules: Annotated[tuple[HandbookChapter, ...], "How to play, with any house rules that were sent."]
    lists: Annotated[tuple[HandbookChapter, ...], "Gear, magic, talents and foes."]
