"""The tile map as text, source code and Moving AI maps, and thin walls as micromouse text."""

from dataclasses import replace

from ..errors import MazeError
from ..maze import End, Maze
from .style import Style
from .text import write_text
from .tile_map import WIDE_PATH, WideMap


def _numbers(maze: Maze, style: Style, format: str, separator: str) -> list[str]:
    """0 walkable, 1 wall, and 2 for the solution."""
    tiles = WideMap(maze, format, style.corridor)
    return [
        separator.join(map(str, row))
        for row in tiles.painted(dict.fromkeys(tiles.along(style.path), WIDE_PATH))
    ]


def write_matrix(maze: Maze, style: Style) -> str:
    return "\n".join([*_numbers(maze, style, "matrix", " "), ""])


def write_csv(maze: Maze, style: Style) -> str:
    return "\n".join([*_numbers(maze, style, "csv", ","), ""])


def write_c(maze: Maze, style: Style) -> str:
    rows = _numbers(maze, style, "c", ",")
    size = f"#define MAZE_ROWS {len(rows)}\n#define MAZE_COLS {rows[0].count(',') + 1}\n\n"
    body = "".join(f"    {{{row}}},\n" for row in rows)
    return f"{size}const unsigned char maze[MAZE_ROWS][MAZE_COLS] = {{\n{body}}};\n"


def write_python(maze: Maze, style: Style) -> str:
    body = "".join(f"    [{row}],\n" for row in _numbers(maze, style, "python", ", "))
    return f"maze = [\n{body}]\n"


def write_movingai(maze: Maze, style: Style) -> str:
    rows = WideMap(maze, "movingai", style.corridor).painted({})
    body = "".join(row.translate(b".@".ljust(256)).decode() + "\n" for row in rows)
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n{body}"


def write_micromouse(maze: Maze, style: Style) -> str:
    """The contest's form: posts are 'o', and the outer wall is closed."""
    if maze.shape != "square":
        raise MazeError("format_shape", format="micromouse", shape=maze.shape)
    if maze.unit == "tiles" or maze.grid.mask is not None:
        raise MazeError("format_thin")
    entrances, exits = (
        tuple(End(end.cell) for end in ends) for ends in (maze.entrances, maze.exits)
    )
    return write_text(replace(maze, entrances=entrances, exits=exits), style.path).replace("+", "o")
