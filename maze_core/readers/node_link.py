"""The graphs that the `graph` format writes, also after networkx has changed and saved them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .. import checks
from ..assembly import assemble
from ..errors import MazeError
from ..grids import Grid
from ..maze import End, Maze
from ..recipe import Recipe


def read_node_link(document: Mapping[str, Any]) -> Maze:
    if document.get("directed"):
        raise MazeError("graph_field", name="directed")
    with _field("shape"):
        about = document["graph"]
        grid = Recipe(about["shape"], about["rows"], about["cols"], packed=b"").whole_grid()
    with _field("unit"):
        is_tiles = checks.one_of("unit", about["unit"], ("cells", "tiles")) == "tiles"
    with _field("masked"):
        if masked := {_cell(grid, cell) for cell in about["masked"]}:
            grid = grid.masked(bytes(cell not in masked for cell in grid.cells))

    solid, costs = bytearray(b"\1" * grid.size), bytearray(b"\1" * grid.size)
    with _field("nodes"):
        for node in document["nodes"]:
            cell = _cell(grid, node["id"])
            solid[cell], costs[cell] = 0, node.get("cost", 1)
    passages = bytearray(grid.size)
    with _field("edges"):
        for edge in document["links" if "links" in document else "edges"]:  # networkx has used both
            source, target = _cell(grid, edge["source"]), _cell(grid, edge["target"])
            passages[source] |= 1 << grid.side(source, target)
            passages[target] |= 1 << grid.side(target, source)
    with _field("doors"):
        cells, count = about["entrances"] + about["exits"], len(about["entrances"])
        ends = [
            End(_cell(grid, cell), None if door is None else checks.whole("door", door, 0, 7))
            for cell, door in zip(cells, about["doors"], strict=True)
        ]

    walls = bytes(solid if is_tiles else passages)
    maze = assemble(
        grid, "tiles" if is_tiles else "cells", walls, ends[:count], ends[count:], bytes(costs)
    )
    if maze.passages != passages:  # no wall can stand between two walkable tiles
        raise MazeError("graph_field", name="edges")
    return maze


@contextmanager
def _field(name: str) -> Iterator[None]:
    """Name the part of the graph in which something is absent or of the wrong kind."""
    try:
        yield
    except MazeError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise MazeError("graph_field", name=name) from error


def _cell(grid: Grid, node: object) -> int:
    if not isinstance(node, int) or not 0 <= node < grid.size:
        raise LookupError(node)
    return node
