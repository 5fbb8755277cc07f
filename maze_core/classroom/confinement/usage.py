"""Resource limits for a submission. The command polls the totals that the kernel cannot limit."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from ...base.errors import MazeError

MOST_MEMORY = 2 * 2**30
MOST_IN_A_FILE = 32 * 2**20  # also in its report
MOST_WRITTEN = 64 * 2**20
MOST_NEW_FILES = 1000
MOST_OPEN_FILES = 256
MOST_THREADS = 100
WATCH_SECONDS = 0.02  # between two polls


def limit_memory() -> None:
    """Of this process, whether or not it is confined. Only Linux enforces it."""
    if sys.platform == "linux":
        import resource

        present = resource.getrlimit(resource.RLIMIT_AS)[0]
        if present == resource.RLIM_INFINITY or present > MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def excess(process: int, folder: Path, files_given: int) -> MazeError | None:
    """The limit that a process has passed, if any. It must not have been waited for."""
    if _proc_fields(process, "status")["Threads"] > MOST_THREADS:
        return MazeError("code_threads", limit=str(MOST_THREADS))
    if _written(process) > MOST_WRITTEN or count_files(folder) > files_given + MOST_NEW_FILES:
        return MazeError("code_wrote")
    return None


def _written(process: int) -> int:
    """Bytes written, even to deleted files. Any running thread reports the process's total."""
    for thread in Path(f"/proc/{process}/task").iterdir():
        with suppress(OSError):
            counts = _proc_fields(int(thread.name), "io")
            return max(counts["wchar"], counts["write_bytes"])
    return 0


def count_files(folder: Path) -> int:
    """A folder that cannot be listed could hold any number, and counts as too many."""
    count, waiting = 0, [str(folder)]
    while waiting:
        try:
            entries = list(os.scandir(waiting.pop()))
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return count + 2 * MOST_NEW_FILES
        count += len(entries)
        waiting += [each.path for each in entries if each.is_dir(follow_symlinks=False)]
    return count


def _proc_fields(process: int, name: str) -> dict[str, int]:
    lines = Path(f"/proc/{process}/{name}").read_text("latin-1").split("\n")
    pairs = (line.partition(":") for line in lines)
    return {key: int(value) for key, _, value in pairs if value.strip().isdecimal()}
