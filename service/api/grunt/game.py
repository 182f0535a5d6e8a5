"""What all of Grunt's calls share."""

from functools import cache
from typing import Any, get_args

from msgspec import Struct, structs

from service.api.schema.calls import Call
from service.api.schema.endpoint import Game
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules
from service.grunt.model.sheet import with_derived

GruntCall = Call[Rules]


def _complete(value: Any, rules: Rules) -> Any:
    """The rules never read `derived`, so each orc gets it once, on the way out, wherever the result's type has one."""
    if isinstance(value, Orc):
        return with_derived(value, rules)
    if isinstance(value, (tuple, list)):
        return [_complete(each, rules) for each in value]
    for name in _fields_with_orcs(value.__class__):
        value = structs.replace(value, **{name: _complete(getattr(value, name), rules)})
    return value


@cache
def _fields_with_orcs(kind: type) -> list[str]:
    return [each.name for each in structs.fields(kind) if _holds_orcs(each.type)] if issubclass(kind, Struct) else []


def _holds_orcs(annotation: Any) -> bool:
    if isinstance(annotation, type):
        return annotation is Orc or bool(_fields_with_orcs(annotation))
    return any(map(_holds_orcs, get_args(annotation)))


GRUNT = Game("grunt", Rules, _complete)
