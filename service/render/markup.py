"""A page of blocks, written as plain text or as Markdown. All escaping happens here."""

import re
from collections.abc import Iterable, Sequence
from textwrap import fill

from msgspec import Struct

from service.render.words import one_line, percent

WIDTH = 78
_BAR = 30
_FAINT = 0.001  # a tail of chances below this is one row

# Discord and CommonMark both drop a backslash before punctuation.
_PUNCTUATION = "\\`*_~|[]<>#&$"  # the backslash first, so that those added are left alone
# What starts a list or a heading, and what makes a link form by itself.
_MARKDOWN = re.compile(r"[-+=](?<=^.)(?!\d)|:(?=//)|\.(?<=www\.)", re.IGNORECASE)
_HARMLESS = re.compile(r"(?![-+=](?!\d)|\d+[.)])(?:[A-Za-z0-9 ,'()+=-]++|[.:](?= ))*+\.?")  # most of what we write
_NUMBERED = re.compile(r"^(\d+)([.)])")


class Facts(Struct, frozen=True):
    """Labelled lines under a heading."""

    heading: str
    rows: Sequence[tuple[str, str]]


class Chart(Struct, frozen=True):
    """The chance of each value, as bars."""

    heading: str
    bars: Sequence[tuple[int, float]]


Block = str | Facts | Chart


def filled(**values: str | None) -> list[tuple[str, str]]:
    """A row for each label that has a value."""
    return [(label, value) for label, value in values.items() if value]


def text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_text, blocks)) + "\n"


def markdown(blocks: Iterable[Block]) -> str:
    """Only what Discord shows too, so lists and no tables."""
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _text(block: Block) -> str:
    if isinstance(block, str):
        return one_line(block)
    heading = one_line(block.heading)
    lines = [heading, "─" * min(len(heading), WIDTH)]
    if isinstance(block, Chart):
        return "\n".join(lines + _bars(block))
    indent = min(24, max((len(label) for label, _ in block.rows), default=0))
    for label, value in block.rows:
        line = one_line(f"{label:<{indent}}  {value}" if indent else value).rstrip()
        if indent and len(line) > WIDTH:
            line = fill(line, WIDTH, subsequent_indent=" " * (indent + 2), break_on_hyphens=False)
        lines.append(line)
    return "\n".join(lines)


def _markdown(block: Block) -> str:
    if isinstance(block, str):
        return _escaped(block)
    heading = f"### {_escaped(block.heading)}"
    if isinstance(block, Chart):
        return "\n".join([heading, "```", *_bars(block), "```"])
    rows = (
        f"- **{_escaped(label)}** {_escaped(value)}" if label else f"- {_escaped(value)}" for label, value in block.rows
    )
    return "\n".join([heading, *map(str.rstrip, rows)])


def _bars(chart: Chart) -> list[str]:
    bars: list[tuple[int | str, float]] = list(chart.bars)
    tallest = max(share for _, share in bars)
    shown = 1 + max(index for index, (_, share) in enumerate(bars) if share >= min(tallest, _FAINT))
    if len(bars) > shown + 1:
        bars[shown:] = [(f"{bars[shown][0]}+", sum(share for _, share in bars[shown:]))]
    return [f"{value:>4} {percent(share):>10} {'█' * round(_BAR * share / tallest)}".rstrip() for value, share in bars]


def _escaped(words: str) -> str:
    escaped = one_line(words).strip()
    if _HARMLESS.fullmatch(escaped):
        return escaped
    for mark in _PUNCTUATION:
        escaped = escaped.replace(mark, "\\" + mark)
    escaped = _MARKDOWN.sub(r"\\\g<0>", escaped)
    # A zero-width space keeps @everyone from calling everyone.
    return _NUMBERED.sub(r"\1\\\2", escaped).replace("@", "@\u200b")
