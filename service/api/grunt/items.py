"""Items and talents as input: an id, an id with changes, or homebrew."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn, get_args

from msgspec import structs

from service.api.http.responses import encode
from service.api.schema.annotations import fields_of, sheet_fields
from service.api.schema.fields import DamageDice, Flag, Id, Input, Name, Recomputed, Text, WholeNumber, fail
from service.api.schema.shapes import Either, Fields, ListOf, Nested, Shape, Then
from service.core.names import fold, id_for
from service.core.refusal import Refusal
from service.grunt.content.catalogue import ARMOR, IDOLS, ITEMS, TOOLS, WEAPONS
from service.grunt.content.war_paths import TALENTS
from service.grunt.model import limits
from service.grunt.model.items import ALIASES, CLOSE, NEARBY, Armor, Idol, Item, Slot, Tool, Weapon
from service.grunt.model.powers import GearEffect, gear_effect
from service.grunt.model.talents import Effect, Talent, Task, effect

# What homebrew must give, and what to say if it does not.
_HOMEBREW_NEEDS = {
    "name": "Homebrew needs a name and its own stats; for a catalogue entry, send its id.",
    "damage": "Its damage, such as `1d8+1`. For a catalogue weapon, send its id.",
    "reduction": "Damage that it stops. For catalogue armor, send its id.",
}


def catalogue_id(catalogue: Mapping[str, Any], *more: str) -> Id:
    """An id from a catalogue, which also answers to its display name."""
    return Id((*catalogue, *more), {entry.name: id for id, entry in catalogue.items()} | ALIASES)


class _Entry(Either):
    """Most entries come back just as we gave them, and those need no checking."""

    def __init__(self, catalogue: Mapping[str, Any], forms: Fields, choose: Callable[[Any], str]) -> None:
        super().__init__(forms, choose)
        self._as_given = {encode(entry): entry for entry in catalogue.values()}

    def read(self, value: Any) -> Any:
        try:
            known = self._as_given.get(encode(value))  # by its text, since Python takes true for 1
        except (UnicodeEncodeError, RecursionError):  # half a surrogate pair, or brackets without end
            known = None
        return known or super().read(value)


def _entry(model: type[Any], catalogue: Mapping[str, Any], defaults: dict[str, Any], **stats: Input) -> Input:
    """The three forms of one kind of entry. `defaults` are homebrew's."""
    noun, ids = model.__name__, catalogue_id(catalogue)
    changed = Shape(
        f"{noun}Changes",
        f"{noun} from the catalogue, with any changes. Its `source` stays that of the entry.",
        {
            "id": ids.saying("Its id in the catalogue.", required=True),
            **sheet_fields(
                model, {}, name=Name(), **stats, source=Recomputed(Id(("grunt", "house"))), description=Text()
            ),
        },
        lambda id, **changes: structs.replace(catalogue[id], **changes),
    )
    own = sheet_fields(model, defaults, name=Name(), **stats, source=Recomputed(Id(("custom",))), description=Text())
    homebrew = Shape(
        f"Homebrew{noun}",
        f"{noun} of your own. It inherits nothing from the catalogue, whatever its name.",
        {
            "id": Name().saying("Its id. Default: made from its name."),
            **own,
            **{
                name: own[name].saying(advice, required=True) for name, advice in _HOMEBREW_NEEDS.items() if name in own
            },
        },
        lambda **given: model(**{"id": id_for(given["name"]), "source": "custom", **defaults, **given}),
    )

    def form_of(value: Any) -> str:
        if not isinstance(value, dict):
            return "id"
        source = value.get("source")
        if isinstance(source, str):
            return "homebrew" if source == "custom" or fold(source) == "custom" else "changed"
        if "id" not in value or ("name" in value and not ids.match(value["id"])):
            return "homebrew"
        return "changed"

    forms = {"id": Then(ids, catalogue.__getitem__), "changed": Nested(changed), "homebrew": Nested(homebrew)}
    return _Entry(catalogue, forms, form_of).saying(f"The {noun.lower()}: an id, an id with changes, or homebrew.")


