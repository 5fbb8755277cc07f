"""The executables that the command is given, a row for each."""

import os
from collections.abc import Iterator
from pathlib import Path

from ...base.errors import MazeError
from ...base.files import read_file
from ..assignment import HandIn
from ..roster.entry import Entry
from ..roster.static_scan import COMPILED_SOURCES


def executables_at(paths: list[str]) -> Iterator[Entry]:
    """Each gets only its own file, since those beside it may be other students'."""
    places = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100
    for path, place in zip(paths, places, strict=True):
        if os.path.isdir(path):  # noqa: PTH112
            raise MazeError("program_folder", path=path)
        hand_in, student = HandIn(place.name, {place.name: read_file(path)}), _owner(place, places)
        if place.suffix.lower() in COMPILED_SOURCES:
            yield Entry(student, path, problem=MazeError("hand_in_source", path=place.name))
        else:
            yield Entry(student, path, hand_in, folder=str(place))


def _owner(place: Path, places: list[Path]) -> str:
    """What tells its path from the others: `ann` for `class/ann/a.out` or for `class/ann.exe`."""
    parts = place.with_suffix("").parts
    common = set(parts).intersection(*(each.with_suffix("").parts for each in places))
    return "/".join(part for part in parts if part not in common) or place.stem
