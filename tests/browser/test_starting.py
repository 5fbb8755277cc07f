"""What happens when the runtime does not arrive as it should."""

from pathlib import Path

import pytest
from driver import button, expect_maze
from playwright.sync_api import expect

from maze_core import generate


def missing(handler):
    handler.send_error(404)


def damaged(handler):
    data = Path(handler.translate_path(handler.path)).read_bytes()
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(data[:100] + bytes(100) + data[200:])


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
