"""Ids and names, matched the way people type them."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest
from unicodedata import normalize

NAME_LENGTH = 64

_COMPARED = 4
_SEPARATORS = re.compile(r"[\s_\-‐‑–'‘’]+")
_APOSTROPHES = re.compile(r"['‘’]")
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~]+")


def fold(text: str) -> str:
    """What is left of a name once letter case, spacing and hyphens stop mattering."""
    return _SEPARATORS.sub("", normalize("NFKC", text).casefold()) or text


def id_for(name: str) -> str:
    """The id of a homebrew thing: "Grok's War-pick" is `groks_war_pick`. Any script will do."""
    words = _PUNCTUATION.sub("_", _APOSTROPHES.sub("", name.lower())).strip("_")
    return words[:NAME_LENGTH] or name


def nearest(text: str, names: Iterable[str]) -> str | None:
    """The name most like `text`, if any is at all like it."""
    # Comparing is cubic in length, and folding can lengthen a name, so compare clipped folds, and only the likeliest.
    wanted = fold(text[:NAME_LENGTH])[:NAME_LENGTH]
    by_fold = {fold(name)[:NAME_LENGTH]: name for name in names}
    likeliest = nlargest(_COMPARED, by_fold, key=lambda each: SequenceMatcher(None, each, wanted).quick_ratio())
    matches = get_close_matches(wanted, likeliest, n=1, cutoff=0.65)
    return by_fold[matches[0]] if matches else None


def did_you_mean(text: str, names: Iterable[str]) -> str:
    """A sentence to add to a refusal, or nothing."""
    match = nearest(text, names)
    return f" Did you mean '{match}'?" if match else ""
