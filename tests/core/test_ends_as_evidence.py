"""What the ends settle about a typed grid, and what is asked or refused all the same."""

import pytest

from maze_core import MazeError, solve
from maze_core.formats.readers.context import Context
from maze_core.formats.readers.dispatch import read


def opened(rows, **told):
    return read(rows.replace("/", "\n"), Context(**told))


def refused(rows, **told):
    with pytest.raises(MazeError) as caught:
        opened(rows, **told)
    return caught.value


def between(start, goal):
    return {"start": [start], "goal": [goal]}


@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        ("#######/#....../#.#####/#S..##./#######", 7),
        ("#######/......#/#####.#/.##..E#/#######", 7),
        ("###.###/#######/......#/#####.#/#....../#######", 8),
        ("#######/.S....#/#.#####/#...##./#######", None),  # the one true door is the way in
        ("#######/......#/#.#####/#...##./#######", None),
    ],
)
def test_a_notch_is_an_end_only_if_no_other_gap_can_be(rows, moves):
    assert solve(opened(rows)).moves == moves


@pytest.mark.parametrize("told", [{}, between((0, 0), (2, 3))])
@pytest.mark.parametrize("rows", ["___7/*7_|/_*_7", "3 4/0 0/2 3/_7_7/*__|/___7"])
def test_symbols_for_the_sides_of_cells_are_refused(rows, told):
    assert refused(rows, **told).code == "unread_cell_sides"


LETTERS = "#######/#E...K#/#.###.#/#..F#J#/#######"


def test_several_letters_for_the_goal_are_asked_about():
    assert "'E' 1,1; 'F' 3,3" in str(refused(LETTERS, walls=["#"]))


@pytest.mark.parametrize(
    ("rows", "start", "goal", "walls", "moves"),
    [
        (LETTERS, (1, 1), (3, 3), 24, 4),
        (" 000/  0 /0   /000 ", (0, 0), (3, 3), 8, 6),
        ("M+#++/++#+#/++++#/+##+C", (0, 0), (3, 4), 6, 7),
        ("#####$/#S..#$/###.#$/#E..#$/#####$", (1, 1), (3, 1), 23, 6),
    ],
)
def test_given_ends_settle_unknown_symbols(rows, start, goal, walls, moves):
    maze = opened(rows, **between(start, goal))
    assert (maze.solid.count(1), solve(maze).moves) == (walls, moves)


@pytest.mark.parametrize(
    "rows",
    ["#######/#S.K.J#/#####.#/#E....#/#######", "#####$/#S...$/#####$/#E...$/#####$"],
)
def test_a_symbol_that_the_route_depends_on_is_asked_about(rows):
    assert refused(rows, **between((1, 1), (3, 1))).code == "unknown_symbol"


@pytest.mark.parametrize(
    "lines",
    [
        [f"{at % 7} {at // 3}" for at in range(24)],
        ["12", *(f"{at} {at % 4} {at // 4}" for at in range(12))]
        + [f"{at} {at + 1}" for at in range(11)],
    ],
)
def test_a_list_of_points_or_edges_is_named(lines):
    error = refused("/".join(lines))
    assert "list of points or edges" in str(error)
    assert "--lines" not in str(error)


def test_blanks_that_are_walls_are_no_margin():
    rows = "       / ##### / #   # / ### # /       "
    maze = opened(rows, walls=[" "], **between((3, 3), (3, 5)))
    assert (maze.rows, maze.cols, solve(maze).moves) == (5, 7, 10)
