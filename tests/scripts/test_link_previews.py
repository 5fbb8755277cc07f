"""The `preview` key: the page paints from it the very maze, and Python ignores it."""

from collections import Counter
from urllib.parse import quote

import pytest
from previews import packed_for, read_back, shared

from maze_core import MazeError, dumps, generate, loads
from maze_core.base import limits
from maze_core.cli import main

SHAPES = ("square", "hex", "triangle", "octagon")


def middle(x1, y1, x2, y2):
    return round((x1 + x2) / 2 + 1e-4, 2), round((y1 + y2) / 2 + 1e-4, 2)


def test_the_page_paints_each_wall_once_and_in_its_place():
    options = [
        {"rows": 1, "cols": 2},
        {"rows": 2, "cols": 1},
        {"rows": 30, "cols": 50},
        {"rows": 7, "cols": 9, "braid": 0.5, "terrain": 0.5, "entrances": 2, "exits": 3},
        {"rows": 8, "cols": 9, "locks": 2},
        {"rows": 14, "cols": 16, "mask": "heart"},
    ]
    mazes = [generate(shape=shape, seed=1, **each) for shape in SHAPES for each in options]
    mazes.append(generate(21, 31, generator="cave", seed=1))
    links = [dumps(maze, "link").strip() for maze in mazes]
    for maze, painted in zip(mazes, read_back(*links), strict=True):
        layout, ports = maze.grid.layout, maze.openings()
        walls = {
            middle(*side.start, *side.end)
            for cell in maze.grid.cells
            for port, side in layout.sides(cell)
            if maze.unit == "cells" and not ports[cell] >> port & 1
        }
        assert Counter(middle(*wall) for wall in painted.pop("walls")) == Counter(walls)
        assert len(painted.pop("link")) < 1700  # which leaves room for a site's address
        assert painted == {
            "cells": list(maze.grid.cells),
            "solid": list(maze.solid),
            "costs": list(maze.costs) if maze.has_terrain() else None,
            "width": pytest.approx(layout.width, abs=1e-4),
            "height": pytest.approx(layout.height, abs=1e-4),
            "unit": maze.unit,
            "entrances": [end.cell for end in maze.entrances],
            "exits": [end.cell for end in maze.exits],
            "fingerprint": maze.fingerprint,
        }


@pytest.mark.parametrize(
    "query",
    ["shape=circle", "shape=organic", "weave=0.5", "wrap=torus", "floors=2", "rows=134"],
)
def test_a_maze_that_it_could_not_show_whole_has_none(query):
    assert packed_for(f"#v=1&seed=1&{query}") is None


def test_python_ignores_it_however_it_is_cut_or_damaged(capsys):
    maze = generate(4, 5, seed=3)
    short, link = dumps(maze, "link").strip(), shared("rows=4&cols=5&seed=3")
    damaged = [link[:end] for end in range(len(short), len(link) + 1)]
    damaged += [link + end for end in (").", "%ff", "&preview=2", "A" * limits.LINK_CHARACTERS)]
    damaged += [link.replace("&", "&amp;"), quote(f"https://example.org/{link}", safe="")]
    damaged += [f"{link[:at]}\n{link[at:]}" for at in range(len(short), len(link))]
    for text in damaged:
        assert dumps(loads(text), "link").strip() == short
    assert main(["convert", link, "--format", "link"]) == 0
    assert capsys.readouterr().out.strip() == short


def test_the_recipe_decides():
    link = shared("rows=4&cols=5&seed=3").replace("seed=3", "seed=4")
    assert loads("#v=1&" + link.split("&", 2)[2]) == generate(4, 5, seed=4)
    with pytest.raises(MazeError) as refusal:
        loads(link)
    assert refusal.value.code == "link_changed"
