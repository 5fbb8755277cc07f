"""The quick start, and what happens when the runtime does not arrive as it should."""

import gzip
from pathlib import Path
from threading import Event

import pytest
from driver import button, enter, expect_maze, field, go, show
from playwright.sync_api import expect

from maze_core import generate
from maze_core.generators import GENERATORS
from maze_core.solvers import SOLVERS

WITHOUT_GC = """
  self.refused = 0;
  const GC_PREFIX = 0xfb;
  function refuseGc(bytes) {
    if (!new Uint8Array(bytes).includes(GC_PREFIX)) return;
    refused++;
    throw new WebAssembly.CompileError("no wasm-GC");
  }
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => (refuseGc(bytes), new Module(bytes)),
  });
  WebAssembly.compile = async (bytes) => (refuseGc(bytes), compile(bytes));
"""


def missing(handler):
    handler.send_error(404)


def damaged(handler):
    data = Path(handler.translate_path(handler.path)).read_bytes()
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(data[:100] + bytes(100) + data[200:])


def of_another_build(handler):
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(gzip.compress(bytes(4096)))


def way_of_starting(page):
    return page.evaluate("performance.getEntriesByType('mark').at(-1).name").split()[-1]


def test_the_opening_maze_plays_before_python_and_changes_are_kept(visit, faults):
    may_arrive = Event()

    def held_back(handler):
        may_arrive.wait(60)
        handler.copyfile(handler.send_head(), handler.wfile)

    faults[r"\.wasm"] = held_back
    page = visit(waits=False, reduced_motion="no-preference")
    expect_maze(page, generate(seed=1))
    page.wait_for_function("() => document.querySelector('.scrubber input').value > 0")
    enter(page, "Rows", 7)
    field(page, "Generator").select_option("prim")
    expect(page.locator("body")).to_have_attribute("data-engine", "loading")
    may_arrive.set()
    expect_maze(page, generate(7, 30, generator="prim", seed=1))
    assert way_of_starting(page) == "snapshot"


def test_everyday_work_fetches_no_library_and_no_wheel(visit):
    page = visit()
    for name in GENERATORS:
        show(page, f"#v=1&rows=7&cols=7&gen={name}&braid=0.5&terrain=0.5&seed=é&heat=3,3&step=5")
    for name in SOLVERS:
        show(page, f"#v=1&rows=7&cols=7&gen=mole&solver={name}")
    page.get_by_text("Numbers", exact=True).click()
    field(page, "Difficulty").select_option("2")
    button(page, "Edit").click()
    go(page, "#v=1&gen=nonesuch")
    expect(page.get_by_role("alert")).to_contain_text("nonesuch")
    show(page, "#v=1&shape=circle&rows=5&view=race")
    expect(page.get_by_role("row", name="Moves")).to_be_visible()
    show(page, "#v=1&shape=hex&view=play")
    expect(page.locator("body")).to_have_attribute("data-play", "playing")
    page.get_by_role("button", name="Today").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert [url for url in page.requests if url.endswith((".zip", ".whl", ".woff"))] == []


@pytest.mark.parametrize("fault", [missing, damaged, of_another_build])
def test_without_a_good_snapshot_python_starts_plainly(visit, faults, fault):
    faults["python.snapshot"] = fault
    page = visit("#v=1&seed=9")
    expect_maze(page, generate(seed=9))
    expect(page.get_by_text("def bfs")).to_be_visible()
    assert way_of_starting(page) == "plain"


def test_a_part_that_is_missing_is_named_and_tried_again(visit, faults):
    faults["python_stdlib"] = missing
    page = visit()
    button(page, "Export").click()
    expect(page.get_by_role("alert")).to_contain_text("python_stdlib.zip")
    faults.clear()
    page.keyboard.press("Escape")
    button(page, "Export").click()
    with page.expect_download() as saved:
        button(page, "Download").click()
    assert saved.value.path().read_text().startswith("<svg")


def test_an_unsupported_browser_is_told_so(visit):
    page = visit(script="delete window.WebAssembly", waits=False)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run Mazewright")
    expect(page.locator("body")).to_have_attribute("data-engine", "failed")


@pytest.mark.parametrize(
    ("name", "fault", "said"),
    [
        ("pyodide.asm.wasm", missing, "could not be downloaded"),
        ("pyodide.asm.wasm", damaged, "arrived damaged"),
        ("worker-", missing, "could not be downloaded"),
    ],
)
def test_a_bad_runtime_file_is_named_and_retry_mends_it(visit, faults, name, fault, said):
    faults[name] = fault
    page = visit("#v=1&seed=9", waits=False)
    expect(page.locator("body")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text(name)
    expect(page.get_by_role("alert")).to_contain_text(said)
    faults.clear()
    button(page, "Retry").click()
    expect_maze(page, generate(seed=9))


def test_the_snapshot_starts_without_wasm_gc(visit, faults):
    """As in Safari before 18.2. Pyodide tries small modules that use it, and does without."""

    def without_gc(handler):
        script = Path(handler.translate_path(handler.path)).read_bytes()
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.end_headers()
        handler.wfile.write(WITHOUT_GC.encode() + script)

    faults["/worker-"] = without_gc
    page = visit("#v=1&seed=9")
    expect_maze(page, generate(seed=9))
    assert page.workers[0].evaluate("refused") > 0
    assert way_of_starting(page) == "snapshot"
