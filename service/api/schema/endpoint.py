"""An endpoint is declared once. Its validation, formats and OpenAPI entry all come from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from inspect import cleandoc
from typing import Any, Generic, get_args, get_type_hints

from msgspec import Struct

from service.api.http.formats import READABLE, Format
from service.api.schema.annotations import fields_of, nested
from service.api.schema.calls import Call, File, HouseRules
from service.api.schema.fields import Flag, Id, Seed, WholeNumber
from service.api.schema.shapes import Fields, ListOf, Nested, Shape

MAX_SUPPLIED = 200

_SEED = Seed().saying(
    "The same seed and request give the same result, so each new roll needs a new one. Default: random."
)
_DICE_ONLY = Flag().saying("Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.")
_NO_DICE = dict.fromkeys(("dice", "dice_only"), "This call takes no dice of yours, so leave it out.")
# Wider than any die, because a face that its die does not have is a 409 which names that die.
_FACES = ListOf(WholeNumber(-999, 999), MAX_SUPPLIED)


class Game(Generic[HouseRules]):
    """The calls under one game's path, which all take its house rules.

    `complete` adds to a result whatever the rules leave to be worked out on the way out.
    """

    def __init__(
        self, id: str, rules: type[HouseRules], complete: Callable[[Any, HouseRules], Any] | None = None
    ) -> None:
        assert issubclass(rules, Struct)
        self.id, self.path, self.complete = id, f"/v1/{id}", complete
        self.rules: Callable[..., HouseRules] = rules
        self.default_rules: HouseRules = rules()
        self.rules_field = nested(rules, f"{id.title()}Rules").saying("House-rule options.")


class Rolls(Struct, frozen=True):
    """How a call rolls. Its reply gives the seed."""

    purposes: tuple[str, ...] = ()  # the dice that a caller may supply
    logged: bool = True  # whether the reply lists `rolls`
    stream: str = ""  # its name in the dice streams, if that is not its path


@dataclass(eq=False)
class Endpoint:
    """A view, and all that is declared about it.

    The view's first parameter is a struct of the fields that the call takes, and its return annotation is an
    `Answer` of some result or else a `File`. Its docstring is its title and description.
    """

    view: Callable[[Any, Call[Any]], Any]
    game: Game[Any] | None
    _: KW_ONLY
    example: Mapping[str, Any] = field(default_factory=dict)
    rolls: Rolls | None = None
    readers: Fields | None = None  # for fields that the request inherits from the rules
    formats: Sequence[Format] = READABLE  # the first is the default
    cacheable: bool = True
    # Whether it can take more than a few milliseconds. A function says so from the fields as sent, still unchecked.
    costly: bool | Callable[[Mapping[str, Any]], bool] = False

    def __post_init__(self) -> None:
        takes, _, returns = get_type_hints(self.view).values()
        self.takes: type[Struct] = takes
        self.gives: type[Struct] = get_args(returns)[0] if get_args(returns) else returns
        if issubclass(self.gives, File):
            self.formats = ()
        self.format_named = {format.name: format for format in self.formats}
        if self.rolls:  # so that an example's curl line gives the same reply every time
            self.example = {**self.example, "seed": self.example.get("seed", "grok")}
        self.fields = fields_of(takes, self.readers)
        self.name = (self.game.id.title() if self.game else "") + self.view.__name__.title().replace("_", "")
        self.title, _, self.description = cleandoc(self.view.__doc__ or "").partition("\n\n")

    @cached_property
    def body(self) -> Shape:
        rules = {"rules": self.game.rules_field} if self.game else {}
        hints = _NO_DICE | ({"format": "It goes in the URL, as in ?format=text."} if self.formats else {})
        return Shape(f"{self.name}Request", self.title, {**self.fields, **self._dice_fields, **rules}, hints=hints)

    @cached_property
    def query(self) -> Shape:
        """A GET takes the same fields, with each house rule as a parameter of its own."""
        rules = self.game.rules_field.shape.fields if self.game else {}
        fields = {**self.fields, **self._dice_fields, **rules, **self._format_field}
        hints = _NO_DICE | ({"rules": "On a GET, each house rule is a parameter of its own."} if rules else {})
        return Shape("Query", "", fields, what="query parameter", hints=hints)

    @cached_property
    def post_query(self) -> Shape:
        hints = dict.fromkeys(self.body.fields, "On a POST it goes in the JSON body.")
        if self.game:
            hints |= dict.fromkeys(self.game.rules_field.shape.fields, "On a POST it goes in the JSON body's rules.")
        return Shape("Query", "", self._format_field, what="query parameter", hints=hints)

    @property
    def _format_field(self) -> Fields:
        names = list(self.format_named)
        return {"format": Id(names).saying(f"The form of the reply. Default: `{names[0]}`.")} if names else {}

    @property
    def _dice_fields(self) -> Fields:
        if not self.game:
            return {}
        if not (self.rolls and self.rolls.purposes):
            return {"seed": _SEED}
        faces = {purpose: _FACES.saying(f"Faces for `{purpose}`, in order.") for purpose in self.rolls.purposes}
        description = "Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest."
        shape = Shape(f"{self.name}Dice", description, faces, what="dice purpose")
        return {"seed": _SEED, "dice": Nested(shape).saying(description), "dice_only": _DICE_ONLY}
