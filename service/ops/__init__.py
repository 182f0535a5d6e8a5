"""The request log and the metrics: both off by default, and then free."""

import os
from wsgiref.types import WSGIApplication

from service.ops.exchange import Observer, observed
from service.ops.log import request_log
from service.settings import Settings, SettingsError


def observe(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Wrap `app` in whichever of the two are switched on."""
    observers: list[Observer] = []
    count_dropped = None
    if settings.metrics_port:
        # prometheus_client picks its storage on import, so `warband` must have prepared that first.
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            raise SettingsError("WARBAND_METRICS_PORT is set, but only the warband command serves metrics.")
        from service.ops.metrics import DROPPED_LINES, count_exchange

        observers.append(count_exchange)
        count_dropped = DROPPED_LINES.inc
    if settings.request_log:
        observers.append(request_log(count_dropped))
    return observed(app, observers) if observers else app
