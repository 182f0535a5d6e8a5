import pytest

from tests.integrations.owlbear.conftest import owlbear  # noqa: F401
from tests.web.conftest import browser, page  # noqa: F401

pytest.register_assert_rewrite("tests.tools.deploy.common", "tests.tools.deploy.browsing")
