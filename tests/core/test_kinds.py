"""What is particular to weaves, floors and mazes that wrap round."""

import json
from math import dist

import networkx as nx
import pytest
from forms import FORMS
from oracle import network

from maze_core import MazeError, dumps, generate, loads


@pytest.mark.parametrize("generator", ["backtracker", "prim", "wilson"])
@pytest.mark.parametrize("options", [{}, {"mask": "ring"}, {"wrap": "torus", "floors": 2}])
def test_every_crossing_is_open_both_ways_in_a_perfect_maze(generator, options):
    for seed in range(10):
        maze = generate(16, 16, generator=generator, seed=seed, weave=1, **options)
        graph, beneath = network(maze), maze.grid.layout.beneath
        assert nx.is_tree(graph)
        assert len(beneath) > 10
        for under, over in beneath.items():
            row, col = maze.position(over)
            assert {frozenset(map(maze.position, graph[cell])) for cell in (under, over)} == {
                frozenset([(row - 1, col), (row + 1, col)]),
                frozenset([(row, col - 1), (row, col + 1)]),
            }


def test_more_weave_gives_more_crossings():
    counts = [generate(30, 30, seed=1, weave=share).grid.size - 900 for share in (0, 0.1, 0.5, 1)]
    assert 0 == counts[0] < counts[1] < counts[2] < counts[3]


def test_no_end_lies_beneath_a_crossing():
    for seed in range(40):
        maze = generate(6, 6, seed=seed, weave=1, braid=1, ends="farthest")
        assert all(end.cell < 36 for end in maze.entrances + maze.exits)


@pytest.mark.parametrize("ends", ["opposite", "centre"])
def test_the_route_climbs_from_the_first_floor_to_the_last_by_few_stairs(ends):
    maze = generate(20, 30, seed=1, floors=9, ends=ends)
    assert (maze.rows, maze.entrances[0].cell // 600, maze.exits[0].cell // 600) == (20, 0, 8)
    stairs = [(a, b) for a, b in network(maze).edges if a // 600 != b // 600]
    assert all(abs(a - b) == 600 for a, b in stairs)
    assert 8 <= len(stairs) <= 8 * 3


def test_a_torus_has_no_doors_and_its_goal_is_in_the_middle():
    maze = generate(8, 10, seed=1, wrap="torus")
    assert [(maze.position(c), door) for c, door in maze.entrances + maze.exits] == [
        ((0, 0), None),
        ((4, 5), None),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_maze_comes_back_from_its_file_and_from_a_link_that_carries_it_whole(form):
    maze = generate(**FORMS[form], seed=3, braid=0.3, terrain=0.4)
    fields = json.loads(dumps(maze, "json"))
    assert fields["version"] == 2
    del fields["link"]
    opened = loads(json.dumps(fields))
    assert opened == maze == loads(dumps(opened, "link")) == loads(dumps(maze, "link"))
    assert network(opened).edges == network(maze).edges


def test_a_masked_maze_of_several_floors_comes_back():
    maze = generate(14, 14, seed=1, floors=2, weave=0.5, mask="heart").between(0, 0)
    assert loads(dumps(maze, "json")) == maze == loads(dumps(maze, "link"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"shape": "hex", "weave": 1}, "only on square"),
        ({"generator": "cave", "weave": 1}, "tiles cannot have a weave's bridges"),
        ({"generator": "eller", "floors": 2}, "cannot take floors"),
        ({"shape": "circle", "wrap": "torus"}, "square and hexagonal"),
        ({"mask": "heart", "wrap": "cylinder"}, "cannot take a mask"),
        ({"cols": 2, "wrap": "cylinder"}, "at least 3"),
        ({"shape": "hex", "rows": 7, "wrap": "torus"}, "even number"),
        ({"rows": 2, "floors": 2}, "stairs need"),
        ({"floors": 10}, "from 1 to 9"),
        ({"rows": 1000, "cols": 600, "floors": 2}, "the limit is"),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(options, reason):
    with pytest.raises(MazeError, match=reason):
        generate(**options)


def test_organic_cells_differ_by_seed_and_have_no_narrow_doorway():
    grids = [generate(40, 40, shape="organic", seed=seed).grid for seed in range(3)]
    assert len({tuple(map(tuple, map(grid.neighbors, grid.cells))) for grid in grids}) == 3
    for grid in grids:
        assert {len(grid.across(cell)) for cell in grid.cells} == {4, 5, 6, 7, 8}
        for cell in grid.cells:
            x, y = grid.layout.center(cell)
            for _, ((x1, y1), (x2, y2), *_) in grid.layout.sides(cell):
                width = dist((x1, y1), (x2, y2))
                assert width > 0.4
                assert ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / width > 0.25


@pytest.mark.parametrize("generator", ["backtracker", "cave"])
def test_entrances_are_on_the_first_floor_and_exits_on_the_last(generator):
    maze = generate(12, 12, floors=3, entrances=4, exits=3, generator=generator, seed=4)
    ends = maze.entrances + maze.exits
    assert [maze.position(end.cell)[0] // 12 for end in ends] == [0, 0, 0, 0, 2, 2, 2]
