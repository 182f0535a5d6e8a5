"""The spec passes other people's checkers as they come, with no configuration."""

import os
import shutil

from tests.tools.clients.generated import HERE, SPEC, npm_install
from tests.tools.deploy.common import run
from tests.tools.fuzz import SCHEMATHESIS


def test_redocly(tmp_path):
    tools = npm_install(shutil.copytree(HERE / "redocly", tmp_path / "redocly"))
    offline = os.environ | {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    run(tools / "redocly", "lint", SPEC, cwd=tmp_path, env=offline)


def test_stock_schemathesis(tmp_path, url):
    """With no configuration. The seed keeps CI repeatable; `make fuzz` tries fresh ones."""
    run(SCHEMATHESIS, "run", f"{url}/openapi.json", "--checks", "all", "--seed", "1", cwd=tmp_path)
