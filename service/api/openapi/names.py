"""Generators make a class of each schema, and make up more classes of their own. No two may share a name."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from service.api.schema.fields import Components

# What generated Python and TypeScript use in the same scope as the schemas' classes.
_TAKEN = """
    Annotated Any Array BaseModel Blob Callable Configuration Date Dict Enum Error Field File List Literal Map Mapping
    Middleware Object Optional Promise Record Response Self Set Tuple Union Unset
"""


def check_names(schemas: Components, operations: list[dict[str, Any]]) -> None:
    """Case is ignored, since each class is also a file."""
    names = [*schemas, *_TAKEN.split(), *_made_from_operations(operations), *set(_made_from_properties(schemas))]
    uses = Counter(name.lower() for name in names)
    if clashes := [name for name in schemas if uses[name.lower()] > 1]:
        raise TypeError(f"Rename {', '.join(clashes)}: generated clients have another class of that name.")
    ids = Counter(each["operationId"].lower() for each in operations)
    if twins := [id for id, count in ids.items() if count > 1]:
        raise TypeError(f"More than one operation is called {', '.join(twins)}. Rename a view.")


def _made_from_operations(operations: list[dict[str, Any]]) -> Iterator[str]:
    for operation in operations:
        id = operation["operationId"]
        # typescript-fetch names the arguments so, and steps aside only for the operation's own body.
        yield f"{id}OperationRequest" if "requestBody" in operation else f"{id}Request"
        yield from (f"{tag.replace(' ', '')}Api" for tag in operation["tags"])
        yield from (id + each["name"].replace("_", "") for each in operation["parameters"] if _makes_class(each))


def _made_from_properties(schemas: Components) -> Iterator[str]:
    for name, schema in schemas.items():
        yield from (name + key.replace("_", "") for key, each in schema["properties"].items() if _makes_class(each))


def _makes_class(schema: dict[str, Any]) -> bool:
    """Whether it is an unnamed enum or map."""
    forms = [*schema.get("anyOf", []), *schema.get("oneOf", []), *filter(None, [schema.get("schema")])]
    return "enum" in schema or "additionalProperties" in schema or any(map(_makes_class, forms))
