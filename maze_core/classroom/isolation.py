"""Check a file in a process of its own, which can be stopped. This is not a security sandbox."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..base.errors import MazeError
from .checking import Verdict, check
from .program import Program

MOST_MEMORY = 2 * 2**30
# Run by the child, which must find this very copy of the package.
CHILD = "import sys; sys.path.append(sys.argv[1]); from {} import check_here; check_here()"


def check_apart(source: str, seconds: int) -> dict[str, Any]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "source.txt").write_bytes(source.encode())
        command = [
            sys.executable,
            "-I",
            "-c",
            CHILD.format(__name__),
            str(Path(__file__).parents[2]),
        ]
        silent = subprocess.DEVNULL
        try:
            subprocess.run(
                command, cwd=folder, stdin=silent, stdout=silent, stderr=silent, timeout=seconds
            )
            verdict: dict[str, Any] = json.loads(Path(folder, "verdict.json").read_bytes())
        except subprocess.TimeoutExpired:
            return Verdict(problem=MazeError("code_timeout", seconds=seconds)).described()
        except (OSError, ValueError):
            return Verdict(problem=MazeError("code_crashed")).described()
        return verdict


def check_here() -> None:
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    folder = Path.cwd()
    verdict = check(Program((folder / "source.txt").read_bytes().decode()))
    (folder / "verdict.json").write_text(json.dumps(verdict.described()))
