"""From the bytes of a request to plain JSON values."""

import json
from collections import Counter
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from flask import Request
from marshmallow import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from service.api.http.problems import Rejection, clipped
from service.api.schema.shapes import Fields, Nested
from service.settings import MAX_BODY

CACHE_BUSTER = "_"


def read_body(request: Request) -> Any:
    """JSON, whatever its Content-Type says: `curl -d` and a bare `fetch` both mislabel it."""
    body = request.get_data()
    if len(body) == MAX_BODY and not request.content_length:
        raise RequestEntityTooLarge  # Werkzeug stops reading a chunked body at the limit, and does not say so
    if not body.removeprefix(b"\xef\xbb\xbf").strip(b" \t\r\n"):
        return {}
    try:
        return _parse(body)
    except ValueError as error:
        cause = str(error).partition("; use sys.")[0]  # Python's advice on long numbers is not for callers
        raise Rejection(400, "invalid_json", f"The body is not JSON: {cause}.{_hint(body)}") from None


def read_query(query: bytes, fields: Fields) -> dict[str, Any]:
    """Each parameter, as the JSON value that its field takes it for."""
    try:
        pairs = parse_qsl(query.decode(), keep_blank_values=True, errors="strict")
    except UnicodeDecodeError:
        raise ValidationError({"query": ["The query string must be percent-encoded UTF-8."]}) from None
    values: dict[str, Any] = {}
    for name, text in pairs:
        field = fields.get(name)
        if name in values:
            raise ValidationError({name: ["Given more than once. Keep one."]})
        if isinstance(field, Nested):
            try:
                values[name] = _parse(text)
            except ValueError as error:
                raise ValidationError({name: [f"Must be JSON text: {error}."]}) from None
        elif name != CACHE_BUSTER:
            values[name] = field.from_query(text) if field else text
    return values


def _parse(text: bytes | str) -> Any:
    # The standard parser, because it alone can see a repeated key, and reads any BOM.
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_constant=_no_constants)
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not UTF-8, so save or send it as UTF-8") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key '{clipped(key)}' is given twice in one object, so keep one")
    return fields


def _no_constants(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def _hint(body: bytes) -> str:
    start = body.lstrip()[:200]
    if start.startswith(b"'"):
        return " It starts with a single quote, which cmd.exe passes on: put the JSON in a file and use -d @file."
    if "“".encode() in start:
        return ' It has curly quotes: use plain " ones.'
    if start.startswith((b"%7", b"--")) or (start[:1].isalpha() and b"=" in start):
        return ' It looks like a form: send the JSON itself, such as {"seed": "grok"}.'
    return ""
