"""Pictures pasted into a page as inline SVG."""

import pytest

from service.render import portrait, tokens
from tests.tools.contact_sheets import rolled

# Both are Heated, whose flush is the one soft edge in a portrait.
GROK, MOG = (portrait.svg(rolled(dice), 64, "round").decode() for dice in ("112341", "654321"))
GUARD = tokens.svg("guard", 64).decode()


@pytest.mark.parametrize("hidden", ["display: none", "visibility: hidden"])
@pytest.mark.parametrize(
    ("first", "second"), [(GROK, MOG), (GROK, GROK), (GUARD, GUARD)], ids=["two orcs", "one orc twice", "foes"]
)
def test_a_hidden_picture_leaves_the_next_as_it_was(page, hidden, first, second):
    def seen(before):
        page.set_content(f'<div style="position: absolute; {hidden}">{before}</div><main>{second}</main>')
        return page.locator("main svg").screenshot()

    assert seen(first) == seen("")
