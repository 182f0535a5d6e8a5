"""`python -m tests.support.echo` is `warband` around an app that shows what the worker handed it.

LIMITS in the environment shrinks the worker's limits, as in `IDLE_SECONDS=0.2 MAX_HELD=100000`.
"""

import json
import os

import service
from service.server import connection, main, worker


def echo(environ, start_response):
    path = environ["PATH_INFO"]
    if path == "/crash":
        raise RuntimeError("as asked")
    if path == "/unchanged":
        start_response("304 Not Modified", [("Date", "Sat, 02 Jan 2027 00:00:00 GMT")])
        return []
    start_response("200 OK", [])
    if path == "/large":
        return [bytes(1024 * 1024)] * 16
    seen = {name: value for name, value in environ.items() if name.isupper()}
    return [json.dumps(seen | {"body": environ["wsgi.input"].read().decode("latin-1")}).encode()]


if __name__ == "__main__":
    for limit in os.environ.get("LIMITS", "").split():
        name, value = limit.split("=")
        setattr(connection if name.endswith("_SECONDS") else worker, name, float(value))
    service.create_app = lambda _settings: echo
    main()
