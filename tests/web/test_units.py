"""The JavaScript that needs no browser has its own tests, in `unit/`."""

import subprocess
from pathlib import Path

import pytest

from tests.support.programs import need


@pytest.mark.parametrize("file", sorted(Path(__file__).with_name("unit").glob("*.test.js")), ids=lambda file: file.name)
def test_in_node(file):
    run = subprocess.run([need("node"), file], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
