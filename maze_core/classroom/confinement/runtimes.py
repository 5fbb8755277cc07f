"""What an executable may read and run besides itself: the system's interpreters and libraries."""

import os
from glob import glob
from pathlib import Path

from .libraries import SYSTEM, linked_libraries

SEARCH_PATH = "/usr/local/bin:/usr/bin:/bin"
# The loader is among the libraries, and so is Java.
RUNNABLE = (
    *SEARCH_PATH.split(":"),
    *"/lib /lib64 /usr/lib /usr/lib64 /usr/libexec /usr/local/lib /nix/store".split(),  # noqa: SIM905
)
# Interpreters' own modules and settings. The rest of /usr/share and /etc may hold anything.
RUNTIME_DATA = """/usr/share/perl* /usr/share/nodejs /usr/share/ruby* /usr/share/lua /usr/share/java
/etc/java /etc/java-* /etc/perl /etc/python3*""".split()  # noqa: SIM905


def runnable_paths() -> list[str]:
    return _existing(list(RUNNABLE))


def readable_paths() -> list[str]:
    data = [path for pattern in RUNTIME_DATA for path in glob(pattern)]  # noqa: PTH207
    return _existing([*SYSTEM, *data, *map(str, linked_libraries())])


def is_runnable(path: str) -> bool:
    return any(map(Path(path).resolve().is_relative_to, runnable_paths()))


def _existing(paths: list[str]) -> list[str]:
    return sorted({os.path.realpath(path) for path in paths if os.access(path, os.R_OK)})
