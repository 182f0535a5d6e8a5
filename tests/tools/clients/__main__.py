"""Arguments go to pytest: `python -m tests.tools.clients -k python`."""

import sys
from pathlib import Path

import pytest

sys.exit(pytest.main([str(Path(__file__).with_name("generated.py")), *sys.argv[1:]]))
