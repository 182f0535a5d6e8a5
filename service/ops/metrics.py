"""Prometheus metrics. Each worker counts into files of its own, and a scrape adds them up."""

from http import HTTPMethod

from prometheus_client import CollectorRegistry, Counter, Histogram, start_http_server
from prometheus_client.multiprocess import MultiProcessCollector

from service.ops.exchange import Exchange

_REQUESTS = Counter("warband_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "warband_request_duration_seconds",
    "Time spent making a reply.",
    ["method", "route"],
    buckets=(0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1),
)
DROPPED_LINES = Counter("warband_log_lines_dropped", "Lines of the request log that its reader did not take.")
_METHODS = frozenset(HTTPMethod)


def count_exchange(exchange: Exchange) -> None:
    # Labels come from closed sets, so that no caller can make new series.
    method = exchange.method if exchange.method in _METHODS else "OTHER"
    route = exchange.route or "unmatched"
    _REQUESTS.labels(method, route, exchange.status).inc()
    _SECONDS.labels(method, route).observe(exchange.seconds)


def serve_metrics(host: str, port: int) -> None:
    """Answer scrapes from a background thread of this process."""
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    start_http_server(port, host, registry)
