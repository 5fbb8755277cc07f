"""An algorithm's real source, cut into pieces for highlighting."""

import inspect
import keyword
import re
import tokenize
from collections.abc import Callable
from functools import cache
from io import StringIO
from itertools import groupby
from pathlib import Path

Token = tuple[str, str]  # its kind, or "" for plain text, and the text
KINDS = {tokenize.STRING: "string", tokenize.COMMENT: "comment", tokenize.NUMBER: "number"}
EVENT = re.compile(r"\s*yield ([A-Z]+\b|Step\()")  # a kind of event, or a walker's step


@cache
def source_of(function: Callable[..., object], *helpers: Callable[..., object]) -> tuple[str, str]:
    """The name and the text of a function's file, and then each helper under its file's name."""
    path = Path(inspect.getfile(function))
    text = path.read_text(encoding="utf-8")
    for file, group in groupby(helpers, inspect.getfile):
        text += f"\n\n# {Path(file).name}\n\n" + "\n\n".join(map(inspect.getsource, group))
    return path.name, text


def highlighted(source: str) -> list[list[Token]]:
    lines = source.splitlines()
    pieces: list[list[Token]] = [[] for _ in lines]
    done = [0] * len(lines)
    for token in tokenize.generate_tokens(StringIO(source).readline):
        kind = "keyword" if keyword.iskeyword(token.string) else KINDS.get(token.type)
        if kind is None:
            continue
        (first, start), (last, end) = token.start, token.end
        for row in range(first - 1, last):
            left = start if row == first - 1 else 0
            right = end if row == last - 1 else len(lines[row])
            pieces[row] += ("", lines[row][done[row] : left]), (kind, lines[row][left:right])
            done[row] = right
    return [[*row, ("", line[at:])] for row, line, at in zip(pieces, lines, done, strict=True)]


def event_lines(source: str) -> list[int]:
    """The lines, from 1, that only report a step. Other yields make calls or give results."""
    return [number for number, line in enumerate(source.splitlines(), 1) if EVENT.match(line)]
