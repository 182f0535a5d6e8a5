"""The master process: it builds the app once, forks the workers, and serves their metrics."""

import gc
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from ipaddress import ip_address
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

import service
from service.server.cpus import usable_cpus
from service.server.listener import shared_counts
from service.server.worker import LoopWorker
from service.settings import Settings


def serve(settings: Settings) -> None:
    # gunicorn would retry a busy port for five seconds, and not say what to change.
    with _listening(settings.host, settings.port, "PORT or WARBAND_HOST"):
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((settings.host, settings.port))
    with _metrics(settings.metrics_host, settings.metrics_port) if settings.metrics_port else nullcontext():
        Master(settings).run()


class Master(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.counts = shared_counts(settings.workers or usable_cpus())
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": _authority(self.settings.host, self.settings.port),
            "workers": len(self.counts),
            "worker_class": LoopWorker,
            "pre_fork": self.seat,
            "preload_app": True,
            "control_socket_disable": True,
            "loglevel": "warning",
            "when_ready": lambda _arbiter: self.greet(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        app = service.create_app(self.settings)
        # The collector then skips all that exists now, which also keeps it shared between workers.
        gc.collect()
        gc.freeze()
        return app

    def seat(self, arbiter: Arbiter, worker: LoopWorker) -> None:
        """Give a new worker the place in `counts` that its forerunner left."""
        taken = [each.seat for each in arbiter.WORKERS.values()]
        worker.seat = min(range(len(self.counts)), key=taken.count)

    def greet(self) -> None:
        host = "localhost" if ip_address(self.settings.host).is_unspecified else self.settings.host
        url = f"http://{_authority(host, self.settings.port)}{self.settings.path_prefix}"
        workers = "1 worker" if self.cfg.workers == 1 else f"{self.cfg.workers} workers"
        print(
            f"Warband {service.__version__} is listening on {self.cfg.bind[0]} with {workers}.\n"
            f"  Open {url}/ or try: curl {url}/v1/grunt/orc",
            file=sys.stderr,  # Standard output is the request log's.
        )


def _authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


@contextmanager
def _listening(host: str, port: int, variables: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        sys.exit(f"Cannot listen on {_authority(host, port)}: {error.strerror}. Change {variables}.")


@contextmanager
def _metrics(host: str, port: int) -> Iterator[None]:
    master = os.getpid()
    directory = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="warband-metrics-")
    # prometheus_client reads that variable on import.
    from service.ops.metrics import serve_metrics

    try:
        with _listening(host, port, "WARBAND_METRICS_PORT or WARBAND_METRICS_HOST"):
            serve_metrics(host, port)
        yield
    finally:
        # Forked workers leave through here too.
        if os.getpid() == master:
            shutil.rmtree(directory)
