"""The 401 x 401 lists of lists that every A* is given."""

from maze_core import dumps, generate

START, GOAL = (1, 1), (399, 399)


def matrices():
    for name, options in {"perfect": {}, "with loops": {"braid": 0.5}}.items():
        text = dumps(generate(200, 200, seed=1, **options), "csv")
        yield name, [[int(tile) for tile in line.split(",")] for line in text.splitlines()]
