"""The arguments that several commands share: where a maze comes from, and where it goes."""

import sys
from argparse import ArgumentParser, Namespace

from .. import checks
from ..formats.files import read_file, read_stream, write_file
from ..formats.link import is_link
from ..formats.reading import Reading, read
from ..formats.writers import WRITERS
from ..maze import Maze


def add_source(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="SOURCE", help="a file, - for standard input, or a link in quotes"
    )
    parser.add_argument(
        "--start", metavar="ROW,COL", action="append", default=[], help="start here; counted from 0"
    )
    parser.add_argument(
        "--goal",
        metavar="ROW,COL",
        action="append",
        default=[],
        help="end here; repeat for several",
    )


def read_source(arguments: Namespace) -> Reading:
    start = [checks.position("--start", text) for text in arguments.start]
    goal = [checks.position("--goal", text) for text in arguments.goal]
    source = arguments.source
    if source == "-":
        reading = read(read_stream(sys.stdin.buffer))
    else:
        reading = read(source if is_link(source) else read_file(source))
    return reading._replace(maze=reading.maze.with_ends(start, goal))


def add_output(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format", default="text", metavar="F", help=f"{', '.join(WRITERS)} (default: text)"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")


def write_output(maze: Maze, arguments: Namespace) -> None:
    text = WRITERS[checks.one_of("format", arguments.format, WRITERS)](maze)
    if arguments.output in (None, "-"):
        sys.stdout.write(text)
    else:
        write_file(arguments.output, text.encode())


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")


def about(maze: Maze) -> dict[str, object]:
    """The keys that say which maze a JSON answer is about."""
    return {key: getattr(maze, key) for key in ("shape", "rows", "cols", "unit", "fingerprint")}
