"""Our A* in Pyodide against PathFinding.js, in one page."""

import base64
import subprocess
from functools import partial

from web.tools.paths import SITE, WEB

from .hosting import chromium, hosted, new_profile, stock_python
from .matrices import GOAL, START, matrices
from .timing import medians, show

BUNDLE_PEER = """
  require("esbuild").buildSync({
    entryPoints: ["pathfinding"], bundle: true, globalName: "PF", write: false,
  }).outputFiles[0].text
"""
INSTALL = """wheel => pyodide.unpackArchive(
  Uint8Array.from(atob(wheel), (letter) => letter.charCodeAt(0)), "wheel")"""
OURS = f"solve(from_matrix(matrix, {START}, {GOAL}), 'astar').moves"
TIMED = "() => {{ const at = performance.now(); return [{}, performance.now() - at] }}"
ENDS_XY = [*START[::-1], *GOAL[::-1]]
WAYS = (
    f'pyodide.runPython("{OURS}")',
    f"new PF.AStarFinder().findPath(...{ENDS_XY}, new PF.Grid(matrix)).length - 1",
)


def astar():
    peer = subprocess.check_output(["node", "-p", BUNDLE_PEER], cwd=WEB, text=True)
    wheel = next(SITE.rglob("maze_core-*.whl")).read_bytes()
    with chromium() as browser, hosted() as server, new_profile(browser) as profile:
        page = stock_python(profile, server)
        page.add_script_tag(content=peer)
        page.evaluate(INSTALL, base64.b64encode(wheel).decode())
        python = partial(page.evaluate, "code => void pyodide.runPython(code)")
        for name, matrix in matrices():
            page.evaluate(f"void (window.matrix = {matrix})")
            python(f"import json\nfrom maze_core import *\nmatrix = json.loads('{matrix}')")
            ways = [partial(page.evaluate, TIMED.format(way)) for way in WAYS]
            assert len({way()[0] for way in ways}) == 1, "the path lengths differ"
            we, they = medians(*(lambda way=way: way()[1] for way in ways), rounds=9)
            show(
                f"401 x 401, {name}, times slower", we / they, f"{we:.0f} ms, {they:.0f} ms", most=5
            )
