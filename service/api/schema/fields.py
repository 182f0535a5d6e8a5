"""marshmallow fields for single values. Each reads what real clients send, and writes its own JSON Schema."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NoReturn, Self

from marshmallow import ValidationError, missing
from marshmallow.fields import Field

from service.api.http.problems import UnknownId, clipped
from service.core.names import NAME_LENGTH, fold
from service.core.refusal import Refusal
from service.dice import damage
from service.render.words import CONTROLS

JsonSchema = dict[str, Any]
Components = dict[str, JsonSchema]

DESCRIPTION_LENGTH = 200
NOTES_LENGTH = 2_000
SAFE_INTEGER = 2**53 - 1

_CONTROL = re.compile(f"[{CONTROLS}]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NUMBER = re.compile(r" *[-+]?[0-9]{1,20}(\.[0-9]{1,20})? *")
_NOTATION = re.compile(damage.NOTATION)
_SPACES = " \u00a0\u3000"
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


def fail(fault: object) -> NoReturn:
    raise ValidationError([fault])


def expected(wanted: str, value: object) -> NoReturn:
    if isinstance(value, str):
        got = f"the text '{clipped(value)}'"
    elif isinstance(value, list | dict):
        got = "a list" if isinstance(value, list) else "an object"
    else:
        got = clipped(str(value).lower().replace("none", "null"))
    fail(f"Must be {wanted}, not {got}.")


class Input(Field[Any]):
    """A field for which `null` means absent. A subclass says how to `read` any other value."""

    description = ""
    many = False  # whether it is a list

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing or value is None:
            return fail(f"Required. {self.description}") if self.required else missing
        if type(value) is str and not self.required and self.is_blank(value):
            return missing
        return self.read(value)

    def is_blank(self, text: str) -> bool:
        """Whether this text means absent too. Unity, and forms, cannot leave a text out."""
        return False

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def from_query(self, text: str) -> Any:
        """The JSON value that a query parameter's text stands for. A blank one, as a form sends, is absent."""
        return self.parse(text) if text.strip(_SPACES) else None

    def parse(self, text: str) -> Any:
        return text

    def schema(self, components: Components) -> JsonSchema:
        raise NotImplementedError

    def inner_fields(self) -> Mapping[str, "Input"]:
        """The fields of the object that it holds, if it holds one."""
        return {}

    def saying(self, description: str, *, required: bool = False) -> Self:
        """This field, as it stands in one object."""
        twin = copy(self)
        twin.description, twin.required = description, required
        return twin


