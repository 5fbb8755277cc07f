"""The wheels that the site serves: ours, built here, and those of other projects, downloaded."""

import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from contextlib import chdir
from pathlib import Path

from flit_core import buildapi  # type: ignore[import-untyped]

from .paths import CACHE, PYODIDE, ROOT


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
    with chdir(source):
        return folder / str(buildapi.build_wheel(str(folder)))


def download_wheels() -> dict[str, Path]:
    """Pure wheels for Pyodide's Python, by project name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["dependency-groups"]["page"]
    folder = CACHE / "wheels" / hashlib.sha256(str(wanted).encode()).hexdigest()[:12]
    if len(list(folder.glob("*.whl"))) != len(wanted):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        pure = ["--no-deps", "--only-binary=:all:", "--platform=any"]
        target = [f"--python-version={runtime_python()}", f"--dest={folder}"]
        subprocess.run([*pip, *pure, *target, *wanted], check=True)
    return {wheel.name.partition("-")[0]: wheel for wheel in sorted(folder.glob("*.whl"))}
