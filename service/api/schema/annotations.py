"""Fields made from a struct's annotations, so that a name, a description and a default are each written once.

In `Annotated[int, "How many.", WholeNumber(1, 9)]` the text is the description, and the `Input` reads the value.
A `bool` or a `Literal` needs no `Input`. The rules' structs cannot name one, so theirs are passed in as `readers`.
"""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from service.api.schema.fields import Flag, Id, Input
from service.api.schema.shapes import Fields, Nested, Shape


def fields_of(struct: type[Struct], readers: Fields | None = None) -> dict[str, Input]:
    """Every field of a struct. Those with no default are required."""
    fields = {each.name: each for each in structs.fields(struct)}
    readers = readers or {}
    if strays := readers.keys() - fields.keys():
        raise TypeError(f"{struct.__name__} has no field {strays.pop()}")
    return {name: _field(each, readers.get(name), each.default, each.required) for name, each in fields.items()}


def nested(struct: type[Struct], name: str, /, **readers: Input) -> Nested:
    """A field that holds one such struct. `name` is its schema's name in the spec."""
    return Nested(Shape(name, struct.__doc__ or "", fields_of(struct, readers), struct))


def sheet_fields(model: type[Struct], defaults: Mapping[str, Any], /, **readers: Input) -> dict[str, Input]:
    """Some fields of a model such as `Orc`, all optional, since the rules fill in what is left out."""
    fields = {each.name: each for each in structs.fields(model)}
    return {name: _field(fields[name], reader, defaults.get(name), False) for name, reader in readers.items()}


def _field(field: structs.FieldInfo, reader: Input | None, default: object, required: bool) -> Input:
    kind, description, *own_reader = get_args(field.type)
    reader = reader or (own_reader[0] if own_reader else _reader_for(kind))
    return reader.saying(description + _default_in_words(default), required=required)


def _reader_for(kind: Any) -> Input:
    if get_origin(kind) in (Union, UnionType):
        [kind] = set(get_args(kind)) - {NoneType}
    if kind is bool:
        return Flag()
    if get_origin(kind) is Literal:
        return Id(get_args(kind))
    raise TypeError(f"Say which Input reads {kind}")


def _default_in_words(default: object) -> str:
    if isinstance(default, bool):
        return " Default: true." if default else ""
    if isinstance(default, int):
        return f" Default: {default:,}."
    return f" Default: `{default}`." if isinstance(default, str) and default else ""
