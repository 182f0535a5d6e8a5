"""From the bytes of a request to plain JSON values."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote_plus

from flask import Request
from marshmallow import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from service.api.http.json_text import parse_json
from service.api.http.problems import Rejection
from service.api.schema.shapes import Fields
from service.settings import MAX_BODY

PARSED = "warband.parsed"  # in the environ: a body, and its JSON value

# What sites and VTTs add to a URL behind its user's back: trackers, then cache-busters.
_NOT_THE_USERS = re.compile(
    r"(?:utm_\w+|\w{1,3}clid|[gw]braid|gad_source|srsltid|mc_[ce]id|mkt_tok|igsh(?:id)?|_ga|_gl|_hs\w+|ref_src)=.*"
    r"|(?:_|cors-retry|no-?cache|cache[-_]?bust(?:er)?)(?:=.*)?"
    r"|(?:t|ts|v|cb|time(?:stamp)?|rand(?:om)?)=[0-9.]+"
    r"|(?:[0-9]{6,}|0\.[0-9]+)=?",
    re.IGNORECASE,
)


def read_body(request: Request) -> Any:
    """JSON, whatever its Content-Type says: `curl -d` and a bare `fetch` both mislabel it."""
    body = request.get_data()
    if len(body) == MAX_BODY and not request.content_length:
        raise RequestEntityTooLarge  # Werkzeug stops reading a chunked body at the limit, and does not say so
    # The server may have parsed it already, to see what it costs. Middleware may have changed it since.
    seen, value = request.environ.pop(PARSED, (None, None))
    return value if seen == body else parse_body(body)


def parse_body(body: bytes) -> Any:
    if not body.removeprefix(b"\xef\xbb\xbf").strip(b" \t\r\n"):
        return {}
    try:
        return parse_json(body)
    except ValueError as error:
        cause = str(error).partition("; use sys.")[0]  # Python's advice on long numbers is not for callers
        raise Rejection(400, "invalid_json", f"The body is not JSON. {cause}") from None


def read_query(query: bytes, fields: Fields) -> dict[str, Any]:
    """Each parameter, as the JSON value that its field takes it for."""
    values: dict[str, Any] = {}
    for name, text in _parameters(query, fields):
        try:
            value = fields[name].from_query(text) if name in fields else text
        except ValidationError as error:
            raise ValidationError({name: error.messages}) from None
        if value is not None:
            if name in values:
                raise ValidationError({name: ["Given more than once. Keep one."]})
            values[name] = value
    return values


def _parameters(query: bytes, fields: Fields) -> Iterator[tuple[str, str]]:
    try:
        for piece in query.decode().split("&"):
            if "?" in piece:
                piece = _without_second_query(piece, fields)
            name, equals, text = piece.partition("=")
            name, text = unquote_plus(name, errors="strict"), unquote_plus(text, errors="strict")
            if name in fields and not equals:
                raise ValidationError({name: [f"Give it a value, as in {name}=…, or leave it out."]})
            if name in fields or (piece and not _NOT_THE_USERS.fullmatch(piece)):
                yield name, text
    except UnicodeDecodeError:
        raise ValidationError({"query": ["The query string must be percent-encoded UTF-8."]}) from None


def _without_second_query(piece: str, fields: Fields) -> str:
    """`seed=grok?level=3` would otherwise be one long seed, and another orc."""
    kept, *tails = piece.split("?")
    for tail in tails:
        name, equals, _ = tail.partition("=")
        if equals and name in fields:
            advice = f"Write &{name}=, not ?{name}=: only the first parameter follows a ?. For a real ?, write %3F."
            raise ValidationError({name: [advice]})
        if not (equals and _NOT_THE_USERS.fullmatch(tail)):
            kept += f"?{tail}"
    return kept
