"""The page applies the server's patches."""

import pytest
from tests.table.test_patches import as_sent, drawn

pytestmark = pytest.mark.browser


def test_markup_with_emoji_is_spliced_where_the_server_counted(parlour):
    page = parlour.page()
    page.goto(parlour.server.url)
    apply = """async ([old, patch]) =>
        (await import("/static/pages/patches.js")).patched(old, patch)"""
    for first in ("a", "é", "🎲"):
        old, new = drawn(f"{first}bcdefghijklmnop"), drawn(f"{first}bcdefjgh−iklmnop")
        assert "splice" in as_sent(old, new)
        assert page.evaluate(apply, [str(old), as_sent(old, new)]) == new
