"""The tile map as text, source code and Moving AI maps."""

from ..drawing.style import Style
from ..drawing.tile_map import WIDE_PATH, WideMap
from ..model.maze import Maze


def _numbers(maze: Maze, style: Style, separator: str) -> list[str]:
    """0 walkable, 1 wall, and 2 for the solution."""
    tiles = WideMap(maze, style.corridor)
    return [
        separator.join(map(str, row))
        for row in tiles.painted(dict.fromkeys(tiles.along(style.path), WIDE_PATH))
    ]


def write_matrix(maze: Maze, style: Style) -> str:
    return "\n".join([*_numbers(maze, style, " "), ""])


def write_csv(maze: Maze, style: Style) -> str:
    return "\n".join([*_numbers(maze, style, ","), ""])


def write_c(maze: Maze, style: Style) -> str:
    rows = _numbers(maze, style, ",")
    size = f"#define MAZE_ROWS {len(rows)}\n#define MAZE_COLS {rows[0].count(',') + 1}\n\n"
    body = "".join(f"    {{{row}}},\n" for row in rows)
    return f"{size}const unsigned char maze[MAZE_ROWS][MAZE_COLS] = {{\n{body}}};\n"


def write_python(maze: Maze, style: Style) -> str:
    body = "".join(f"    [{row}],\n" for row in _numbers(maze, style, ", "))
    return f"maze = [\n{body}]\n"


def write_movingai(maze: Maze, style: Style) -> str:
    rows = WideMap(maze, style.corridor).painted({})
    body = "".join(row.translate(b".@".ljust(256)).decode() + "\n" for row in rows)
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n{body}"
