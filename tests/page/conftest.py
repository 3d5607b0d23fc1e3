import pytest

from tests.browser import browser_page, no_errors


@pytest.fixture(scope="package")
def tab():
    """One tab for all the tests, since a browser is slow to start."""
    with browser_page(1300, 900) as page:
        page.on("dialog", lambda dialog: dialog.accept())
        yield page


@pytest.fixture
def expected_errors():
    return []


@pytest.fixture
def page(tab, here, expected_errors):
    with no_errors(tab, expected_errors):
        yield tab
        tab.goto("about:blank")
        tab.set_viewport_size({"width": 1300, "height": 900})
