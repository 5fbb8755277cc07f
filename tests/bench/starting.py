"""How soon the page is of use, against stock loadPyodide, and how much it downloads first."""

from functools import partial

from maze_core import loads
from web.tools.paths import PYODIDE, SITE

from .hosting import chromium, gzipped, hosted, new_profile, stock_python
from .previewing import previewed_link
from .timing import ROUNDS, medians, show

LINK = "#v=1&shape=hex&rows=30&cols=40&gen=wilson&seed=42&solver=astar"
SLOW_LINE = {"bits_a_second": 4e6, "latency_seconds": 0.1}
WATCH = """
  new MutationObserver(() => {
    const { engine, maze } = document.body.dataset;
    if (engine === "ready") window.pythonAt ??= performance.now();
    if (engine === "ready" && maze) window.readyAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-engine", "data-maze"] });
  const look = () => {
    // The first step is taken in the frame after the Pause button appears, and painted in the next.
    const moved = () => requestAnimationFrame(() => (window.movingAt = performance.now()));
    if (document.querySelector("[aria-label=Pause]")) requestAnimationFrame(moved);
    else requestAnimationFrame(look);
  };
  look();
"""


def moment(profile, url, name):
    """Milliseconds from the start of navigation. The page is left open."""
    page = profile.new_page()
    page.add_init_script(WATCH)
    page.goto(url)
    return page, page.wait_for_function(f"() => window.{name}", polling=100).json_value()


def stock(browser, server):
    with new_profile(browser) as profile:
        return stock_python(profile, server).evaluate("readyAt")


def first_move(browser, server):
    with new_profile(browser) as profile:
        return moment(profile, server.url, "movingAt")[1]


def python_ready(browser, server):
    with new_profile(browser) as profile:
        return moment(profile, server.url + LINK, "pythonAt")[1]


def shared_link(browser, server, is_return=False):
    with new_profile(browser) as profile:
        if is_return:
            page, _ = moment(profile, server.url, "readyAt")
            page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
            page.close()
        page, ready_at = moment(profile, server.url + LINK, "readyAt")
        assert page.get_attribute("body", "data-maze") == loads(LINK).fingerprint
        return ready_at


def first_load(browser, server, link):
    """The files that are asked for before Python is ready and a maze is on show."""
    server.served.clear()
    with new_profile(browser) as profile:
        page, ready_at = moment(profile, server.url + link, "readyAt")
        deadline = (page.evaluate("performance.timeOrigin") + ready_at) / 1000
    return {file for asked_at, file in server.served if asked_at < deadline}


def first_visit(browser, server):
    """Every file that is sent until the site is stored for offline use, as often as it is sent."""
    server.served.clear()
    with new_profile(browser) as profile:
        page, _ = moment(profile, server.url, "readyAt")
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
        page.wait_for_load_state("networkidle")
    return [file for _, file in server.served]


def compare(browser, server, targets, rounds=ROUNDS):
    """`targets` has, by name, a way to time the page and its greatest share of stock's time."""
    ways = [stock, *(way for way, _ in targets.values())]
    usual, *ours = medians(*(partial(way, browser, server) for way in ways), rounds=rounds)
    for (name, (_, most)), ms in zip(targets.items(), ours, strict=True):
        show(f"{name}, share of stock", ms / usual, f"{ms:.0f} ms, {usual:.0f} ms", most=most)


def measure():
    targets = {
        "first maze moving": (first_move, 0.15),
        "shared link, cold": (shared_link, 0.42),
        "shared link, return visit": (partial(shared_link, is_return=True), 0.26),
    }
    with chromium() as browser, hosted() as server:
        print(f"  Chromium {browser.version}")
        compare(browser, server, targets)


def download():
    with chromium() as browser, hosted() as server:
        front, linked = (first_load(browser, server, link) for link in ("", LINK))
        unasked = first_visit(browser, server)

    def size(files):
        return sum(len(gzipped(file)) for file in files)

    def code(files):
        return [file for file in files if file.suffix in (".html", ".js", ".css")]

    show("gzipped MB before Python is ready", max(size(front), size(linked)) / 1e6, most=5.8)
    show("gzipped MB in a first visit, unasked", size(unasked) / 1e6, most=7.5)
    show("gzipped KB of front-end code", size(code(front)) / 1e3, most=100)
    show("the same, with a link to Make", size(code(linked)) / 1e3)


def slow_line():
    for file in [*SITE.rglob("*.*"), *PYODIDE.glob("py*")]:
        gzipped(file)  # ahead of time, as a real host has it
    targets = {
        "first maze moving": (first_move, None),
        "a link from Share to Make, painted": (partial(previewed_link, view="Make"), 0.1),
        "a link from Share to Play, painted": (partial(previewed_link, view="Play"), 0.1),
        "Python ready": (python_ready, 0.8),
    }
    with chromium() as browser, hosted(**SLOW_LINE) as server:
        compare(browser, server, targets, rounds=3)
