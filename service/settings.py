"""What an operator can set, read from the environment and checked before anything starts."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from ipaddress import ip_address
from typing import Any, NamedTuple, Self

MAX_BODY = 1024 * 1024

_NAMESPACE = "WARBAND_"
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_PATH = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")


class SettingsError(ValueError):
    """The environment cannot be used. The message has a line for each variable to change."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int | None = None  # One for each CPU that the process may use.
    cors_origins: tuple[str, ...] = ("*",)
    public_url: str = ""  # Scheme and host. A link is public_url + path_prefix + path.
    path_prefix: str = ""
    request_log: bool = False
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None

    @classmethod
    def from_env(cls, environ: Mapping[str, str] = os.environ) -> Self:
        """Read every variable in `VARIABLES`. An empty one keeps its default."""
        values: dict[str, Any] = {}
        faults = _misspellings(environ)
        for name, variable in VARIABLES.items():
            if text := environ.get(name, "").strip():
                try:
                    values[variable.field] = variable.parse(text)
                except ValueError:
                    faults.append(f"{name} is {text!r}, but must be {variable.expects}.")
        settings = cls(**values)
        if settings.metrics_port == settings.port:
            faults.append("WARBAND_METRICS_PORT must differ from PORT, so that metrics stay private.")
        if faults:
            raise SettingsError("\n".join(faults))
        return settings


def _misspellings(environ: Mapping[str, str]) -> list[str]:
    # Only near misses: Kubernetes sets WARBAND_SERVICE_HOST and the like for a service of this name.
    known = [name.removeprefix(_NAMESPACE) for name in VARIABLES if name.startswith(_NAMESPACE)]
    return [
        f"{name} is not a setting. Did you mean {_NAMESPACE}{nearest}?"
        for name in environ
        if name.startswith(_NAMESPACE) and name not in VARIABLES
        for nearest in get_close_matches(name.removeprefix(_NAMESPACE), known, n=1, cutoff=0.8)
    ]


def _address(text: str) -> str:
    return str(ip_address(text))


def _up_to(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise ValueError(text)
        return int(text)

    return parse


def _matching(pattern: re.Pattern[str], text: str) -> str:
    if not pattern.fullmatch(text):
        raise ValueError(text)
    return text


def _origin(text: str) -> str:
    return _matching(_ORIGIN, text.strip().lower().removesuffix("/"))


def _origins(text: str) -> tuple[str, ...]:
    if text == "*":
        return ("*",)
    return () if text.lower() == "none" else tuple(map(_origin, text.split(",")))


def _public_url(text: str) -> str:
    if not text.lower().startswith(("http://", "https://")):
        raise ValueError(text)
    return _origin(text)


def _prefix(text: str) -> str:
    return _matching(_PATH, text.removesuffix("/"))


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "1", "off", "false", "0"):
        raise ValueError(text)
    return text.lower() in ("on", "true", "1")


class Variable(NamedTuple):
    field: str
    parse: Callable[[str], object]
    expects: str
    unset: str = "none"  # What it means for the default in `Settings` to be empty.

    @property
    def default(self) -> str:
        value = getattr(Settings(), self.field)
        return ",".join(value) if isinstance(value, tuple) else str(value or self.unset)


VARIABLES = {
    "WARBAND_HOST": Variable("host", _address, "an IP address to listen on, such as 0.0.0.0"),
    "PORT": Variable("port", _up_to(65535), "a port from 1 to 65535"),
    "WEB_CONCURRENCY": Variable("workers", _up_to(256), "a number of workers from 1 to 256", "one per CPU"),
    "WARBAND_CORS_ORIGINS": Variable(
        "cors_origins", _origins, "*, none, or origins such as https://a.example,https://b.example"
    ),
    "WARBAND_PUBLIC_URL": Variable(
        "public_url", _public_url, "a scheme and host with no path, such as https://orcs.example"
    ),
    "WARBAND_PATH_PREFIX": Variable("path_prefix", _prefix, "a path to serve under, such as /orcs"),
    "WARBAND_REQUEST_LOG": Variable("request_log", _switch, "on or off", "off"),
    "WARBAND_METRICS_HOST": Variable("metrics_host", _address, "an IP address to serve metrics on, such as 0.0.0.0"),
    "WARBAND_METRICS_PORT": Variable("metrics_port", _up_to(65535), "a port from 1 to 65535", "no metrics"),
}
