"""Write a maze in another format."""

from argparse import ArgumentParser, Namespace

from .common import add_source, read_source
from .output import Output, add_output

NAME = "convert"


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    output = Output(arguments)
    maze, context = read_source(arguments)
    output.write(maze, context.notes)
    return 0
