"""The built site, served under a sub-path as on GitHub Pages, in real Chromium."""

import os
import re
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread

import pytest
from driver import PATIENCE_SECONDS
from playwright.sync_api import expect, sync_playwright

from web.tools.paths import SITE
from web.tools.server import Handler

PATIENCE_MS = 1000 * PATIENCE_SECONDS
expect.set_options(timeout=PATIENCE_MS)


class SiteHandler(Handler):
    def do_GET(self):
        if not self.path.startswith("/mazewright/"):
            return self.send_error(404)
        self.path = self.path.removeprefix("/mazewright")
        for pattern, fault in self.server.faults.items():
            if re.search(pattern, self.path):
                return fault(self)
        return super().do_GET()


@pytest.fixture(scope="session")
def server():
    if not (SITE / "index.html").exists():
        pytest.fail("There is no site to test. Run: python3 build.py test")
    running = ThreadingHTTPServer(("127.0.0.1", 0), partial(SiteHandler, directory=str(SITE)))
    running.faults = {}
    running.handle_error = lambda *_: None  # pages are closed in mid-download
    running.url = f"http://127.0.0.1:{running.server_port}/mazewright/"
    Thread(target=running.serve_forever, daemon=True).start()
    yield running
    running.shutdown()


@pytest.fixture
def faults(server):
    """Handlers, by pattern, that answer in the place of the site's files."""
    yield server.faults
    server.faults.clear()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("MAZEWRIGHT_BROWSER"))


@contextmanager
def new_page(browser, server, link="", script=None, waits=True, **options):
    usual = {
        "viewport": {"width": 1440, "height": 900},
        "reduced_motion": "reduce",
        "locale": "en-GB",
        "service_workers": "block",
    }
    context = browser.new_context(
        **usual | options, permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error.stack or error.message))
    page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
    page.requests = []
    context.on("request", lambda sent: page.requests.append(sent.url))
    context.on(
        "request",
        lambda sent: re.match(f"blob:|{server.url}", sent.url) or page.problems.append(sent.url),
    )
    if script:
        page.add_init_script(script)
    page.goto(link if "://" in link else server.url + link)
    if waits:
        expect(page.locator("body")).to_have_attribute("data-engine", "ready")
    try:
        yield page
    finally:
        context.close()


@pytest.fixture
def visit(browser, server, request):
    """Open the site in a fresh browser profile. It must log no error and ask no other host."""
    opened = []

    def open_page(*arguments, **options):
        manager = new_page(browser, server, *arguments, **options)
        opened.append((manager, manager.__enter__()))
        return opened[-1][1]

    yield open_page
    for manager, _ in opened:
        manager.__exit__(None, None, None)
    if "faults" not in request.fixturenames:
        assert [problem for _, page in opened for problem in page.problems] == []


@pytest.fixture(scope="module")
def running_page(browser, server):
    with new_page(browser, server) as page:
        yield page


@pytest.fixture
def page(running_page):
    """A page that a module's tests share, since Python takes a while to start."""
    yield running_page
    running_page.keyboard.press("Escape")  # a test that fails may leave a dialog in the way
    problems, running_page.problems[:] = list(running_page.problems), []
    assert problems == []
