"""What a view is handed beside its request, and what it hands back."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar
from urllib.parse import quote, urlencode

from msgspec import Struct, structs

from service.api.http.responses import encode
from service.dice.source import Dice

_URL_SAFE = re.compile(r"[\w-]+", re.ASCII).fullmatch

HouseRules = TypeVar("HouseRules")
Result = TypeVar("Result")


class Request(Struct, frozen=True, kw_only=True):
    """A call's own fields, checked. Each call that has any subclasses this: see `annotations.py`."""


class Call(Struct, Generic[HouseRules], frozen=True):
    """What every call comes with."""

    dice: Dice
    rules: HouseRules
    root: str  # what links start with
    sent: Mapping[str, Any]  # the request's fields, as far as the caller gave them

    def link(self, path: str, *, without: str = "") -> Callable[[str], str]:
        """Makes, for a seed, a GET of `path` with this call's fields, house rules and supplied dice."""
        parameters = {name: value for name, value in self.sent.items() if name != without}
        if isinstance(self.rules, Struct) and self.rules != (default := type(self.rules)()):
            parameters |= sorted(structs.asdict(self.rules).items() - structs.asdict(default).items())
        if used := self.dice.used():
            parameters["dice"] = encode(used).decode()
        spelled = {name: str(value).lower() if type(value) is bool else value for name, value in parameters.items()}
        tail = "&" + urlencode(spelled, quote_via=quote) if spelled else ""
        head = f"{self.root}{path}?seed="
        # `quote` is slow to find that there is nothing to do, which is 4% of a warband's time.
        return lambda seed: f"{head}{seed if _URL_SAFE(seed) else quote(seed, safe='')}{tail}"


class Answer(Struct, Generic[Result], frozen=True):
    """A result, to be written in whichever format was asked for."""

    result: Result
    summary: str
    rules: Any = None  # the house rules that it was played by, if not the call's


class File(Struct, frozen=True):
    """Bytes to send as they are. A subclass names the media type, and its docstring describes it in the spec."""

    media_type: ClassVar[str]
    schema: ClassVar[Mapping[str, Any]] = {"type": "string", "format": "binary"}
    headers: ClassVar[Mapping[str, str]] = {}
    body: bytes


class Svg(File, frozen=True):
    """The picture."""

    media_type = "image/svg+xml"


class Png(File, frozen=True):
    """The picture."""

    media_type = "image/png"
