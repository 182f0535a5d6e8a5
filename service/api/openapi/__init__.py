"""The OpenAPI 3.1 document, made from the declared endpoints. `make spec` writes it to openapi.yaml."""

from typing import Any

import msgspec

from service import __version__
from service.api.meta import ENDPOINTS, GAMES
from service.api.openapi.operations import SHARED_RESPONSES, operation, shared_response
from service.api.openapi.round_trips import with_round_trips
from service.api.schema.fields import Components
from service.settings import MAX_BODY

_ABOUT = f"""\
Rolls and plays orcs for two small role-playing games, *Project: Grunt (V2)* and *Orc Laws of Glory* (OLOG).
Anything marked `house` is ours, not theirs.

The service keeps nothing. You send an orc and get the changed orc back, and every orc or foe that it returns is
valid input to every call that takes one. The same `seed` and request always give the same result.

A POST body is JSON whatever its `Content-Type` says, up to {MAX_BODY:,} bytes, and a blank one is `{{}}`. `null`
means absent, `3.0` is 3, and `0` and `1` serve as booleans. Ids are listed as enums; as a courtesy they also match in
any letter case, with spaces, hyphens or underscores, and by display name. Unknown fields are refused.

Replies hold no `null` and no empty object. Errors are RFC 9457 problems: a 422 breaks this schema, and a 409 fits
it but is refused by the rules.
"""


def document(root: str = "") -> dict[str, Any]:
    components: Components = {}
    paths = {
        endpoint.path: {method.lower(): operation(endpoint, method, components) for method in endpoint.methods}
        for endpoint in ENDPOINTS
    }
    responses = {name: shared_response(description, components) for name, description in SHARED_RESPONSES.values()}
    tags = [{"name": game.id, "description": game.title} for game in GAMES]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Warband", "version": __version__, "description": _ABOUT},
        "servers": [{"url": root or "/"}],
        "tags": [*tags, {"name": "service", "description": "The service itself"}],
        "paths": paths,
        "components": {"responses": responses, "schemas": with_round_trips(dict(sorted(components.items())))},
    }


def as_yaml(root: str = "") -> str:
    import yaml  # slow to import, and seldom needed

    # Through JSON, so that no object appears twice and becomes a YAML anchor.
    plain = msgspec.json.decode(msgspec.json.encode(document(root)))
    return yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120)
