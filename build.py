"""Build, serve and test Mazewright. Needs only Python 3.11+ and Node 20+, and installs the rest.

python3 build.py          write the static site to site/
python3 build.py serve    build it and serve it on this machine
python3 build.py test     run the linters, the type checkers and every test
python3 build.py bench    measure it beside its peers
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Mazewright needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parent
WEB, VENV = ROOT / "web", ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
OLDEST_NODE = 20
NEEDS_NODE = f"Mazewright needs Node {OLDEST_NODE} or later"
# Programs that check our output, by Debian package. The tests that need one skip without it.
CHECKERS = {"pdftoppm": "poppler-utils", "zbarimg": "zbar-tools", "tmxrasterizer": "tiled"}
ENGINES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, command))}")


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{NEEDS_NODE}: no {name} on PATH.")


def check_node() -> None:
    version = subprocess.check_output([program("node"), "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        sys.exit(f"{NEEDS_NODE}, not {version}.")


def once(stamp: Path, inputs: str, install: Callable[[], None]) -> None:
    """Install, unless these same inputs were installed last time."""
    digest = hashlib.sha256(inputs.encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def install_python_packages(group: str) -> None:
    once(
        VENV / "made.stamp",
        sys.version + str(ROOT),
        lambda: venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt"),
    )
    project = PROJECT["project"]
    wanted = PROJECT["dependency-groups"][group] + project["dependencies"]
    if group != "build":
        wanted += project["optional-dependencies"]["all"]
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    once(VENV / f"{group}.stamp", str(wanted), lambda: run(PYTHON, *pip, *wanted))


def install_node_packages() -> None:
    lock = (WEB / "package-lock.json").read_text(encoding="utf-8")
    command = (program("npm"), "ci", "--include=dev", "--ignore-scripts")
    once(WEB / "node_modules" / "lock.stamp", lock, lambda: run(*command, cwd=WEB))


def install_system_packages(*packages: str) -> bool:
    """Only as root on Debian and its kin, as in a container: elsewhere that is the user's call."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
    return succeeds("apt-get", "update", "-qq") and succeeds(*install, *packages)


def find_browser() -> None:
    """Tell the tests which Chromium to use: one on PATH, Debian's, or else Playwright's own."""

    def on_path() -> str | None:
        return next(filter(None, map(shutil.which, BROWSERS)), None)

    if "MAZEWRIGHT_BROWSER" in os.environ:
        return
    if not on_path():
        install_system_packages("chromium", "fonts-noto-cjk")
    if browser := on_path():
        os.environ["MAZEWRIGHT_BROWSER"] = browser
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def build(_: list[str]) -> None:
    check_node()
    install_node_packages()
    install_python_packages("build")
    run(PYTHON, "-m", "web.tools.make_site")


def serve(arguments: list[str]) -> None:
    build([])
    run(PYTHON, "-m", "web.tools.server", *arguments)


def test(arguments: list[str]) -> None:
    build([])
    install_python_packages("test")
    find_browser()
    wanted = CHECKERS | (ENGINES if os.environ.get("MAZEWRIGHT_ENGINES") == "all" else {})
    if missing := [package for name, package in wanted.items() if not shutil.which(name)]:
        install_system_packages(*missing)
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(program("npm"), "run", "--silent", "check", cwd=WEB)
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadfile", *arguments)


def bench(arguments: list[str]) -> None:
    build([])
    install_python_packages("test")
    install_python_packages("bench")
    find_browser()
    run(PYTHON, "-m", "tests.bench", *arguments)


def main() -> None:
    commands = {"build": build, "serve": serve, "test": test, "bench": bench}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", nargs="?", choices=commands, default="build")
    parser.add_argument(
        "arguments", nargs=argparse.REMAINDER, help="serve: --port N; test: pytest's; bench: parts"
    )
    given = parser.parse_args()
    try:
        commands[given.command](given.arguments)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