class WholeNumber(Input):
    """3.0 is 3, but 3.7 and "3" are refused rather than guessed at."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.least, self.most = least, most

    def read(self, value: Any) -> int:
        if type(value) is not int:
            if type(value) is not float or not value.is_integer():
                quoted = isinstance(value, str) and _NUMBER.fullmatch(value)
                expected("a whole number without quotes" if quoted else "a whole number", value)
            value = int(value)
        if not self.least <= value <= self.most:
            expected(f"from {self.least:,} to {self.most:,}", value)
        number: int = value
        return number

    def parse(self, text: str) -> Any:
        if not _NUMBER.fullmatch(text):
            return text
        return float(text) if "." in text else int(text)

    def schema(self, components: Components) -> JsonSchema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag(Input):
    """MapTool has no booleans, so 0 and 1 serve too."""

    def read(self, value: Any) -> bool:
        return bool(value) if value in (0, 1) else expected("true or false", value)

    def parse(self, text: str) -> Any:
        return _TRUTHS.get(text.lower(), text)

    def schema(self, components: Components) -> JsonSchema:
        return {"anyOf": [{"type": "boolean"}, {"type": "integer", "enum": [0, 1]}]}


class Text(Input):
    """Free text, kept as it came."""

    def __init__(self, longest: int = DESCRIPTION_LENGTH) -> None:
        super().__init__()
        self.longest = longest

    def is_blank(self, text: str) -> bool:
        return not text

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            expected("text", value)
        if len(value) > self.longest:
            fail(f"Must be at most {self.longest:,} characters, not {len(value):,}.")
        if not value.isascii() and _SURROGATE.search(value):
            fail("Holds half of a surrogate pair, which is not a character. Send both halves or neither.")
        return value

    def schema(self, components: Components) -> JsonSchema:
        return {"type": "string", "maxLength": self.longest}


class Name(Text):
    """A short text that is shown to people, so it holds no control characters."""

    def __init__(self) -> None:
        super().__init__(NAME_LENGTH)

    def is_blank(self, text: str) -> bool:
        return len(text) <= self.longest and not text.strip(_SPACES)

    def read(self, value: Any) -> str:
        name = Text.read(self, value)
        if not name:
            fail("Must not be empty.")
        if not name.isprintable() and (control := _CONTROL.search(name)):
            fail(f"Must not hold control characters, and has U+{ord(control[0]):04X}.")
        return name

    def schema(self, components: Components) -> JsonSchema:
        return {**super().schema(components), "minLength": 1, "pattern": f"^[^{CONTROLS}]*$"}


class Id(Input):
    """One of a fixed set. The spec lists the ids; other cases, spacings and display names are a courtesy."""

    def __init__(self, ids: Iterable[str], also: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.ids = {id: id for id in ids}
        self._folded = {fold(spelling): id for spelling, id in {**(also or {}), **self.ids}.items() if id in self.ids}

    def is_blank(self, text: str) -> bool:
        return not text

    def match(self, value: Any) -> str | None:
        if not isinstance(value, str) or len(value) > NAME_LENGTH:
            return None
        return self.ids.get(value) or self._folded.get(fold(value))

    def read(self, value: Any) -> str:
        if type(value) is str and value in self.ids:
            return value
        if id := self.match(value):
            return id
        if isinstance(value, str) and value:
            fail(UnknownId(value, self.ids))
        expected(f"one of {', '.join(self.ids)}", value)

    def schema(self, components: Components) -> JsonSchema:
        return {"type": "string", "enum": list(self.ids)}


class Seed(Input):
    _text, _number = Name(), WholeNumber(-SAFE_INTEGER, SAFE_INTEGER)

    def is_blank(self, text: str) -> bool:
        return not text  # spaces are a seed like any other

    def from_query(self, text: str) -> Any:
        return text or None

    def read(self, value: Any) -> str:
        if isinstance(value, str):
            return self._text.read(value)
        if type(value) not in (int, float):
            expected("text or a whole number", value)
        return str(self._number.read(value))

    def schema(self, components: Components) -> JsonSchema:
        return {"anyOf": [self._text.schema(components), self._number.schema(components)]}


class DamageDice(Input):
    _flat = WholeNumber(0, damage.MAX_MODIFIER)

    def is_blank(self, text: str) -> bool:
        return not text

    def read(self, value: Any) -> str:
        if type(value) in (int, float):
            return str(self._flat.read(value))
        if not isinstance(value, str) or not _NOTATION.fullmatch(value):
            expected("dice such as 2d6, d8 or 1d6+1 (up to 20d20 or 4d100, ±999), or a whole number", value)
        dice = damage.parse(value)
        if abs(dice.modifier) > damage.MAX_MODIFIER:
            fail(Refusal("over_limit", f"Damage may add or take {damage.MAX_MODIFIER} at most, not {dice.modifier}."))
        return str(dice)

    def schema(self, components: Components) -> JsonSchema:
        return {"anyOf": [{"type": "string", "pattern": damage.NOTATION}, self._flat.schema(components)]}


class AnyObject(Input):
    def read(self, value: Any) -> Any:
        return value if isinstance(value, dict) else expected("an object", value)

    def schema(self, components: Components) -> JsonSchema:
        return {"type": "object", "additionalProperties": True}


class Recomputed(Input):
    """Something that we return and work out afresh. It may be sent back, and is then checked and dropped."""

    def __init__(self, field: Input) -> None:
        super().__init__()
        self._field = field

    def saying(self, description: str, *, required: bool = False) -> Self:
        return super().saying(f"{description} Worked out afresh, whatever is sent.")

    def is_blank(self, text: str) -> bool:
        return self._field.is_blank(text)

    def read(self, value: Any) -> Any:
        self._field.read(value)
        return missing

    def schema(self, components: Components) -> JsonSchema:
        return self._field.schema(components)
