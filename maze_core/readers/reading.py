"""Tell what some text or bytes hold, and hand them to the right reader."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from ..errors import MazeError
from ..events import Work, finish
from ..formats.files import as_text, check_size
from ..formats.link import is_link, read_link
from ..formats.maze_file import FORMAT, read_maze_file
from ..formats.pixels import is_picture, open_picture
from ..making import making
from ..maze import Maze
from .context import Context, check_count
from .costs import read_costs
from .line_art import is_line_art, read_line_art
from .movingai import is_movingai, read_movingai
from .picture import read_pixels
from .rows import rows_of
from .symbols import read_symbols
from .wall_codes import is_binary, is_numbers, read_binary, read_numbers

OTHER_FILES = re.compile(
    rb"PK\x03\x04|%PDF-|\xd0\xcf\x11\xe0|BM.{4}\0{4}|RIFF|\s*<(\?xml|svg|!doc)", re.I
)
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\x1a")) | {0xA0: ord(" ")}


def read(data: str | bytes, context: Context) -> Maze:
    return finish(reading(data, context))


def reading(data: str | bytes, context: Context) -> Work[Maze]:
    if isinstance(data, bytes):
        check_size(len(data))
        if is_picture(data):
            picture = open_picture(data).convert("RGBA")
            return (yield from read_pixels(picture.width, picture.tobytes(), context))
        if is_binary(data):
            return read_binary(data, context)
        if OTHER_FILES.match(data):
            raise MazeError("other_file")
        data = as_text(data)
    check_size(len(data))
    text = data.removeprefix("\ufeff")
    if not text.strip():
        raise MazeError("file_empty")
    if is_link(text):
        recipe, context.settings = read_link(text)
        return (yield from making(recipe)).with_ends(context.start, context.goal)
    if re.search(rf'"format"\s*:\s*"{FORMAT}"', text) or (
        '"entrances"' in text and '"unit"' in text
    ):
        maze = yield from _with_true_recipe(read_maze_file(_json(text)))
        return maze.with_ends(context.start, context.goal)

    check_count(_fewest_tiles(text))
    text = text if text.isascii() and "\x1a" not in text else text.translate(INVISIBLE)
    lines = re.split(r"\r*\n|\r", text) if "\r" in text else text.split("\n")
    yield []
    if is_movingai(lines):
        return read_movingai(lines, context)
    if not context.costs and is_numbers(lines):
        return read_numbers(lines, context)
    if context.walls is None and is_line_art(text):
        return read_line_art(lines, context)
    rows = rows_of(lines, context)
    yield []
    return read_costs(rows, context) if context.costs else read_symbols(rows, context)


def _fewest_tiles(text: str) -> int:
    """A bound from counts alone, so that a grid past the limit is refused before it is split."""
    lines = text.count("\n")
    separators = max(map(text.count, ",;\t")) - lines  # a line may end in one
    digits = text.count("0") + text.count("1")
    is_unspaced = max(map(text.count, " ,;\t|.")) < digits / 100
    return max(lines, separators, digits if is_unspaced else text.count(" 0") + text.count(" 1"))


def _with_true_recipe(maze: Maze) -> Work[Maze]:
    """A file's link spares a long one later, but only if it still gives the walls in the file."""
    with suppress(MazeError):
        if maze.recipe and maze.recipe.size == maze.grid.size:
            return maze if (yield from making(maze.recipe)) == maze else replace(maze, recipe=None)
    return replace(maze, recipe=None)


def _json(text: str) -> dict[str, object]:
    """The first object, whatever a chat message or an editor has put round it."""
    if "{" not in text:
        raise MazeError("unknown_file")
    try:
        fields: dict[str, object] = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
    except json.JSONDecodeError as error:
        raise MazeError("bad_json", line=error.lineno, column=error.colno) from error
    except (ValueError, RecursionError) as error:  # endless digits or endless brackets
        raise MazeError("unknown_file") from error
    return fields
