"""Errors, as RFC 9457 problem details that say what to change."""

from collections.abc import Collection, Iterator
from http import HTTPStatus
from itertools import islice
from typing import Annotated, Any

from marshmallow import ValidationError
from msgspec import Struct

from service.core.names import NAME_LENGTH, did_you_mean
from service.core.refusal import Refusal
from service.render.words import for_chat

MAX_ERRORS = 20


class FieldError(Struct, frozen=True):
    """One fault in a request."""

    pointer: Annotated[str, "A JSON Pointer into the body, or `/` and the name of a query parameter."]
    detail: Annotated[str, "What to change there."]


class Problem(Struct, frozen=True, omit_defaults=True):
    """An error, as RFC 9457 lays it out."""

    type: Annotated[str, "Always `about:blank`: `code` tells problems apart."]
    title: Annotated[str, "The HTTP status in words."]
    status: Annotated[int, "The HTTP status."]
    code: Annotated[str, "A stable name for the cause."]
    detail: Annotated[str, "What to change."]
    errors: Annotated[tuple[FieldError, ...] | None, f"On a 422: up to {MAX_ERRORS} faults."] = None
    action: Annotated[int | None, "In an encounter: the index of the action that was refused."] = None
    purpose: Annotated[str | None, "On `missing_die` and `no_such_face`: the key in `dice`."] = None
    sides: Annotated[int | None, "On `missing_die` and `no_such_face`: the size of the die."] = None
    count: Annotated[int | None, "On `missing_die`: how many to roll."] = None
    needed: Annotated[int | None, "On `not_enough_xp`: the total that the level needs."] = None


class Rejection(Exception):
    """Ends a request with a problem."""

    def __init__(self, status: int, code: str, detail: str, **more: Any) -> None:
        self.problem = Problem(
            "about:blank", _TITLES.get(status) or HTTPStatus(status).phrase, status, code, for_chat(detail), **more
        )


# Python renamed these two in 3.13, and replies must not depend on its version.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


class Advice(Struct, frozen=True):
    """A fault whose advice is slow to work out, and so waits until it is reported."""

    def explain(self) -> str:
        raise NotImplementedError


class UnknownId(Advice, frozen=True):
    name: str
    known: Collection[str]
    what: str = "value"

    def explain(self) -> str:
        return (
            f"Unknown {self.what} '{clipped(self.name)}'.{did_you_mean(self.name, self.known) or choices(self.known)}"
        )


def choices(known: Collection[str]) -> str:
    return f" Use one of: {', '.join(known)}." if known else " There are none here."


def clipped(text: str) -> str:
    return text if len(text) <= NAME_LENGTH else text[:NAME_LENGTH] + "…"


def refused(refusal: Refusal, pointer: str = "") -> Rejection:
    return Rejection(
        409, refusal.reason, f"{pointer}: {refusal.detail}" if pointer else refusal.detail, **refusal.facts
    )


def invalid(error: ValidationError) -> Rejection:
    """A 422; or a 409, if all that is wrong is a sheet that fits the schema but contradicts itself."""
    found = list(faults(error.messages))
    breaches = ((path, fault) for path, fault in found if not isinstance(fault, Refusal))
    errors = tuple(
        FieldError(_pointer(path), for_chat(fault.explain() if isinstance(fault, Advice) else fault))
        for path, fault in islice(breaches, MAX_ERRORS)
    )
    if not errors:
        path, refusal = found[0]
        return refused(refusal, _pointer(path))
    more = f" See errors for {len(errors) - 1} more." if errors[1:] else ""
    return Rejection(422, "invalid_request", f"{errors[0].pointer or 'Body'}: {errors[0].detail}{more}", errors=errors)


def faults(messages: Any, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """Each leaf of marshmallow's nested messages, with the way to it."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from faults(inner, (*path, key))
    elif isinstance(messages, list):
        for inner in messages:
            yield from faults(inner, path)
    else:
        yield path, messages


def _pointer(path: tuple[str | int, ...]) -> str:
    steps = (clipped(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
    return for_chat("".join(f"/{step}" for step in steps))
