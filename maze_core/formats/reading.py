"""Tell what some text or bytes hold, and read the maze from them."""

import json
from typing import NamedTuple

from ..errors import MazeError
from ..making import make
from ..maze import Maze
from .files import as_text, check_size
from .link import is_link, read_link
from .maze_file import FORMAT, read_maze_file


class Reading(NamedTuple):
    maze: Maze
    settings: dict[str, str]  # a link's solver and the like


def read(data: str | bytes) -> Reading:
    text = data if isinstance(data, str) else as_text(check_size(data))
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise MazeError("file_empty")
    if is_link(text):
        recipe, settings = read_link(text)
        return Reading(make(recipe), settings)
    if text.lstrip().startswith("{"):
        try:
            fields = json.loads(text)
        except json.JSONDecodeError as error:
            raise MazeError("bad_json", line=error.lineno, column=error.colno) from error
        if fields.get("format") == FORMAT:
            return Reading(read_maze_file(fields), {})
    raise MazeError("unknown_file")
