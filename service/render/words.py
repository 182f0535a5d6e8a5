"""Small pieces of English, and the guard that keeps a caller's text as text."""

import re
from collections.abc import Iterable

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def one_line(text: str) -> str:
    """No line breaks, terminal escapes or direction overrides."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def for_chat(text: str) -> str:
    """VTTs paste what we say into HTML, so it holds no angle brackets."""
    return one_line(text).replace("<", "‹").replace(">", "›")


def opening(text: str) -> str:
    """Our own "the orc" is capitalised at the start of a sentence; a caller's name is left alone."""
    return "T" + text[1:] if text.startswith("the ") else text


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(probability: float) -> str:
    """Never rounded to certainty or to nothing."""
    if 0 < probability < 0.0005:
        return "under 0.1%"
    if 0.9995 <= probability < 1:
        return "over 99.9%"
    return f"{probability * 100:.1f}".removesuffix(".0") + "%"
