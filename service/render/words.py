"""Small pieces of English, and the guard that keeps a caller's text as text."""

import re
from collections import Counter
from collections.abc import Iterable

CONTROLS = r"\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069"  # for a character class

_UNPRINTABLE = re.compile(rf"[{CONTROLS}\ud800-\udfff]+")
_NEEDS_NO_ARTICLE = re.compile(r"(?:the|an?) |\w+['’]s ", re.IGNORECASE)


def one_line(text: str) -> str:
    """No line breaks, terminal escapes or direction overrides."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def for_chat(text: str) -> str:
    """VTTs paste what we say into HTML, so it holds no angle brackets."""
    return one_line(text).replace("<", "‹").replace(">", "›")


def opening(text: str) -> str:
    """Our own "the orc" is capitalised at the start of a sentence; a caller's name is left alone."""
    return "T" + text[1:] if text.startswith("the ") else text


def sentence(text: str) -> str:
    """A caller's words, with a full stop if they have none."""
    text = text.rstrip()
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def tallied(things: list[str]) -> str:
    """Listed, with repeats counted: 2 × Sword and Shovel."""
    if len(set(things)) == len(things):
        return listed(things)
    return listed(thing if count == 1 else f"{count} × {thing}" for thing, count in Counter(things).items())


def the(name: str) -> str:
    """The Maul, but not "the The Widowmaker" or "the Grok's Pick"."""
    return name if _NEEDS_NO_ARTICLE.match(name) else f"the {name}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(probability: float) -> str:
    """Never rounded to certainty or to nothing."""
    if 0 < probability < 0.0005:
        return "under 0.1%"
    if 0.9995 <= probability < 1:
        return "over 99.9%"
    return f"{probability * 100:.1f}".removesuffix(".0") + "%"
