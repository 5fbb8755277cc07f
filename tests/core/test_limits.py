"""Input past a limit is refused under a cap on memory. `build.py bench refusals` times it."""

import tracemalloc

import pytest
from past_limits import CASES

from maze_core import MazeError

MOST_MEGABYTES = 300


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused(name):
    make_call, said = CASES[name]
    call = make_call()
    tracemalloc.start()
    try:
        with pytest.raises(MazeError, match=said):
            call()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < MOST_MEGABYTES * 1e6
