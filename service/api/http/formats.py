"""The forms that a reply can take. A format is chosen after the roll, so it never changes one."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct, structs

from service.api.http.responses import JSON, encode
from service.render import html, markup
from service.render.pages import Reply, page
from service.render.spreadsheet import spreadsheet


class Format(Struct, frozen=True):
    name: str
    media_type: str
    write: Callable[[Reply], bytes]
    headers: Mapping[str, str] | None = None


def _json(reply: Reply) -> bytes:
    fields = {
        "summary": reply.summary,
        **structs.asdict(reply.result),
        "seed": reply.seed,
        "rolls": reply.rolls,
        "unused_dice": reply.unused_dice,
    }
    # The newline keeps a shell's prompt off the end of what curl prints.
    return encode({name: value for name, value in fields.items() if value is not None}) + b"\n"


AS_JSON = Format("json", JSON, _json)
AS_TEXT = Format("text", "text/plain; charset=utf-8", lambda reply: markup.text(page(reply)).encode())
AS_MARKDOWN = Format("markdown", "text/markdown; charset=utf-8", lambda reply: markup.markdown(page(reply)).encode())
AS_CSV = Format("csv", "text/csv; charset=utf-8", lambda reply: spreadsheet(reply.result).encode())
READABLE = (AS_JSON, AS_TEXT, AS_MARKDOWN)


def as_html(draw: Callable[[Any], str]) -> Format:
    """A page to print, which `draw` makes from the call's result."""
    policy = {"Content-Security-Policy": html.POLICY}
    return Format("html", "text/html; charset=utf-8", lambda reply: draw(reply.result).encode(), policy)
