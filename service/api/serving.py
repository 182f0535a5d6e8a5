"""The one road from a request, through a view, to a response."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import wraps
from secrets import token_hex
from typing import Any, TypedDict, Unpack

import flask
from flask import Response, current_app, g
from marshmallow import ValidationError

from service.api.http.formats import Format
from service.api.http.reading import read_body, read_query
from service.api.http.responses import current_request, respond
from service.api.schema.calls import Answer, Call, File, HouseRules
from service.api.schema.endpoint import Endpoint, Game, Rolls
from service.api.schema.shapes import Fields
from service.dice.source import Dice
from service.render.pages import Reply
from service.render.words import for_chat

_FILE_POLICY = {"Content-Security-Policy": "default-src 'none'; sandbox"}
_NO_ROLLS = Rolls(logged=False)


class Details(TypedDict, total=False):
    """See `Endpoint`."""

    example: Mapping[str, Any]
    rolls: Rolls
    readers: Fields
    formats: Sequence[Format]
    cacheable: bool
    costly: bool | Callable[[Mapping[str, Any]], bool]


def api_call(
    game: Game[HouseRules] | None, **details: Unpack[Details]
) -> Callable[[Callable[[Any, Call[HouseRules]], Answer[Any] | File]], Callable[..., Response]]:
    """Makes a Flask view of a function from a typed request to an answer. It goes under a blueprint's route."""

    def decorate(view: Callable[[Any, Call[HouseRules]], Answer[Any] | File]) -> Callable[..., Response]:
        endpoint = Endpoint(view, game, **details)

        @wraps(view)
        def flask_view(**path_values: str) -> Response:
            return _serve(endpoint, current_request(), path_values)

        vars(flask_view)["declared"] = endpoint  # for `routes`; `wraps` hands it on through other decorators
        return flask_view

    return decorate


def _serve(endpoint: Endpoint, request: flask.Request, path_values: dict[str, str]) -> Response:
    posted = request.method == "POST"
    sent, rules = _read_post(endpoint, request) if posted else _read_get(endpoint, request, path_values)
    format_name, seed = sent.pop("format", None), sent.pop("seed", None)
    rolls = endpoint.rolls or _NO_ROLLS
    dice = Dice(
        rolls.stream or request.path.removesuffix("/").rpartition("/v1/")[2],
        seed or "g" + token_hex(8),  # with a letter first, because MapTool turns number-like text into numbers
        sent.pop("dice", None),
        sent.pop("dice_only", False),
        rolls.logged,
    )
    call = Call(dice, rules, current_app.config["LINK_ROOT"], sent)
    answer = endpoint.view(endpoint.takes(**sent), call)
    cacheable = endpoint.cacheable and not posted
    if isinstance(answer, File):
        cacheable = cacheable and bool(seed or not dice.rolled)
        return respond(answer.body, answer.media_type, cacheable=cacheable, headers={**_FILE_POLICY, **answer.headers})
    format = endpoint.format_named[format_name] if format_name else endpoint.formats[0]
    cacheable = cacheable and bool(seed or not endpoint.rolls)
    body = format.write(_reply(endpoint, call, answer))
    return respond(body, format.media_type, cacheable=cacheable, headers=format.headers)


def _read_get(endpoint: Endpoint, request: flask.Request, path_values: dict[str, str]) -> tuple[dict[str, Any], Any]:
    environ = request.environ
    if (environ.get("CONTENT_LENGTH") or "HTTP_TRANSFER_ENCODING" in environ) and request.get_data():
        takes_post = request.url_rule and "POST" in (request.url_rule.methods or ())
        raise ValidationError(f"A GET takes no body. Use query parameters{', or a POST' if takes_post else ''}.")
    shape = endpoint.query.without(*path_values) if path_values else endpoint.query
    sent = (shape.read(read_query(request.query_string, shape.fields)) if request.query_string else {}) | path_values
    if not (game := endpoint.game):
        return sent, None
    chosen = {name: sent.pop(name) for name in game.rules_field.shape.fields if name in sent}
    return sent, game.rules(**chosen) if chosen else game.default_rules


def _read_post(endpoint: Endpoint, request: flask.Request) -> tuple[dict[str, Any], Any]:
    assert endpoint.game, "only games take a POST"
    body, query = read_body(request), request.query_string
    in_query = endpoint.post_query.read(read_query(query, endpoint.post_query.fields)) if query else {}
    # The house rules are read first, because an orc's default XP depends on them.
    rules = endpoint.game.default_rules
    if isinstance(body, dict) and "rules" in body:
        with suppress(ValidationError):  # they then stay in the body, and are reported with any other faults
            rules = endpoint.game.rules_field.read(body["rules"])
            del body["rules"]
    g.house_rules = rules
    return endpoint.body.read(body) | in_query, rules


def _reply(endpoint: Endpoint, call: Call[Any], answer: Answer[Any]) -> Reply:
    game, dice = endpoint.game, call.dice
    return Reply(
        summary=for_chat(answer.summary),
        result=game.complete(answer.result, answer.rules or call.rules) if game and game.complete else answer.result,
        seed=dice.seed if endpoint.rolls else None,
        rolls=dice.log,
        unused_dice=dice.unused() or None,
    )
