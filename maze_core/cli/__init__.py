"""The `maze` command. Exit status: 0 done, 1 no route or a wrong answer, 2 bad input."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from ..base.errors import MazeError
from ..base.overwrite_guard import STDOUT, guarded
from . import (
    animate_command,
    book_command,
    check_command,
    convert_command,
    generate_command,
    list_command,
    solve_command,
    stats_command,
    trace_command,
    verify_command,
)


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See '{self.prog} --help'.\n")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows pipes default to less
    parser = Parser(prog="maze", description="Generate, solve and convert mazes.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for command in (
        list_command,
        generate_command,
        solve_command,
        verify_command,
        animate_command,
        trace_command,
        convert_command,
        stats_command,
        check_command,
        book_command,
    ):
        summary = (command.__doc__ or "").partition("\n")[0]
        subparser = commands.add_parser(command.NAME, help=summary, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    try:
        with guarded(sys.stdout):
            status: int = arguments.run(arguments)
        sys.stdout.flush()
    except MazeError as error:
        return _refuse(error)
    except OSError as error:
        if error.filename:  # standard output has none
            return _refuse(MazeError("cannot_read", path=error.filename, reason=error.strerror))
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or leaving would try again
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has seen enough
            return 0
        return _refuse(MazeError("cannot_write", path=STDOUT, reason=error.strerror))
    except KeyboardInterrupt:
        return 130
    return status


def _refuse(error: MazeError) -> int:
    print(f"maze: {error}", file=sys.stderr)
    return 2
