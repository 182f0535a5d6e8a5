"""The tests, seed vectors included, pass on every supported Python. Each must be on the PATH."""

import subprocess

import pytest

from tests.support.live import ROOT
from tests.tools.deploy.common import install


@pytest.mark.parametrize("python", ["python3.11", "python3.12", "python3.13"])
def test_the_tests_pass(python, tmp_path):
    tools = install(tmp_path, "-r", ROOT / "requirements-dev.lock", "-e", ROOT, python=python)
    assert subprocess.run([tools / "pytest", "-q", "-n", "auto"], cwd=ROOT).returncode == 0
