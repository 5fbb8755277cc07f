"""One contract for every solver, with networkx as the judge."""

from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import VARIETIES, best, cost_along, sample, weighted

from maze_core import MazeError, from_matrix, generate, solve
from maze_core.base import events
from maze_core.making.solving import Attempt
from maze_core.model.search import SearchSettings
from maze_core.solvers import SOLVERS

PAIRINGS = [(entry.id, shape) for entry in SOLVERS.values() for shape in entry.shapes]


def check_solver(maze, entry, diagonal=False):
    if entry.needs_even_tiles and (maze.unit != "tiles" or maze.has_terrain()):
        with pytest.raises(MazeError, match="needs a square tile map"):
            solve(maze, entry.id)
        return
    moves = weighted(maze, diagonal)
    solution = solve(maze, entry.id, diagonal=diagonal)
    search = Attempt(maze, SearchSettings(entry.id, diagonal=diagonal)).run()
    visited = {cell for batch in search for kind, cell, _ in batch if kind == events.VISIT}
    assert visited <= set(moves)
    assert solution.visited == len(visited)
    if not solution.solved:
        assert (solution.path, solution.moves, solution.cost) == ([], None, None)
        if entry.complete or solution.reason == "no-route":
            assert (best(moves), solution.reason) == (None, "no-route")
        return
    path = solution.path
    assert path[0] == moves.graph["entrances"][0]
    assert [cell for cell in path if cell in moves.graph["exits"]] == path[-1:]
    assert len(set(path)) == len(path) == solution.moves + 1
    assert solution.cost == pytest.approx(cost_along(moves, path))  # and so it crosses no wall
    if entry.shortest:
        assert solution.moves == best(moves)
    if entry.cheapest:
        assert solution.cost == pytest.approx(best(moves, "weight"))


@pytest.mark.parametrize(("solver", "shape"), PAIRINGS)
def test_promises_hold(solver, shape):
    entry = SOLVERS[solver]
    for generator in ("kruskal", "backtracker", "cave", "scatter"):
        for variety in VARIETIES:
            for seed in range(2):
                maze = sample(shape, generator, variety, seed)
                check_solver(maze, entry)
                if entry.takes_diagonals and (shape, maze.unit) == ("square", "tiles"):
                    check_solver(maze, entry, diagonal=True)


@st.composite
def tile_maps(draw):
    rows, cols = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    random, density = (
        draw(st.randoms(use_true_random=True)),
        draw(st.sampled_from([0.1, 0.25, 0.4])),
    )
    matrix = [[int(random.random() < density) for _ in range(cols)] for _ in range(rows)]
    start, goal = ((random.randrange(rows), random.randrange(cols)) for _ in range(2))
    matrix[start[0]][start[1]] = matrix[goal[0]][goal[1]] = 0
    return from_matrix(matrix, start, goal)


@pytest.mark.parametrize("entry", SOLVERS.values(), ids=SOLVERS)
@given(maze=tile_maps())
def test_promises_hold_between_any_two_tiles(entry, maze):
    check_solver(maze, entry)
    check_solver(maze, entry, diagonal=entry.takes_diagonals)


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_start_may_be_the_goal(solver):
    solution = solve(from_matrix([[0, 0], [0, 0]], (1, 1), (1, 1)), solver)
    assert (solution.path, solution.moves, solution.cost) == ([3], 0, 0)


@pytest.mark.parametrize("solver", ["bidirectional-astar", "bidirectional-bfs", "junction"])
def test_the_first_meeting_is_not_taken_for_the_best(solver):
    for seed in range(60):
        check_solver(
            generate(8, 8, generator="kruskal", seed=seed, braid=1, terrain=0.6), SOLVERS[solver]
        )


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_the_wall_follower_solves_every_perfect_maze(shape):
    assert all(
        solve(sample(shape, "wilson", "farthest", seed), "wall-follower").solved
        for seed in range(20)
    )


def test_pledge_leaves_an_island_that_traps_the_wall_follower():
    room = [[0] * 7 for _ in range(7)]
    room[3][3] = 1
    maze = from_matrix(room, start=(2, 3), goal=(6, 6))
    assert solve(maze, "wall-follower").reason == "looped"
    assert solve(maze, "pledge").solved


@pytest.mark.parametrize("generator", ["backtracker", "prim", "mole", "cave"])
def test_pledge_reaches_an_exit_in_the_outer_wall(generator):
    assert all(
        solve(sample("square", generator, "loops", seed), "pledge").solved for seed in range(30)
    )


def test_the_random_mouse_gives_up():
    assert solve(from_matrix([[0, 0, 1, 0]]), "random-mouse").reason == "out-of-steps"


def test_diagonals_cut_no_corners():
    assert solve(from_matrix([[0, 0], [0, 0]]), "astar", diagonal=True).cost == sqrt(2)
    assert solve(from_matrix([[0, 1], [0, 0]]), "astar", diagonal=True).path == [0, 2, 3]
    assert not solve(from_matrix([[0, 1], [1, 0]]), "astar", diagonal=True).solved


@pytest.mark.parametrize("solver", ["dfs", "recursive"])
@pytest.mark.parametrize(
    ("order", "path"), [("URDL", [0, 1, 2, 5, 8]), ("dlur", [0, 3, 6, 7, 4, 1, 2, 5, 8])]
)
def test_depth_first_search_tries_directions_in_the_given_order(solver, order, path):
    assert solve(from_matrix([[0] * 3] * 3), solver, order=order).path == path


def test_recursion_walks_as_the_stack_does_at_any_depth():
    maze = generate(500, 500, seed=2)
    assert solve(maze, "recursive") == solve(maze, "dfs")
    assert solve(maze, "recursive").moves > 10_000


def test_terrain_parts_the_cheapest_route_from_the_shortest():
    maze = generate(20, 30, generator="kruskal", seed=1, braid=1, terrain=0.4)
    assert solve(maze, "dijkstra").cost < solve(maze, "bfs").cost
