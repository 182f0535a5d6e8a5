"""The one road from a request, through an endpoint's view, to a response."""

from contextlib import suppress
from secrets import token_hex
from typing import Any

from flask import Request, Response
from marshmallow import ValidationError
from msgspec import structs

from service.api.http.formats import FORMATS
from service.api.http.reading import read_body, read_query
from service.api.http.responses import Site
from service.api.schema.endpoint import Call, Endpoint, HouseRules, Reply
from service.dice.source import Dice
from service.render.words import for_chat

_PICTURE_POLICY = [("Content-Security-Policy", "default-src 'none'; sandbox")]


def serve(site: Site, endpoint: Endpoint, request: Request, path_values: dict[str, str]) -> Response:
    posted = request.method == "POST"
    given, rules = _read_post(endpoint, request) if posted else _read_get(endpoint, request)
    format = FORMATS[given.pop("format", "json")]
    seed = given.pop("seed", None)
    # A seed of ours starts with a letter, because MapTool turns number-like text into numbers.
    dice = Dice(
        endpoint.stream,
        seed or "g" + token_hex(8),
        given.pop("dice", None),
        given.pop("dice_only", False),
        endpoint.logged,
    )
    answer = endpoint.view(Call(given | path_values, dice, rules, site.root))
    if endpoint.picture:
        cacheable = bool(seed) or not dice.rolled
        return site.respond(request, answer, endpoint.picture, cacheable=cacheable, more=_PICTURE_POLICY)
    body = format.write(_reply(endpoint, dice, rules, *answer))
    cacheable = not posted and endpoint.cacheable and (bool(seed) or not endpoint.seeded)
    return site.respond(request, body, format.media_type, cacheable=cacheable)


def _read_get(endpoint: Endpoint, request: Request) -> tuple[dict[str, Any], Any]:
    if request.environ.get("CONTENT_LENGTH") and request.content_length:
        raise ValidationError("A GET takes no body. Use query parameters, or a POST.")
    game, query = endpoint.game, request.query_string
    given = endpoint.query.read(read_query(query, endpoint.query.fields)) if query else {}
    if not game:
        return given, None
    chosen = {option.id: given.pop(option.id) for option in game.options if option.id in given}
    return given, structs.replace(game.default_rules, **chosen) if chosen else game.default_rules


def _read_post(endpoint: Endpoint, request: Request) -> tuple[dict[str, Any], Any]:
    assert endpoint.game, "only games take a POST"
    body, query = read_body(request), request.query_string
    format = endpoint.post_query.read(read_query(query, endpoint.post_query.fields)) if query else {}
    rules = endpoint.game.default_rules
    if isinstance(body, dict) and "rules" in body:
        with suppress(ValidationError):  # reported below, with any other faults
            rules = endpoint.game.rules.read(body["rules"])
    with HouseRules(rules):
        given = endpoint.body.read(body)
    given.pop("rules", None)
    return given | format, rules


def _reply(endpoint: Endpoint, dice: Dice, rules: Any, result: Any, summary: str) -> Reply:
    reply: Reply = {"summary": for_chat(summary)}
    for name, value in structs.asdict(result).items():
        if value is not None:
            reply[name] = value
    if endpoint.game and endpoint.game.finish:
        endpoint.game.finish(reply, rules)
    if endpoint.seeded:
        reply["seed"] = dice.seed
    if endpoint.logged:
        reply["rolls"] = dice.log
    if dice.supplied and (unused := dice.unused()):
        reply["unused_dice"] = unused
    return reply
