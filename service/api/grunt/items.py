"""Items and talents as input: an id, an id with changes, or homebrew."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec import structs

from service.api.schema.fields import DamageDice, Flag, Id, Input, Name, Recomputed, Text, Whole, fail
from service.api.schema.shapes import Either, Fields, ListOf, Nested, Shape, Then
from service.core.names import fold, id_for
from service.grunt.content.catalogue import ARMOR, IDOLS, TOOLS, WEAPONS
from service.grunt.content.war_paths import TALENTS
from service.grunt.model import limits
from service.grunt.model.items import ALIASES, CLOSE, Armor, Idol, Slot, Tool, Weapon
from service.grunt.model.talents import KINDS, Ability, Per, Talent, Task, When, effect


def catalogue_id(description: str, catalogue: Mapping[str, Any], *more: str) -> Id:
    """An id from a catalogue, which also answers to its display name."""
    return Id(description, (*catalogue, *more), {entry.name: id for id, entry in catalogue.items()} | ALIASES)


def _thing(kind: type[Any], catalogue: Mapping[str, Any], stats: Fields, homebrew_defaults: dict[str, Any]) -> Input:
    """The three forms of one kind of thing. Homebrew must give the stats that are marked as required."""
    noun = kind.__name__
    ids = catalogue_id("Its id in the catalogue.", catalogue)
    words = {"description": Text("What it is or does, in words.")}
    changed = Shape(
        f"{noun}Changes",
        f"{noun} from the catalogue, with any changes. Its `source` stays that of the entry.",
        {
            "id": ids.needed(),
            "name": Name("A new name for it."),
            **{name: field.optional() for name, field in stats.items()},
            "source": Recomputed(Id("Who wrote it.", ("grunt", "house"))),
            **words,
        },
        lambda id, **changes: structs.replace(catalogue[id], **changes),
    )
    homebrew = Shape(
        f"Homebrew{noun}",
        f"{noun} of your own. It inherits nothing from the catalogue, whatever its name.",
        {
            "id": Name("Its id. Default: made from its name."),
            "name": Name("Homebrew needs a name and its own stats; for a catalogue entry, send its id.", required=True),
            **stats,
            "source": Recomputed(Id("Always `custom`.", ("custom",))),
            **words,
        },
        lambda **given: kind(**{"id": id_for(given["name"]), "source": "custom", **homebrew_defaults, **given}),
    )

    def form_of(value: Any) -> str:
        if not isinstance(value, dict):
            return "id"
        source = value.get("source")
        if isinstance(source, str):
            return "homebrew" if source == "custom" or fold(source) == "custom" else "changed"
        if value.get("id") is None or (value.get("name") is not None and not ids.match(value["id"])):
            return "homebrew"
        return "changed"

    forms = {"id": Then(ids, catalogue.__getitem__), "changed": Nested("", changed), "homebrew": Nested("", homebrew)}
    return Either(f"The {noun.lower()}: an id, an id with changes, or homebrew.", forms, form_of)


def labelled(ids: Input, **kinds: Input) -> Input:
    """An id, or an object whose one key says what kind of thing it holds: `{"tool": "net"}`."""

    def form_of(value: Any) -> str:
        if isinstance(value, str) and value in kinds:
            fail(f'Say which, as in {{"{value}": …}}.')
        if not isinstance(value, dict):
            return "id"
        key = next((key for key in kinds if key in value), None)
        return key or fail(f"Must be an id, or an object with one key out of: {', '.join(kinds)}.")

    forms = {
        key: Nested("", Shape(f"{key.title()}Entry", field.description, {key: field.needed()}, _only_value))
        for key, field in kinds.items()
    }
    return Either("", {"id": ids, **forms}, form_of)


def _only_value(**entry: Any) -> Any:
    [value] = entry.values()
    return value


_EFFECT = Shape(
    "EffectInput",
    "One thing that a talent makes the engine do. The `effects` table says which settings each kind takes.",
    {
        "kind": Id("Which effect.", KINDS, required=True),
        "amount": Whole("How much. Default: 1.", 1, limits.BONUS),
        "per": Id("Multiplies `amount` by level, or by the things held, up to their limit.", get_args(Per)),
        "when": Id("The only kind of attack that it applies to.", get_args(When)),
        "ability": Id("The ability that it concerns.", get_args(Ability)),
        "tasks": ListOf("The only tasks that it applies to.", Id("", get_args(Task)), len(get_args(Task)), least=1),
    },
    effect,
)

WEAPON = _thing(
    Weapon,
    WEAPONS,
    {
        "damage": DamageDice("Its damage, such as `1d8+1`. For a catalogue weapon, send its id.", required=True),
        "hands": Whole("The hands that it takes. Homebrew default: 1.", 1, 2),
        "range": Whole("Its reach in feet; over 5 is ranged. Homebrew default: 5.", CLOSE, limits.FEET),
        "cleave": Flag("Whether a kill carries one damage die on to the next enemy."),
        "idol": Flag("Whether it also counts as an idol."),
        "effect": Text("What it does when used as an idol."),
    },
    {"hands": 1, "range": CLOSE, "cleave": False, "idol": False},
)
PIECE = _thing(
    Armor,
    ARMOR,
    {
        "slot": Id(
            "Where it is worn. A `shield` takes a hand; a `helmet` hinders Sharp. Homebrew default: `set`.",
            get_args(Slot),
        ),
        "reduction": Whole("Damage that it stops. For catalogue armor, send its id.", 0, limits.BONUS, required=True),
        "quality": Whole("Wear that it can still take. Homebrew default: 1.", 0, limits.BONUS),
        "heavy": Flag("Whether it halves movement."),
    },
    {"slot": "set", "quality": 1, "heavy": False},
)
TOOL = _thing(Tool, TOOLS, {}, {})
IDOL = _thing(Idol, IDOLS, {"effect": Text("What happens when it works.")}, {})
TALENT = _thing(
    Talent,
    TALENTS,
    {
        "path": Name("The War Path that it comes from."),
        "effects": ListOf(
            "What the engine enforces. With none, it is left to the GM.", Nested("", _EFFECT), limits.EFFECTS
        ),
    },
    {"effects": ()},
)
