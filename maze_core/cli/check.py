"""Check students' solvers or generators. This runs each file.

The code runs with your own rights, in a process of its own that is stopped at the time limit, so
check only files that you would be willing to run. A file is wrong if any answer is not valid.
"""

import json
from argparse import ArgumentParser, Namespace
from glob import glob
from os.path import exists
from typing import Any

from ..base import checks
from ..base.errors import MazeError
from ..base.files import as_text, read_file
from .common import add_json

NAME = "check"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE.py", nargs="+", help="defines solve or generate")
    parser.add_argument(
        "--time-limit", metavar="SECONDS", default=10, help="for each file (default: 10)"
    )
    add_json(parser)


def run(arguments: Namespace) -> int:
    from ..classroom.checking import Verdict
    from ..classroom.isolation import check_apart

    seconds = checks.whole("--time-limit", arguments.time_limit, 1, 3600)
    paths = [path for name in arguments.files for path in _matching(name)]
    contents = [read_file(path) for path in paths]  # a mistyped name stops us at once
    all_valid = True
    for path, data in zip(paths, contents, strict=True):
        try:
            verdict = check_apart(as_text(data), seconds)
        except MazeError as problem:  # one unreadable file must not stop a whole class's
            verdict = Verdict(problem=problem).described()
        all_valid &= verdict["valid"]
        print(
            json.dumps({"file": path} | verdict) if arguments.json else _report(path, verdict),
            flush=True,
        )
    return 0 if all_valid else 1


def _matching(name: str) -> list[str]:
    """The shells of Windows leave wildcards to the program. A file's own name comes first."""
    return [name] if exists(name) else sorted(glob(name)) or [name]  # noqa: PTH110, PTH207


def _report(path: str, verdict: dict[str, Any]) -> str:
    qualities = ("shortest", "cheapest") if verdict["kind"] == "solve" else ("perfect",)
    words = [name if verdict[name] else f"not {name}" for name in qualities]
    lines = [f"{path}: valid, {', '.join(words)}" if verdict["valid"] else f"{path}: WRONG"]
    if verdict["problem"]:
        lines.append(verdict["problem"]["message"])
    if verdict["link"]:
        lines.append(f"Smallest maze that shows it: {verdict['link']}")
    return "\n  ".join(lines)
