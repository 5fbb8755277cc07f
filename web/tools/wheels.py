"""The wheels that the site serves: ours, built here, and those of other projects, downloaded."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import chdir
from pathlib import Path

from flit_core import buildapi  # type: ignore[import-untyped]

from .cache import cached
from .paths import PYODIDE, ROOT


def runtime_python() -> str:
    """The version of Python in Pyodide, such as 3.14."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    return ".".join(lock["info"]["python"].split(".")[:2])


def build_core_wheel(folder: Path) -> Path:
    """Without the fonts, which are larger than all the rest and are seldom needed."""
    source = folder / "source"
    shutil.copytree(
        ROOT / "maze_core", source / "maze_core", ignore=shutil.ignore_patterns("fonts")
    )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    os.environ["SOURCE_DATE_EPOCH"] = "1700000000"  # any fixed date: same sources, same wheel
    with chdir(source):
        return folder / str(buildapi.build_wheel(str(folder)))


def download_wheels() -> dict[str, Path]:
    """Pure wheels for Pyodide's Python, by project name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["dependency-groups"]["page"]

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        pure = ["--no-deps", "--only-binary=:all:", "--platform=any"]
        target = [f"--python-version={runtime_python()}", f"--dest={folder}"]
        subprocess.run([*pip, *pure, *target, *wanted], check=True)

    folder = cached("wheels", wanted, download)
    return {wheel.name.partition("-")[0]: wheel for wheel in sorted(folder.glob("*.whl"))}
