from pathlib import Path

import pytest
from hypothesis import settings

from maze_core.cli import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_mazes():
    folder = Path(__file__).parents[2] / "shared" / "mazes"
    if not folder.is_dir():
        pytest.skip("the shared sample mazes are not beside this checkout")
    return folder


@pytest.fixture
def maze_command(capsys):
    """Run `maze`, and give its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
