"""Each client is generated, installed and type-checked in a folder of its own, outside the project."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.support.client import get, grunt, olog, refusal
from tests.support.live import ROOT
from tests.support.programs import need
from tests.tools.deploy.common import install, run

HERE = Path(__file__).parent
SPEC = ROOT / "openapi.yaml"


@pytest.fixture(scope="module")
def played():
    """What each `play` program must print: the same calls, made with plain JSON."""
    orc = get("/v1/grunt/orc", seed="grok", level=5)["orc"]
    first = grunt("attack", orc=orc, target={"hp": 500}, close=[{"orc": orc}, {"hd": 1}], seed="one")
    second = grunt("attack", orc=first["orc"], target=first["target"], close=first["close"], seed="two")
    return {
        "attack": second,
        "winner": grunt("fight", orcs=[orc], foes=[second["target"]], seed="three")["winner"],
        "check": olog("check", orc=get("/v1/olog/orc", seed="izec")["orc"], seed="four")["summary"],
        "refusal": refusal("/v1/grunt/attack", orc=orc, target={}, weapon="spoon")["detail"],
    }


def npm_install(folder):
    run(need("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
    return folder / "node_modules/.bin"


def test_typescript(tmp_path, url, played):
    folder = shutil.copytree(HERE / "typescript", tmp_path / "client")
    tools = npm_install(folder)
    run(tools / "openapi-typescript", SPEC, "--output", "warband.d.ts", cwd=folder)
    run(tools / "tsc", cwd=folder)
    assert json.loads(run(need("node"), "play.js", url, cwd=folder)) == played


def test_python(tmp_path, url, played):
    folder = shutil.copytree(HERE / "python", tmp_path / "client")
    tools = install(tmp_path / "venv", "--requirement", folder / "requirements.txt")
    generate = ("generate", "--path", SPEC, "--meta", "none", "--output-path", "warband_client")
    settings = ("--config", "generator.yaml", "--fail-on-warning")
    with_ruff = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    run(tools / "openapi-python-client", *generate, *settings, cwd=folder, env=with_ruff)
    # The generator's own code is read for its types, but is not ours to fault.
    run(tools / "mypy", "--strict", "--disallow-any-explicit", "--follow-imports=silent", "play.py", cwd=folder)
    assert json.loads(run(tools / "python", "play.py", url, cwd=folder)) == played


@pytest.fixture(scope="module")
def openapi_generator(tmp_path_factory):
    """A folder with the generator installed in it."""
    need("java")
    folder = shutil.copytree(HERE / "openapi_generator", tmp_path_factory.mktemp("generator") / "client")
    install(folder / "venv", "--requirement", folder / "requirements.txt")
    return folder


def generate(folder, generator, output):
    """It validates the spec first. It also logs some errors and carries on, so look for those."""
    log = run(folder / "venv/bin/openapi-generator-cli", "generate", "-i", SPEC, "-g", generator, "-o", folder / output)
    assert re.findall(r"\] ERROR .*", log) == []


def test_openapi_generator_python(openapi_generator, url, played):
    folder = openapi_generator
    generate(folder, "python", "python")
    with_client = os.environ | {"PYTHONPATH": str(folder / "python")}
    assert json.loads(run(folder / "venv/bin/python", "play.py", url, cwd=folder, env=with_client)) == played


def test_openapi_generator_typescript_fetch(openapi_generator, url, played):
    folder = openapi_generator
    generate(folder, "typescript-fetch", "warband")
    run(npm_install(folder) / "tsc", cwd=folder)
    assert json.loads(run(need("node"), "play.js", url, cwd=folder)) == played


@pytest.mark.parametrize(
    ("program", "escape"),
    [
        ("typescript/play.ts", r"\bas\b|\bany\b|@ts-|[\w)]![^=]"),
        ("openapi_generator/play.ts", r"(?<!\* )\bas\b|\bany\b|@ts-|[\w)]![^=]"),
        ("python/play.py", r"\bcast\b|\bAny\b|# *(type|mypy):"),
    ],
)
def test_no_program_escapes_its_type_checker(program, escape):
    assert re.findall(escape, (HERE / program).read_text()) == []
