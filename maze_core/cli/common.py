"""The arguments that several commands share: where a maze comes from, and where it goes."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import fields
from functools import partial
from pathlib import Path

from .. import checks
from ..api import style_for
from ..errors import MazeError, Note
from ..formats.files import read_file, read_stream, write_file
from ..formats.link import is_link
from ..formats.style import Style
from ..maze import Maze
from ..readers.context import Context
from ..readers.reading import read
from ..writers import FORMATS, companions, format_named, losses


def tell(notes: Iterable[Note]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def add_source(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a file, - for standard input, or a link in quotes")
    add(
        "--start", metavar="ROW,COL", action="append", default=[], help="start here; counted from 0"
    )
    add(
        "--goal",
        metavar="ROW,COL",
        action="append",
        default=[],
        help="end here; repeat for several",
    )
    add(
        "--wall",
        metavar="SYMBOL,...",
        help="the symbols that are walls; for a picture, dark or light",
    )


def read_source(arguments: Namespace) -> tuple[Maze, Context]:
    """The caller tells the context's notes once it is sure to succeed, so an error stands alone."""
    context = Context(
        None if arguments.wall is None else arguments.wall.split(","),
        [checks.position("--start", text) for text in arguments.start],
        [checks.position("--goal", text) for text in arguments.goal],
    )
    source = arguments.source
    if not is_link(source):
        source = read_stream(sys.stdin.buffer) if source == "-" else read_file(source)
    return read(source, context), context


def add_output(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the output")
    group.add_argument(
        "--format",
        metavar="F",
        help=f"{', '.join(FORMATS)} (default: by the file's ending, or text)",
    )
    group.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")
    group.add_argument("--solution", action="store_true", help="show the shortest route")
    add = partial(group.add_argument, default=SUPPRESS)
    add("--corridor", metavar="N", help="tile maps: the width of a corridor in tiles (default: 1)")
    add(
        "--thickness", metavar="0..1", help=f"pictures: of a thin wall (default: {Style.thickness})"
    )
    for part in ("wall", "paper", "path"):
        add(f"--{part}-color", metavar="#RRGGBB", help=f"pictures: the colour of the {part}")


def write_output(maze: Maze, arguments: Namespace, notes: Iterable[Note] = ()) -> None:
    target = None if arguments.output in (None, "-") else Path(arguments.output)
    ending = target.suffix.lower()[1:] if target else ""
    by_ending = (name for name, format in FORMATS.items() if format.extension == ending)
    name = next(by_ending, "text") if arguments.format is None else arguments.format
    given = {
        field.name: getattr(arguments, field.name)
        for field in fields(Style)
        if field.name in arguments
    }
    style = style_for(maze, arguments.solution, given)
    contents = format_named(name).write(maze, style)
    notes = [*notes, *losses(maze, name, style)]
    if arguments.solution and not style.path:
        notes.append(Note("no_solution"))
    if target:
        write_file(target, contents.encode() if isinstance(contents, str) else contents)
        for companion, data in companions(name).items():
            write_file(target.with_name(companion), data)
    elif isinstance(contents, str):
        sys.stdout.write(contents)
        notes += [Note("needs_beside", name=companion) for companion in companions(name)]
    elif sys.stdout.isatty():
        raise MazeError("needs_file", format=name)
    else:
        sys.stdout.buffer.write(contents)
    tell(notes)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")


def about(maze: Maze) -> dict[str, object]:
    """The keys that say which maze a JSON answer is about."""
    return {key: getattr(maze, key) for key in ("shape", "rows", "cols", "unit", "fingerprint")}
