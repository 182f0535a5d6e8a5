"""One line of JSON on standard output for each request."""

import json
import sys
from datetime import UTC, datetime

from service.ops.exchange import Exchange

# A pipe keeps writes of up to 4,096 bytes whole, so workers' lines never mix. A character is at most 12.
_MAX_PATH = 256


def log_exchange(exchange: Exchange) -> None:
    path = exchange.path
    entry = {
        "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "request_id": exchange.request_id,
        "method": exchange.method,
        "path": path if len(path) <= _MAX_PATH else path[:_MAX_PATH] + "...",
        "route": exchange.route,
        "status": exchange.status,
        "bytes": exchange.size,
        "ms": round(exchange.seconds * 1000, 3),
    }
    # ASCII only: nothing that a caller puts in a path can end the line or steer a terminal.
    sys.stdout.write(json.dumps(entry, separators=(",", ":")) + "\n")
    sys.stdout.flush()
