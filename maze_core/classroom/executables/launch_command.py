"""The command that starts an executable, or the reason that none can."""

import os
import shutil
import sys
from pathlib import Path

from ...base.errors import MazeError
from ..confinement.runtimes import SEARCH_PATH, is_runnable

LONGEST_FIRST_LINE = 256  # as much of a script as Linux reads to find its interpreter
# Left alone, Java reserves more than the limit on memory, and maps a file that it writes to.
JAVA_OPTIONS = """-Xmx512m -Xss64m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m
-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData""".split()  # noqa: SIM905


def is_jar(file: Path) -> bool:
    return file.suffix.lower() == ".jar"


def command_for(file: Path, confined: bool) -> list[str]:
    if is_jar(file):
        return [_interpreter("java", confined), *JAVA_OPTIONS, "-jar", str(file)]
    if file.suffix.lower() == ".class":
        raise MazeError("program_class")
    with file.open("rb") as stream:
        line = stream.readline(LONGEST_FIRST_LINE)
    if line.startswith(b"#!") and sys.platform != "win32":
        if line.endswith(b"\r\n"):
            raise MazeError("program_line_ends")
        words = os.fsdecode(line[2:]).split()
        uses_env = len(words) > 1 and Path(words[0]).name == "env" and words[1][0] != "-"
        for name in words[: 2 if uses_env else 1]:
            _interpreter(name, confined)
    return [str(file)]


def _interpreter(name: str, confined: bool) -> str:
    path = shutil.which(name, path=SEARCH_PATH if confined else None)
    if confined and (found := path or shutil.which(name)) and not (path and is_runnable(path)):
        raise MazeError("program_outside", path=os.path.realpath(found))
    if path is None:
        raise MazeError("program_interpreter", name=name)
    return path
