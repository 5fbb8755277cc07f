"""Whether memory has stopped growing after a long run of random use."""

from random import Random

from ..browser.monkey import let_loose
from .hosting import chromium, hosted, new_profile
from .large_maze import add_memory_hook, python_heap
from .timing import show

NAMES = ("JavaScript heap", "page nodes", "event listeners", "Python's heap")


def memory(page, session):
    """Always with the same thing on show."""
    page.keyboard.press("Escape")
    page.evaluate("location.hash = '#v=1&seed=rest'")
    page.wait_for_timeout(3000)
    session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    used = session.send("Runtime.getHeapUsage")["usedSize"]
    return used, counts["nodes"], counts["jsEventListeners"], python_heap(page)


def measure():
    with chromium() as browser, hosted() as server:
        with new_profile(browser, service_workers="block") as profile:
            profile.route("**/worker-*.js", add_memory_hook)
            page, random = profile.new_page(), Random(1)
            # The PDF libraries stay once loaded, so they are loaded before the first reading.
            page.goto(server.url + "#v=1&view=print")
            with page.expect_download():
                page.get_by_role("button", name="Download PDF").click()
            session, readings = profile.new_cdp_session(page), []
            for _ in range(4):
                let_loose(page, random, 500)
                readings.append(memory(page, session))
        for name, values in zip(NAMES, zip(*readings, strict=True), strict=True):
            detail = "every 500: " + " ".join(f"{value:,}" for value in values)
            show(f"{name}, 2,000 actions against 1,000", values[3] / values[1], detail, most=1.2)
