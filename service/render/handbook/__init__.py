"""Grunt at a glance: a page to print, and the same as text."""

from collections.abc import Iterator

from service.grunt.model.rules import Rules
from service.render import portrait, tokens
from service.render.handbook import lists, rules
from service.render.handbook.parts import Handbook, HandbookChapter, HandbookEntry
from service.render.html import document
from service.render.markup import Block, Facts
from service.render.pages import sections

__all__ = ["SUMMARY", "Handbook", "compiled", "html"]

SUMMARY = (
    "The rules of Project: Grunt (V2), retold in our words. "
    "† marks what the game does not print: our house content, and our reading where it is unclear."
)
_GRUNT = portrait.Likeness("Mountainous", "Intimidating", "Oversized", "Mohawk", "None", "Angry", "heavy", False, False)
_MASCOT = portrait.svg(_GRUNT, 96, "round").decode()


def compiled(house_rules: Rules) -> Handbook:
    return Handbook(tuple(rules.chapters(house_rules)), tuple(lists.chapters()))


def html(handbook: Handbook) -> str:
    by_id = {chapter.id: chapter for chapter in handbook.lists}
    drawn = {foe.id: tokens.svg(foe.id, 64).decode() for foe in by_id["foes"].entries}
    return document("handbook.html", summary=SUMMARY, rules=handbook.rules, lists=by_id, tokens=drawn, mascot=_MASCOT)


@sections.register
def _(handbook: Handbook) -> Iterator[Block]:
    for chapter in handbook.rules + handbook.lists:
        rows = [_row(chapter, face, entry) for face, entry in enumerate(chapter.entries, 1)]
        yield Facts(_marked(f"{chapter.title} ({chapter.die})" if chapter.die else chapter.title, chapter.source), rows)
        if chapter.note:
            yield chapter.note


def _marked(name: str, source: str | None) -> str:
    return f"{name} †" if source == "house" else name


def _row(chapter: HandbookChapter, face: int, entry: HandbookEntry) -> tuple[str, str]:
    stats = " · ".join(map(": ".join, zip(chapter.columns or (), entry.stats or (), strict=True)))
    words = (stats and f"{stats}.", entry.text, entry.ours and f"† {entry.ours}")
    return _marked(f"{face} {entry.name}" if chapter.die else entry.name, entry.source), " ".join(filter(None, words))
