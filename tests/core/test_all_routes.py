"""Listing every route, against networkx and known counts."""

import json
import random
from itertools import islice

import networkx as nx
import pytest

from maze_core import MazeError, all_routes, dumps, from_matrix, generate, solve
from maze_core.base import limits
from maze_core.routes.route_listing import route_limit, simple_paths


def room(side, goal=None):
    return from_matrix([[0] * side] * side, start=(0, 0), goal=goal or (side - 1, side - 1))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"exits": 3},
        {"shape": "hex"},
        {"weave": 1},
        {"wrap": "torus"},
        {"floors": 2, "rows": 3},
    ],
    ids=str,
)
def test_the_routes_are_those_of_networkx(options, seed):
    maze = generate(**{"rows": 5, "cols": 5, "braid": 1, "seed": seed} | options)
    goals = {end.cell for end in maze.exits}
    graph = nx.DiGraph({cell: maze.neighbors(cell) for cell in {*maze.walkable()} - goals})
    assert sorted(all_routes(maze)) == sorted(nx.all_simple_paths(graph, maze.start, goals))


def test_one_way_graphs_give_the_paths_of_networkx_in_its_order():
    for seed in range(300):
        graph = nx.gnp_random_graph(9, random.Random(seed).uniform(0.1, 0.5), seed, directed=True)
        found = [list(path) for path in simple_paths(graph.successors, 0, {8}) if path]
        assert found == list(nx.all_simple_paths(graph, 0, 8))


def test_an_open_room_has_the_known_number_of_routes():
    assert [len(list(all_routes(room(side)))) for side in range(1, 6)] == [1, 2, 12, 184, 8512]
    assert len(list(all_routes(room(3), diagonal=True))) == 235


def test_a_room_that_leads_nowhere_is_searched_once():
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(30, 30))
    graph.add_edge(0, -1)
    asked = []

    def neighbors(node):
        asked.append(node)
        assert len(asked) <= 2 * len(graph)
        return list(graph[node])

    assert [list(path) for path in simple_paths(neighbors, 0, {-1}) if path] == [[0, -1]]


def test_routes_come_lazily_and_may_be_long():
    assert len({tuple(path) for path in islice(all_routes(room(40, (20, 20))), 200)}) == 200
    corridor = from_matrix([[0] * 20_000], start=(0, 0), goal=(0, 19_999))
    assert list(all_routes(corridor)) == [list(range(20_000))]


def test_the_options_are_those_of_solve():
    assert list(all_routes(room(2), order="DRUL")) == [[0, 2, 3], [0, 1, 3]]
    assert list(all_routes(room(2), start=(0, 1), goal=(0, 0))) == [[1, 3, 2, 0], [1, 0]]
    with pytest.raises(MazeError):
        all_routes("maze.txt")


def test_a_route_fetches_its_keys():
    maze = generate(6, 6, seed=1, locks=2)
    assert min(all_routes(maze), key=len) == solve(maze).path


def test_a_larger_maze_has_a_lower_limit():
    assert [route_limit(room(side)) for side in (5, 100)] == [10_000, 1_000]


@pytest.mark.parametrize(
    ("limit", "last"), [(12, "12 routes."), (11, "More than 11 routes. The list stops there.")]
)
def test_the_command_lists_up_to_the_limit(maze_command, monkeypatch, limit, last):
    monkeypatch.setattr(limits, "LISTED_ROUTES", limit)
    command = "solve", dumps(room(3), "link"), "--all-routes", "--route", "letters"
    status, said, _ = maze_command(*command)
    *routes, count = said.splitlines()
    assert (status, routes[0], len(set(routes)), count) == (0, "RRDD", limit, last)
    answer = json.loads(maze_command(*command, "--json")[1])
    assert (answer["routes"], answer["count"], answer["more"]) == (routes, limit, limit < 12)
