"""Serve the site and stock Pyodide side by side, on loopback or on a slower, gzipping line."""

import gzip
import inspect
import os
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread

from playwright.sync_api import sync_playwright

from web.tools.paths import PYODIDE, SITE
from web.tools.server import Handler

from . import bare_loops

PIECE = 16_384  # small, so that a short file does not wait long behind a large one
STOCK_PAGE = b"""<!doctype html><title>Stock Pyodide</title><script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  window.pyodide = await loadPyodide();
  window.readyAt = performance.now();
</script>"""


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host(Handler):
    def translate_path(self, path):
        if path.startswith("/assets/stock/"):
            return str(PYODIDE / path.removeprefix("/assets/stock/"))
        return super().translate_path(path)

    def do_GET(self):
        if self.path == "/assets/stock/":
            return self.reply(STOCK_PAGE, {"Content-Type": "text/html"})
        file = Path(self.translate_path("/index.html" if self.path == "/" else self.path))
        if not file.is_file():
            return self.send_error(404)
        self.server.served.append((time.time(), file))
        headers = {"Content-Type": self.guess_type(file)}
        if self.server.bits_a_second:
            return self.reply(gzipped(file), headers | {"Content-Encoding": "gzip"})
        return self.reply(file.read_bytes(), headers)

    def reply(self, body, headers):
        time.sleep(self.server.latency_seconds)
        self.send_response(200)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        if not self.server.bits_a_second:
            self.wfile.write(body)
            return
        for at in range(0, len(body), PIECE):
            piece = body[at : at + PIECE]
            with self.server.line:  # all connections share it
                time.sleep(8 * len(piece) / self.server.bits_a_second)
            self.wfile.write(piece)


@contextmanager
def hosted(bits_a_second=None, latency_seconds=0):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(SITE)))
    server.bits_a_second, server.line, server.served = bits_a_second, Lock(), []
    server.latency_seconds = latency_seconds
    server.handle_error = lambda *_: None  # pages are closed in mid-download
    server.url = f"http://127.0.0.1:{server.server_port}/"
    server.stock_url = f"{server.url}assets/stock/"
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("MAZEWRIGHT_BROWSER"))
        yield browser
        browser.close()


@contextmanager
def new_profile(browser, **options):
    context = browser.new_context(viewport={"width": 1440, "height": 900}, **options)
    context.set_default_timeout(90_000)
    yield context
    context.close()


def stock_python(profile, server):
    """A page with stock Pyodide in `window.pyodide`."""
    page = profile.new_page()
    page.goto(server.stock_url)
    page.wait_for_function("() => window.readyAt", polling=100)
    return page


def with_bare_loops(profile, server):
    """The same, with the functions of bare_loops.py defined."""
    page = stock_python(profile, server)
    page.evaluate("code => pyodide.runPython(code)", inspect.getsource(bare_loops))
    return page


def seconds_in(page, code):
    """How long some Python takes in that page."""
    timed = """(code) => {
      const started = performance.now();
      pyodide.runPython(code);
      return (performance.now() - started) / 1000;
    }"""
    return page.evaluate(timed, code)
