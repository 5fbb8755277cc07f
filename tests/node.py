"""Run the page's scripts and tools without a browser."""

import subprocess
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"


def node(*arguments, given=""):
    done = subprocess.run(
        ["node", *arguments], cwd=WEB, input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
