"""An endpoint is declared once. Its route, validation, formats and OpenAPI entry all come from that."""

import re
from collections.abc import Callable, Mapping, Sequence
from inspect import cleandoc
from typing import Any, TypeVar, get_args, get_type_hints
from urllib.parse import quote, urlencode

from marshmallow.experimental.context import Context
from msgspec import Struct, structs

from service.api.http.formats import READABLE
from service.api.http.responses import encode
from service.api.schema.fields import Flag, Id, Input, Seed, Whole
from service.api.schema.shapes import Fields, ListOf, Nested, Shape
from service.core.reference import options
from service.dice.source import Dice

MAX_SUPPLIED = 200

Reply = dict[str, Any]
View = TypeVar("View", bound=Callable[..., Any])

# The house rules of the request being read: an orc's default XP depends on them.
HouseRules = Context[Any]

_URL_SAFE = re.compile(r"[\w-]+", re.ASCII).fullmatch
_SEED = Seed("The same seed and request give the same result, so each new roll needs a new one. Default: random.")
_DICE_ONLY = Flag("Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.")
# Wider than any die, because a face that its die does not have is a 409 which names that die.
_FACE = Whole("", -999, 999)


class Call(Struct, frozen=True):
    """A validated request, as a view gets it."""

    given: dict[str, Any]  # the endpoint's own fields, as far as they were sent
    dice: Dice
    rules: Any
    root: str

    def link(self, path: str, fields: dict[str, Any]) -> Callable[[str], str]:
        """Makes, for a seed, a GET of `path` with these fields and with this call's house rules and supplied dice."""
        parameters = dict(fields)
        if self.rules != (default := type(self.rules)()):
            parameters |= sorted(structs.asdict(self.rules).items() - structs.asdict(default).items())
        if used := self.dice.used():
            parameters["dice"] = encode(used).decode()
        spelled = {name: str(value).lower() if type(value) is bool else value for name, value in parameters.items()}
        head, tail = f"{self.root}{path}?seed=", "&" + urlencode(spelled, quote_via=quote) if spelled else ""
        # `quote` is slow to find that there is nothing to do, and a warband asks it a thousand times.
        return lambda seed: f"{head}{seed if _URL_SAFE(seed) else quote(seed, safe='')}{tail}"


class Game:
    """The calls under one game's path, which all take its house rules."""

    def __init__(
        self, id: str, title: str, rules: type[Struct], finish: Callable[[Reply, Any], None] | None = None
    ) -> None:
        self.id, self.title, self.path, self.finish = id, title, f"/v1/{id}", finish
        self.default_rules = rules()
        self.options = options(id, rules)
        fields = {
            option.id: Flag(f"{option.description} Default: {str(option.default).lower()}.")
            if isinstance(option.default, bool)
            else Id(f"{option.description} Default: `{option.default}`.", map(str, option.values))
            for option in self.options
        }
        self.rules = Nested("House-rule options.", Shape(f"{id.title()}Rules", "House-rule options.", fields, rules))
        self.endpoints: list[Endpoint] = []

    def call(self, methods: str, path: str, takes: Fields, **details: Any) -> Callable[[View], View]:
        """Declare the view below as an endpoint: see `Endpoint` for the details."""

        def declare(view: View) -> View:
            self.endpoints.append(Endpoint(methods, self.path + path, view, takes, game=self, **details))
            return view

        return declare


class Endpoint:
    """A view takes a `Call` and returns its result with a summary, or the bytes of a picture.

    Its docstring is its entry in the spec, and its return annotation gives the reply's schema.
    """

    def __init__(
        self,
        methods: str,
        path: str,
        view: Callable[[Call], Any],
        takes: Fields,
        *,
        game: Game | None = None,
        in_path: Fields | None = None,
        purposes: str = "",
        seeded: bool = False,
        logged: bool = False,
        formats: Sequence[str] = READABLE,
        picture: str = "",
        stream: str = "",
        cacheable: bool = True,
        example: Mapping[str, Any] | None = None,
    ) -> None:
        """`purposes` are the dice that a caller may supply. Without any, a call may still be `seeded` or `logged`."""
        self.methods, self.path, self.view, self.game, self.picture = methods.split(), path, view, game, picture
        self.purposes = purposes.split()
        self.logged = logged or bool(purposes and not picture)
        self.seeded = seeded or logged or bool(purposes)
        self.formats = () if picture else formats
        self.example = dict(example or {})
        self.in_path, self.cacheable = in_path or {}, cacheable
        self.stream = stream or path.removeprefix("/v1/")  # the call's name in its dice streams
        self.title, _, self.description = cleandoc(view.__doc__ or "").partition("\n\n")
        returned = get_type_hints(view)["return"]
        self.gives = (get_args(returned) or [returned])[0]
        self.name = (game.id.title() if game else "") + view.__name__.title().replace("_", "")

        shared = {"seed": _SEED, **self._dice_fields()} if game else {}
        format: dict[str, Input] = (
            {"format": Id("The form of the reply. Default: `json`.", formats)} if self.formats else {}
        )
        flat_rules = game.rules.shape.fields if game else {}
        self.body = Shape(
            f"{self.name}Request", self.title, {**takes, **shared, **({"rules": game.rules} if game else {})}
        )
        self.query = Shape("Query", "", {**takes, **shared, **flat_rules, **format}, what="query parameter")
        advice = " A POST takes everything else in its JSON body."
        self.post_query = Shape("Query", "", format, what="query parameter", advice=advice)

    def _dice_fields(self) -> Fields:
        if not self.purposes:
            return {}
        faces = {purpose: ListOf(f"Faces for `{purpose}`, in order.", _FACE, MAX_SUPPLIED) for purpose in self.purposes}
        description = "Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest."
        shape = Shape(f"{self.name}Dice", description, faces, what="dice purpose")
        return {"dice": Nested(description, shape), "dice_only": _DICE_ONLY}
