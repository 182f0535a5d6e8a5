"""marshmallow fields for objects, lists and alternatives."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from typing import Any, NoReturn

from marshmallow import EXCLUDE, Schema, ValidationError

from service.api.http.json_text import parse_json
from service.api.http.problems import MAX_ERRORS, faults
from service.api.schema.advice import UnknownField
from service.api.schema.fields import Components, Input, JsonSchema, expected, fail
from service.core.refusal import Refusal

Fields = Mapping[str, Input]

_SHORTER_SCHEMAS = 32  # for each shape


class Shape:
    """A named JSON object: a marshmallow schema, and what to build from the fields that it loads."""

    def __init__(
        self,
        name: str,
        description: str,
        fields: Fields,
        build: Callable[..., Any] = dict,
        *,
        what: str = "field",
        hints: Mapping[str, str] | None = None,
    ) -> None:
        self.name, self.description, self.fields, self._build = name, description, fields, build
        self._schema = _schema_of(name, fields)
        self._shorter: dict[frozenset[str], Schema] = {}
        self._what, self._hints = what, hints or {}

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            expected("an object", value)
        schema = self._shorter.get(frozenset(value)) or self._schema_for(value)
        try:
            return self._build(**schema.load(value))
        except Refusal as refusal:
            fail(refusal)  # held back, in case a later field breaks the schema

    def _schema_for(self, sent: dict[str, Any]) -> Schema:
        """marshmallow visits every field, sent or not, so the first sets of fields that come get their own schema."""
        if not sent.keys() <= self.fields.keys():
            self._refuse_unknown(sent)
        if len(self._shorter) >= _SHORTER_SCHEMAS:
            return self._schema
        needed = {name: field for name, field in self.fields.items() if field.required or name in sent}
        return self._shorter.setdefault(frozenset(sent), _schema_of(self.name, needed))

    def _refuse_unknown(self, sent: dict[str, Any]) -> NoReturn:
        """marshmallow would report unknown fields in no fixed order, and thousands of them slowly."""
        unknown = islice((key for key in sent if key not in self.fields), MAX_ERRORS)
        errors: dict[str, Any] = {
            key: [UnknownField(key, sent, self.fields, self._what, self._hints)] for key in unknown
        }
        raise ValidationError(errors | self._schema.validate(sent))

    @cache  # noqa: B019  (shapes live as long as the process)
    def without(self, *names: str) -> "Shape":
        fields = {name: field for name, field in self.fields.items() if name not in names}
        return Shape(self.name, self.description, fields, self._build, what=self._what, hints=self._hints)

    def schema(self, components: Components) -> JsonSchema:
        required = [name for name, field in self.fields.items() if field.required]
        schema = {
            "type": "object",
            "description": self.description,
            **({"required": required} if required else {}),
            "properties": {name: _property(field, components) for name, field in self.fields.items()},
            "additionalProperties": False,
        }
        return named(self.name, schema, components)


class Nested(Input):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape

    def read(self, value: Any) -> Any:
        return self.shape.read({} if value == [] else value)  # Lua and PHP write an empty object as []

    def parse(self, text: str) -> Any:
        try:
            return parse_json(text)
        except ValueError as error:
            fail(f"Must be JSON text. {error}")

    def inner_fields(self) -> Fields:
        return self.shape.fields

    def schema(self, components: Components) -> JsonSchema:
        return self.shape.schema(components)


class ListOf(Input):
    """Its length is checked before any entry is read."""

    many = True

    def __init__(self, entry: Input, most: int, *, least: int = 0) -> None:
        super().__init__()
        self.entry, self.least, self.most = entry, least, most

    def read(self, value: Any) -> tuple[Any, ...]:
        if type(value) is not list:
            expected("a list", value)
        if not self.least <= len(value) <= self.most:
            size = f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
            fail(f"Must have {size} entries, not {len(value):,}.")
        entries = []
        errors: dict[int, Any] = {}
        breaches = 0
        for index, each in enumerate(value):
            try:
                entries.append(self.entry.read(each))
            except ValidationError as error:
                errors[index] = error.messages
                breaches += sum(not isinstance(fault, Refusal) for _, fault in faults(error.messages))
                if breaches >= MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return tuple(entries)

    def inner_fields(self) -> Fields:
        return self.entry.inner_fields()

    def schema(self, components: Components) -> JsonSchema:
        least = {"minItems": self.least} if self.least else {}
        return {"type": "array", "items": self.entry.schema(components), **least, "maxItems": self.most}


class Either(Input):
    """One of several forms. `choose` says which a value means to be, so that errors speak of that form alone.

    A typed client has one class for all the forms, and sends `null` for the fields of the others, or `""` for texts.
    """

    def __init__(self, forms: Fields, choose: Callable[[Any], str]) -> None:
        super().__init__()
        self._forms, self._choose = forms, choose
        self._fields = {name: field for form in forms.values() for name, field in form.inner_fields().items()}

    def read(self, value: Any) -> Any:
        if type(value) is dict and (None in value.values() or "" in value.values()):
            # If that leaves nothing, as in {"orc": null}, the keys alone say what was meant.
            value = {name: each for name, each in value.items() if not self._is_absent(name, each)} or value
        return self._forms[self._choose(value)].read(value)

    def _is_absent(self, name: str, value: Any) -> bool:
        return name in self._fields and (value is None or (value == "" and self._fields[name].is_blank(value)))

    def inner_fields(self) -> Fields:
        return self._fields

    def schema(self, components: Components) -> JsonSchema:
        every = [each for form in self._forms.values() for each in _alternatives(form.schema(components))]
        return {"anyOf": [each for index, each in enumerate(every) if each not in every[:index]]}


class Then(Input):
    """A field whose value is then turned into something else, such as an id into the thing it names."""

    def __init__(self, field: Input, convert: Callable[[Any], Any]) -> None:
        super().__init__()
        self._field, self._convert, self.many = field, convert, field.many

    def read(self, value: Any) -> Any:
        return self._convert(self._field.read(value))

    def inner_fields(self) -> Fields:
        return self._field.inner_fields()

    def schema(self, components: Components) -> JsonSchema:
        return self._field.schema(components)


def needing(fields: Fields, *names: str) -> Fields:
    """The same fields, with these ones required."""
    return {**fields, **{name: fields[name].saying(fields[name].description, required=True) for name in names}}


def named(name: str, schema: JsonSchema, components: Components) -> JsonSchema:
    """Publishes a schema under a name, and refers to it."""
    if components.setdefault(name, schema) != schema:
        raise TypeError(f"Two different schemas are called {name}. Rename one.")
    return reference(name)


def reference(name: str) -> JsonSchema:
    return {"$ref": f"#/components/schemas/{name}"}


def _schema_of(name: str, fields: Fields) -> Schema:
    return Schema.from_dict(dict(fields), name=name)(unknown=EXCLUDE)


def _alternatives(schema: JsonSchema) -> list[JsonSchema]:
    return list(schema.get("anyOf", [schema]))


def _property(field: Input, components: Components) -> JsonSchema:
    schema = field.schema(components)
    if not field.required:
        forms = _alternatives(schema)
        schema = {"anyOf": [*(map(_or_blank, forms) if field.is_blank("") else forms), {"type": "null"}]}
    return {"description": field.description, **schema}


def _or_blank(schema: JsonSchema) -> JsonSchema:
    """The same schema, admitting "" if it is one for text."""
    if schema.get("type") != "string":
        return schema
    wider = {key: value for key, value in schema.items() if key != "minLength"}
    if "enum" in schema:
        wider["enum"] = [*schema["enum"], ""]
    if "pattern" in schema and not re.search(schema["pattern"], ""):
        wider["pattern"] = f"^$|{schema['pattern']}"
    return wider
