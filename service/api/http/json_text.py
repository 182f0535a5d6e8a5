"""JSON as people write it: parsed strictly, with the cause named when it is not JSON."""

import json
import re
from collections import Counter
from typing import Any, NoReturn

from service.api.http.problems import clipped

# What the text looks like from where the parser stopped, and what to say of it.
_CAUSES = {
    r"(?://|/\*|#)": "JSON has no comments, so take this one out",
    "```": "it is inside a Markdown code fence, so take the ``` lines out",
    r"[“”„]": 'it has curly quotes, so use plain " ones',
    r"^'": "it starts with a single quote, which cmd.exe passes on, so put the JSON in a file and use -d @file",
    r"'": 'it has single quotes, so use " instead',
    r"\\\"": "its quotes come with backslashes, which this shell did not need",
    r"^(?:%7|--|\w+=)": 'it looks like a form, so send the JSON itself, such as {"seed": "grok"}',
    r"^@|^[\w./\\-]+\.json": "it is the name of a file, so have curl read it with -d '@file'",
    r"(?:True|False|None)\b": "JSON spells these true, false and null",
    r",\s*[\]}]": "a comma comes just before a closing bracket, so take it out",
}
_UNQUOTED = (
    "a name or a text has no quotes. PowerShell and cmd.exe strip them, so put the JSON in a file and use -d '@file'"
)


def parse_json(text: bytes | str) -> Any:
    """Raises a `ValueError` whose message is a sentence for the caller."""
    # The standard parser, because it alone can see a repeated key, and reads any BOM.
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_constant=_no_constants)
    except UnicodeDecodeError as error:
        if error.object.startswith(b"\x1f\x8b"):
            raise ValueError("It is compressed with gzip. Send it uncompressed.") from None
        raise ValueError(f"Byte {error.start} is not UTF-8. Save or send it as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"At line {error.lineno} column {error.colno}, {_cause(error)}.") from None
    except RecursionError:
        raise ValueError("It is nested too deeply.") from None


def _cause(error: json.JSONDecodeError) -> str:
    text = error.doc.lstrip(" \t\r\n")
    at = error.pos - (len(error.doc) - len(text))
    if error.msg.startswith("Invalid control"):
        return r"a text holds a line break or a tab, so close its quotes or write \n or \t"
    if error.msg.startswith("Invalid \\"):
        return r"a text holds a lone backslash, so write \\"
    if at >= len(text) or error.msg.startswith("Unterminated"):
        return "it stops early, so close its quotes and brackets"
    if text[at] in "]}" and (before := text[:at].rstrip()).endswith(","):
        at = len(before) - 1  # Python 3.13 stops at the comma, and earlier ones after it
    for looks, cause in _CAUSES.items():
        if re.compile(looks).match(text, at, at + 200):
            return cause
    if error.msg.startswith("Extra data"):
        return "more follows the end of the JSON, so send one object"
    if "delimiter" in error.msg:
        return "a comma or a closing bracket is missing" if "','" in error.msg else "a colon is missing"
    return _UNQUOTED if at and text[at].isalpha() else "there should be a value, or a name in double quotes"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"The key '{clipped(key)}' is given twice in one object. Keep one.")
    return fields


def _no_constants(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number.")
