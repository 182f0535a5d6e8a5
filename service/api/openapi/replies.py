"""JSON Schema for replies, read from the annotations of the structs that they are made of."""

from collections.abc import Container
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from service.api.schema.endpoint import Endpoint
from service.api.schema.fields import Components, JsonSchema
from service.api.schema.shapes import named
from service.dice.source import Roll
from service.grunt.model.talents import Talent, Talents

_SCALARS = {int: "integer", float: "number", str: "string", bool: "boolean"}

_SUMMARY = Annotated[str, "What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`."]
_SEED = Annotated[str, "The seed that gives this result again."]
_ROLLS = Annotated[list[Roll], "Every roll, in order."]
_UNUSED = Annotated[dict[str, list[int]] | None, "Supplied faces that were not needed, by purpose."]


def reply_schema(endpoint: Endpoint, components: Components) -> JsonSchema:
    """The endpoint's result, with the fields that the service adds around it."""
    fields = {"summary": _SUMMARY, **_annotations(endpoint.gives)}
    if rolls := endpoint.rolls:
        fields["seed"] = _SEED
        if rolls.logged:
            fields["rolls"] = _ROLLS
        if rolls.purposes:
            fields["unused_dice"] = _UNUSED
    return named(f"{endpoint.name}Reply", _object(endpoint.gives.__doc__ or "", fields, components), components)


def schema_of(kind: Any, components: Components) -> JsonSchema:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _SCALARS:
        return {"type": _SCALARS[kind]}
    if origin is Literal:
        return {"type": "string", "enum": list(arguments)}
    if origin in (Union, UnionType):
        forms = [schema_of(each, components) for each in arguments if each is not NoneType]
        return forms[0] if len(forms) == 1 else {"anyOf": forms}
    if origin in (tuple, list) or kind is Talents:
        return {"type": "array", "items": schema_of(arguments[0] if arguments else Talent, components)}
    if origin is dict:
        values = True if arguments[1] is Any else schema_of(arguments[1], components)
        return {"type": "object", "additionalProperties": values}
    return named(kind.__name__, _object(kind.__doc__ or "", _annotations(kind), components, _omitted(kind)), components)


def _annotations(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in structs.fields(kind)}


def _omitted(kind: type[Struct]) -> list[str]:
    """The fields that are left out when they hold their default."""
    return [each.name for each in structs.fields(kind) if kind.__struct_config__.omit_defaults and not each.required]


def _object(
    description: str, fields: dict[str, Any], components: Components, omitted: Container[str] = ()
) -> JsonSchema:
    properties, required = {}, []
    for name, annotation in fields.items():
        kind, words = get_args(annotation)
        properties[name] = {"description": words, **schema_of(kind, components)}
        # `derived` is absent only while an orc is inside the rules.
        if (NoneType not in get_args(kind) and name not in omitted) or name == "derived":
            required.append(name)
    return {
        "type": "object",
        "description": cleandoc(description),  # Python 3.13 dedents a docstring, and earlier ones do not
        **({"required": required} if required else {}),
        "properties": properties,
    }
