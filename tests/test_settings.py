import pytest

from service.settings import VARIABLES, Settings, SettingsError
from tests.support.live import ROOT


def test_the_defaults_are_local_and_quiet():
    settings = Settings.from_env({})
    assert (settings.host, settings.port) == ("127.0.0.1", 8000)
    assert not settings.request_log
    assert settings.metrics_port is None


def test_an_empty_variable_keeps_its_default():
    assert Settings.from_env(dict.fromkeys(VARIABLES, "")) == Settings()


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("WARBAND_HOST", "::", {"host": "::"}),
        ("PORT", " 65535 ", {"port": 65535}),
        ("WEB_CONCURRENCY", "1", {"workers": 1}),
        ("WARBAND_CORS_ORIGINS", "*", {"cors_origins": ("*",)}),
        ("WARBAND_CORS_ORIGINS", "none", {"cors_origins": ()}),
        (
            "WARBAND_CORS_ORIGINS",
            "https://A.example/, http://[::1]:30000",
            {"cors_origins": ("https://a.example", "http://[::1]:30000")},
        ),
        ("WARBAND_PUBLIC_URL", "https://orcs.example:8443/", {"public_url": "https://orcs.example:8443"}),
        ("WARBAND_PATH_PREFIX", "/games/orcs/", {"path_prefix": "/games/orcs"}),
        ("WARBAND_PATH_PREFIX", "/", {"path_prefix": ""}),
        ("WARBAND_REQUEST_LOG", "On", {"request_log": True}),
        ("WARBAND_REQUEST_LOG", "0", {"request_log": False}),
        ("WARBAND_METRICS_HOST", "0.0.0.0", {"metrics_host": "0.0.0.0"}),
        ("WARBAND_METRICS_PORT", "9100", {"metrics_port": 9100}),
    ],
)
def test_a_variable_sets_its_own_field(name, text, expected):
    assert Settings.from_env({name: text}) == Settings(**expected)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("WARBAND_HOST", "127.0.0.1:8000"),
        ("PORT", "0"),
        ("PORT", "65536"),
        ("PORT", "http"),
        ("WEB_CONCURRENCY", "0"),
        ("WEB_CONCURRENCY", "1.5"),
        ("WARBAND_CORS_ORIGINS", "a.example"),
        ("WARBAND_CORS_ORIGINS", "https://*.example"),
        ("WARBAND_CORS_ORIGINS", "*,https://a.example"),
        ("WARBAND_PUBLIC_URL", "https://orcs.example/orcs"),
        ("WARBAND_PUBLIC_URL", "ftp://orcs.example"),
        ("WARBAND_PUBLIC_URL", 'https://orcs.example"><b>'),
        ("WARBAND_PATH_PREFIX", "orcs"),
        ("WARBAND_PATH_PREFIX", "//orcs.example"),
        ("WARBAND_PATH_PREFIX", "/../orcs"),
        ("WARBAND_PATH_PREFIX", "/<name>"),
        ("WARBAND_REQUEST_LOG", "loud"),
    ],
)
def test_a_bad_value_is_refused_by_name(name, text):
    with pytest.raises(SettingsError) as refusal:
        Settings.from_env({name: text})
    assert str(refusal.value).startswith(f"{name} is {text!r}, but must be ")


def test_every_fault_is_reported_at_once():
    with pytest.raises(SettingsError, match=r"PORT is .*\nWEB_CONCURRENCY is "):
        Settings.from_env({"PORT": "x", "WEB_CONCURRENCY": "y"})


def test_metrics_are_never_on_the_public_port():
    with pytest.raises(SettingsError, match="must differ from PORT"):
        Settings.from_env({"WARBAND_METRICS_PORT": "8000"})


def test_a_misspelt_name_is_not_ignored():
    with pytest.raises(SettingsError, match=r"Did you mean WARBAND_CORS_ORIGINS\?"):
        Settings.from_env({"WARBAND_CORS_ORIGIN": "https://a.example"})


def test_the_variables_kubernetes_adds_for_a_service_are_no_fault():
    names = ["SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT", "PORT_80_TCP", "PORT_80_TCP_ADDR"]
    assert Settings.from_env({f"WARBAND_{name}": "x" for name in names}) == Settings()


@pytest.mark.parametrize("name", VARIABLES)
def test_the_manual_lists_every_variable_with_its_default(name):
    manual = (ROOT / "docs/operating.md").read_text().replace("`", "")
    assert f"| {name} | {VARIABLES[name].default} |" in manual
