"""The table of formats that a maze can be written in, with what each keeps."""

from collections.abc import Callable
from typing import NamedTuple

from . import checks
from .errors import Note
from .formats import tile_text, tiled
from .formats.link import write_link
from .formats.maze_file import write_maze_file
from .formats.node_link import write_node_link
from .formats.png import write_png
from .formats.style import Style
from .formats.svg import write_svg
from .formats.text import write_text
from .maze import Maze
from .packing import recipe_of
from .printing.loose import single_pdf


class Format(NamedTuple):
    write: Callable[[Maze, Style], str | bytes]
    extension: str
    keeps: str  # of "costs", "ends" and "solution"
    is_tiles: bool = False  # takes a corridor width
    is_drawing: bool = False  # takes a thickness and colours


FORMATS = {
    "text": Format(lambda maze, style: write_text(maze, style.path), "txt", "ends solution"),
    "svg": Format(write_svg, "svg", "costs ends solution", is_drawing=True),
    "png": Format(write_png, "png", "costs ends solution", is_drawing=True),
    "pdf": Format(single_pdf, "pdf", "costs ends solution"),
    "matrix": Format(tile_text.write_matrix, "txt", "solution", is_tiles=True),
    "csv": Format(tile_text.write_csv, "csv", "solution", is_tiles=True),
    "c": Format(tile_text.write_c, "h", "solution", is_tiles=True),
    "python": Format(tile_text.write_python, "py", "solution", is_tiles=True),
    "tmj": Format(tiled.write_tmj, "tmj", "ends solution", is_tiles=True),
    "tmx": Format(tiled.write_tmx, "tmx", "ends solution", is_tiles=True),
    "movingai": Format(tile_text.write_movingai, "map", "", is_tiles=True),
    "micromouse": Format(tile_text.write_micromouse, "txt", "ends solution"),
    "json": Format(lambda maze, _: write_maze_file(maze), "json", "costs ends"),
    "graph": Format(lambda maze, _: write_node_link(maze), "json", "costs ends"),
    "link": Format(lambda maze, _: write_link(recipe_of(maze)) + "\n", "txt", "costs ends"),
}


def format_named(name: object) -> Format:
    return FORMATS[checks.one_of("format", name, FORMATS)]


def losses(maze: Maze, name: str, style: Style) -> list[Note]:
    """What this maze has that the format does not keep."""
    keeps = FORMATS[name].keeps.split()
    ends = maze.entrances + maze.exits
    # Read back, the first gap in the outer wall is the entrance and the rest are exits.
    are_gaps = all(end.door is not None for end in ends) and [min(ends)] == list(maze.entrances)
    lost = {
        "drops_costs": "costs" not in keeps and maze.has_terrain(),
        "drops_ends": "ends" not in keeps and not are_gaps,
        "drops_solution": "solution" not in keeps and bool(style.path),
    }
    return [Note(code, format=name) for code, is_lost in lost.items() if is_lost]


def companions(name: str) -> dict[str, bytes]:
    """The files that must lie beside one of this format."""
    return {tiled.IMAGE: tiled.tile_image()} if name in ("tmj", "tmx") else {}
