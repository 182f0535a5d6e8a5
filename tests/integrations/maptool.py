"""As much of MapTool's macro language as the recipe uses: one statement a line, with no code blocks."""

import json
import re
from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.integrations.common import fetch

STRING = r'"[^"]*"'
STATEMENT = re.compile(rf'(.*?)\[([hr])(?:, if\((.*?)\))?: ((?:[^";]|{STRING})*)(?:; (.*))?\](.*)')
IN_PYTHON = {"&&": " and ", "!=": "!=", "!": " not ", "if(": "choose(", "assert(": "insist("}
TOKENS = re.compile("|".join([STRING, *map(re.escape, IN_PYTHON)]))


class Stopped(Exception):
    """By `assert`, with its message, or by `abort`."""


class Text(str):
    """In MapTool, text plus anything is text."""

    def __add__(self, other):
        return Text(f"{self}{other}")


def parsed(value):
    """MapTool reads any text as JSON if it can."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


def written(value):
    return value if isinstance(value, str) else json.dumps(value)


def stop_unless(condition, message="", prefixed=1):
    if not condition:
        raise Stopped(message)


def post(address, payload, media_type, full_response):
    assert full_response == 1
    try:
        status, _, body = fetch(address, written(payload).encode())
    except OSError:
        return {"error": f"java.net.ConnectException: Failed to connect to /[{urlsplit(address).netloc}]"}
    return json.dumps({"status": status, "body": parsed(body.decode())})


def run(macro, token, choice=None):
    """What the macro says in chat. `token` holds its properties and image, and `choice` answers `input`."""

    def ask(specification):
        name, options, _, kind, settings = specification.split("|")
        assert (kind, settings) == ("LIST", "VALUE=STRING")
        assert choice in (*options.split(","), None)
        names[name] = choice
        return choice is not None

    def create_asset(name, address):
        assert re.fullmatch(r"https://\S+\.png", address)
        return address

    def evaluate(code):
        code = TOKENS.sub(lambda found: IN_PYTHON.get(found[0], f"Text({found[0]})"), code)
        name, expression = re.fullmatch(r"(?:(\w+) = )?(.*)", code).groups()
        value = names[name] = eval(expression, names)
        return value

    names = {
        "Text": Text,
        "choose": lambda condition, yes, no: yes if condition else no,
        "insist": stop_unless,
        "abort": stop_unless,
        "input": ask,
        "replace": lambda text, pattern, new: re.sub(pattern, new, text),
        "startsWith": str.startswith,
        "getRawProperty": lambda name: token.get(name, ""),
        "setProperty": lambda name, value: token.update({name: written(value)}),
        "createAsset": create_asset,
        "setTokenImage": lambda asset: token.update(image=asset),
        "REST": SimpleNamespace(post=post),
        "json": SimpleNamespace(
            get=lambda value, key: parsed(value).get(key, ""),
            set=lambda value, key, new: {**parsed(value), key: parsed(new)},
            type=lambda value: {dict: "OBJECT", list: "ARRAY"}.get(type(parsed(value)), "UNKNOWN"),
        ),
    }
    chat = ""
    for line in filter(None, macro.splitlines()):
        before, option, condition, then, otherwise, after = STATEMENT.fullmatch(line).groups()
        value = evaluate(then if condition is None or evaluate(condition) else otherwise or '""')
        chat += before + (value if option == "r" else "") + after
    return chat