def labelled(ids: Input, **kinds: Input) -> Input:
    """An id, or an object whose one key says what kind of thing it holds: `{"tool": "net"}`."""

    def form_of(value: Any) -> str:
        if isinstance(value, str) and value in kinds:
            fail(f'Say which, as in {{"{value}": …}}.')
        if not isinstance(value, dict):
            return "id"
        key = next((key for key in kinds if key in value), None)
        return key or fail(f"Must be an id, or an object with one key out of: {', '.join(kinds)}.")

    def wrapped(key: str, field: Input) -> Input:
        fields = {key: field.saying(field.description, required=True)}
        return Nested(Shape(f"{key.title()}Entry", field.description, fields, lambda **entry: entry[key]))

    return Either({"id": ids, **{key: wrapped(key, field) for key, field in kinds.items()}}, form_of)


_EFFECT_READERS = {
    "amount": WholeNumber(1, limits.BONUS),
    "tasks": ListOf(Id(get_args(Task)), len(get_args(Task)), least=1),
}
_EFFECT = Shape("EffectInput", Effect.__doc__ or "", fields_of(Effect, _EFFECT_READERS), effect)

ROUNDS = WholeNumber(1, limits.ROUNDS)
RADIUS = WholeNumber(0, limits.RADIUS)
_GEAR_READERS = {
    "amount": DamageDice(),
    "rounds": ROUNDS,
    "feet": WholeNumber(CLOSE, NEARBY),
    "range": WholeNumber(0, limits.FEET),
    "radius": RADIUS,
}
_GEAR_EFFECT = Shape("GearEffectInput", GearEffect.__doc__ or "", fields_of(GearEffect, _GEAR_READERS), gear_effect)
_GEAR_EFFECTS = ListOf(Nested(_GEAR_EFFECT), limits.GEAR_EFFECTS)

WEAPON = _entry(
    Weapon,
    WEAPONS,
    {"hands": 1, "range": CLOSE, "cleave": False, "idol": False},
    damage=DamageDice(),
    hands=WholeNumber(1, 2),
    range=WholeNumber(CLOSE, limits.FEET),
    cleave=Flag(),
    idol=Flag(),
    effect=Text(),
)
PIECE = _entry(
    Armor,
    ARMOR,
    {"slot": "set", "quality": 1, "heavy": False},
    slot=Id(get_args(Slot)),
    reduction=WholeNumber(0, limits.BONUS),
    quality=WholeNumber(0, limits.BONUS),
    heavy=Flag(),
)
TOOL = _entry(Tool, TOOLS, {}, effects=_GEAR_EFFECTS, kind=Recomputed(Id(["tool"])))
IDOL = _entry(Idol, IDOLS, {}, effect=Text(), effects=_GEAR_EFFECTS, kind=Recomputed(Id(["idol"])))
TALENT = _entry(Talent, TALENTS, {"effects": ()}, path=Name(), effects=ListOf(Nested(_EFFECT), limits.EFFECTS))

_KINDS = {"weapon": WEAPON, "armor": PIECE, "tool": TOOL, "idol": IDOL}
_ITEM_ID = catalogue_id(ITEMS)
_SAID_KIND = Id(("tool", "idol"))


def _kind_of(value: Any) -> str:
    """Of an item out of any list, which may have a label, a stat or an id to tell it by."""
    if not isinstance(value, dict) or not value.keys() & {"id", "name"}:
        return "labelled"
    if kind := _SAID_KIND.match(value.get("kind")):
        return kind
    if value.keys() & {"damage", "reduction"}:
        return "weapon" if "damage" in value else "armor"
    id = None if value.get("source") == "custom" else _ITEM_ID.match(value.get("id"))
    if "effect" in value and id not in WEAPONS:
        return "idol"
    return type(ITEMS[id]).__name__.lower() if id else "unsaid"


def _say_which(item: Item) -> NoReturn:
    fail(Refusal("which_kind", f'Is "{item.name}" a tool or an idol? Add "kind": "tool" or "kind": "idol".'))


ANY_ITEM = Either(
    {"labelled": labelled(Then(_ITEM_ID, ITEMS.__getitem__), **_KINDS), **_KINDS, "unsaid": Then(TOOL, _say_which)},
    _kind_of,
)
