"""The forms that a reply can take. A format is chosen after the roll, so it never changes one."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from service.api.http.responses import JSON, encode
from service.render import markup
from service.render.pages import page
from service.render.spreadsheet import spreadsheet


class Format(Struct, frozen=True):
    media_type: str
    write: Callable[[dict[str, Any]], bytes]


FORMATS = {
    # The newline keeps a shell's prompt off the end of what curl prints.
    "json": Format(JSON, lambda reply: encode(reply) + b"\n"),
    "text": Format("text/plain; charset=utf-8", lambda reply: markup.text(page(reply)).encode()),
    "markdown": Format("text/markdown; charset=utf-8", lambda reply: markup.markdown(page(reply)).encode()),
    "csv": Format(
        "text/csv; charset=utf-8",
        lambda reply: spreadsheet((member.seed, member.orc) for member in reply["members"]).encode(),
    ),
}
READABLE = ("json", "text", "markdown")
