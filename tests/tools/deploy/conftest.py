import pytest

pytest.register_assert_rewrite("tests.tools.deploy.common")
