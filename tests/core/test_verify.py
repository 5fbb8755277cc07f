"""`verify` judges routes as programs print them."""

import pytest

from maze_core import from_matrix, verify

# Its routes have 6 moves (down, then along the middle row) and 8 (by the top row).
ROWS = ["00000", "01110", "00010", "11000"]
MAZE = from_matrix([[int(tile) for tile in row] for row in ROWS], start=(0, 0), goal=(3, 3))
SHORT = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (3, 2), (3, 3)]


@pytest.mark.parametrize(
    "answer",
    [
        str(SHORT),
        "(1,1,2)(2,1,2)(3,1,1)(3,2,1)(3,3,2)(4,3,1)(4,4,0)",
        "DDRRDR",
    ],
)
def test_spellings(answer):
    verdict = verify(MAZE, answer)
    assert (verdict.valid, verdict.shortest, verdict.moves) == (True, True, 6)
    assert [MAZE.position(cell) for cell in verdict.path] == SHORT


def test_no_route():
    assert verify(MAZE, "-1\n").problem.code == "answer_missed"
