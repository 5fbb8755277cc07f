"""Which files are Python's libraries, and so may be read by a hand-in.

It is not enough to be on `sys.path`, whose entries may hold a checkout, a home or a class.
"""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

PACKAGE = Path(__file__).parents[2]
# What compiled modules are linked to, and the data that the standard library reads.
SYSTEM = """/lib /lib64 /usr/lib /usr/lib64 /nix/store /etc/ld.so.cache
/etc/localtime /etc/mime.types /usr/share/zoneinfo /dev/urandom""".split()  # noqa: SIM905


class Libraries(NamedTuple):
    standard: list[str]  # the standard library's entries in `sys.path`
    packages: dict[str, Path]  # what is installed in the other entries, by its name there
    readable: list[str]


def find_libraries() -> Libraries:
    entries = [Path(each).resolve() for each in sys.path]
    library = Path(sysconfig.get_path("stdlib")).resolve()
    standard = [each for each in entries if each == library or each.name == "lib-dynload"]
    sites = [Path(each).resolve() for each in (*site.getsitepackages(), site.getusersitepackages())]
    private = [Path(each).resolve() for each in (".", os.environ.get("HOME", "."), gettempdir())]

    packages: dict[str, Path] = {}
    for entry in reversed([each for each in entries if each not in standard and each.is_dir()]):
        packages |= {path.name: path for path in _recorded_in(entry)}
        if any(map(entry.is_relative_to, sites)) and entry not in private:
            packages |= {path.name: path for path in entry.iterdir() if _is_library(path)}

    paths = [
        *(path for folder in standard for path in folder.glob("*") if path.name != "site-packages"),
        *packages.values(),
        PACKAGE,
        *linked_libraries(),
        *map(Path, SYSTEM),
    ]
    readable = {os.path.realpath(path) for path in paths if os.access(path, os.R_OK)}
    return Libraries([str(each) for each in standard if each.is_dir()], packages, sorted(readable))


def linked_libraries() -> list[Path]:
    """The shared libraries that the loader may find outside the system's folders."""
    folders = [f"{sys.base_prefix}/lib", "/usr/local/lib"]
    folders += filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    return [file for folder in folders for file in Path(folder).glob("lib*.so*")]


def _recorded_in(folder: Path) -> Iterator[Path]:
    """The packages that an installer's RECORD lists. A checkout's `.egg-info` lists too much."""
    for record in folder.glob("*.dist-info/RECORD"):
        names = {line.split(",")[0].split("/")[0] for line in record.read_text("utf-8").split("\n")}
        yield from (folder / name for name in names - {"", ".", "..", "bin", "__pycache__"})


def _is_library(path: Path) -> bool:
    """Whether it looks like a library. A system's package manager leaves no RECORD."""
    is_package = os.access(path / "__init__.py", os.R_OK)
    return is_package or path.suffix in (".py", ".so", ".dist-info", ".egg-info")
