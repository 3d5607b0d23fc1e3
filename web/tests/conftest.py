import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import QUIET
from tests.conftest import _own_state_folder, here  # noqa: F401
from web.tests.visiting import DOWNLOADS, PATIENCE, hosting

expect.set_options(timeout=PATIENCE)
# WebDriver turns off updates and telemetry. These would begin before it does, or are not on its list.
QUIET_FIREFOX = {
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "network.dns.disabled": True,  # the tests' host has no name, and no other is wanted
}
# Firefox logs this even when the page deals with the failure. If it does not, a second error follows.
FAILED_STREAM = "Failed to read data from the ReadableStream"
# And this, with no address, for a load that was under way when its page was left.
CANCELLED_LOAD = "Failed to load \u2018\u2019. A ServiceWorker intercepted the request"


def pytest_addoption(parser):
    parser.addoption("--browser", action="append", choices=["chromium", "firefox"], help="chromium, unless given")


def pytest_generate_tests(metafunc):
    if "browser" in metafunc.fixturenames:
        metafunc.parametrize("browser", metafunc.config.getoption("browser") or ["chromium"], indirect=True)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def firefox(playwright):
    """The system's own Firefox, through WebDriver BiDi."""
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
        downloads_path=DOWNLOADS.name,
        firefox_user_prefs=QUIET_FIREFOX,
        # Without this, a released Firefox ignores "services.settings.server".
        env={**os.environ, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
    )


@pytest.fixture
def browser(request):
    mark = request.node.get_closest_marker("not_in_firefox")
    if mark and request.param == "firefox":
        pytest.skip(mark.kwargs["reason"])
    return request.getfixturevalue(request.param)


@pytest.fixture
def host():
    with hosting() as host:
        yield host


@pytest.fixture
def page(browser, host, here):  # noqa: F811
    """A first visit. It must raise no script error, and ask for nothing but the site's files."""
    with browser.new_context(viewport={"width": 1300, "height": 900}, locale="en-GB") as context:
        context.set_default_timeout(PATIENCE)
        errors, blocked, requests = [], [], []
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("request", lambda request: requests.append((request.method, request.url)))
        context.on("console", lambda message: "Content Security" in message.text and blocked.append(message.text))
        yield context.new_page()
    assert [error for error in errors if error.name != FAILED_STREAM and CANCELLED_LOAD not in str(error)] == []
    assert blocked == []
    assert {method for method, _ in requests} == {"GET"}
    assert [url for _, url in requests if not url.startswith((host.url, host.clearing_url, "blob:", "data:"))] == []
    assert host.unknown == []
