"""`python -m tests.support.echo` is `warband` around an app that shows what the worker handed it.

LIMITS in the environment shrinks the worker's limits, as in `IDLE_SECONDS=0.2 MAX_HELD=100000`.
Every path under /costly is costly. A request with an X-Gate header waits until the file that it names exists.
"""

import json
import os
import time
from itertools import count
from pathlib import Path

import service
from service.server import limits, main

calls = count(1)


def echo(environ, start_response):
    path = environ["PATH_INFO"].removeprefix("/costly")
    if gate := environ.get("HTTP_X_GATE"):
        Path(f"{gate}.reached").touch()
        while not Path(gate).exists():
            time.sleep(0.01)
    if path == "/crash":
        raise RuntimeError("as asked")
    if path == "/unchanged":
        start_response("304 Not Modified", [("Date", "Sat, 02 Jan 2027 00:00:00 GMT")])
        return []
    start_response("200 OK", [("X-Process", str(os.getpid())), ("X-Call", str(next(calls)))])
    if path == "/large":
        return [bytes(1024 * 1024)] * 16
    seen = {name: value for name, value in environ.items() if name.isupper()}
    return [json.dumps(seen | {"body": environ["wsgi.input"].read().decode("latin-1")}).encode()]


if __name__ == "__main__":
    for limit in os.environ.get("LIMITS", "").split():
        name, value = limit.split("=")
        setattr(limits, name, json.loads(value))
    from service.server import worker  # Only now, because its modules read the limits as they are imported.

    service.create_app = lambda _settings: echo
    worker.is_costly = lambda _app, environ: environ["PATH_INFO"].startswith("/costly")
    main()
