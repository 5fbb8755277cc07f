"""Write a maze in another format."""

from argparse import ArgumentParser, Namespace

from .common import add_output, add_source, read_source, write_output

NAME = "convert"


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    maze, context = read_source(arguments)
    write_output(maze, arguments, context.notes)
    return 0
