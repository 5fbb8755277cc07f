"""The table of formats that a maze can be written in."""

from collections.abc import Callable

from ..maze import Maze
from ..packing import recipe_of
from .link import write_link
from .maze_file import write_maze_file
from .node_link import write_node_link
from .svg import write_svg
from .text import write_text
from .tile_map import write_matrix

WRITERS: dict[str, Callable[[Maze], str]] = {
    "text": write_text,
    "matrix": write_matrix,
    "json": write_maze_file,
    "graph": write_node_link,
    "link": lambda maze: write_link(recipe_of(maze)) + "\n",
    "svg": write_svg,
}
