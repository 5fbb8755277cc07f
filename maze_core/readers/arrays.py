"""The rows of an array in C, Java, Python, MATLAB or JSON."""

import re

from ..errors import MazeError
from .context import check_count

Row = tuple[int, list[str]]  # its line in the file, and its symbols

STRING = r""""[^"\n]*"|'[^'\n]*'"""
COMMENT = re.compile(
    rf"{STRING}|(//[^\n]*|/\*(?:.*?\*/|.*)|(?<=[,\[\]{{}}])[ \t]+#[ \t]*\w[^\n]*)", re.S
)
INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
ITEM = re.compile(rf"{STRING}|[^\s,;，]+")


def array_rows(text: str) -> tuple[list[Row], float]:
    """The rows of the largest array, and the share of the text that it takes up."""
    text = COMMENT.sub(lambda found: "\n" * found[1].count("\n") if found[1] else found[0], text)
    runs: list[list[re.Match[str]]] = []
    for group in INNERMOST.finditer(text):
        if (
            re.fullmatch(r"[\w\]]\[[\w+ -]*\]", text[max(0, group.start() - 1) : group.end()][:60])
            and not group[1][:1].isdigit()
        ):
            continue  # a declared size, such as [ROWS]
        is_next_row = runs and not text[runs[-1][-1].end() : group.start()].strip(" \t\n,;，")
        if not is_next_row:
            runs.append([])
        runs[-1].append(group)

    def extent(run: list[re.Match[str]]) -> int:
        return sum(len(group[1]) for group in run)

    *others, run = sorted(runs, key=extent) or [[]]
    if not extent(run):
        return [], 0
    share = (run[-1].end() - run[0].start()) / len(" ".join(text.split()))
    check_count(text.count(",", run[0].start(), run[-1].end()) // 2)
    line = text.count("\n", 0, run[0].start()) + 1
    if len(run) == 1:
        rows = _flat_rows(run[0][1], line, text[: run[0].start()])
    else:
        rows, position = [], run[0].start()
        for group in run:
            line += text.count("\n", position, group.start())
            rows.append((line, _items(group[1])))
            position = group.start()
    if share > 0.3 and others and 2 * extent(others[-1]) > extent(run) > 20:
        raise MazeError(
            "two_mazes", line=text.count("\n", 0, max(others[-1][0].start(), run[0].start())) + 1
        )
    return rows, share


def check_closed(text: str) -> None:
    if sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        raise MazeError("array_open", line=text.rstrip().count("\n") + 1)


def _items(text: str) -> list[str]:
    items = ITEM.findall(text)
    if len(items) == 1 and len(items[0]) > 3 and items[0][0] in "\"'":
        return list(items[0][1:-1])  # a whole row in one string
    return [item.strip("\"'") for item in items] if "'" in text or '"' in text else items


def _flat_rows(body: str, line: int, before: str) -> list[Row]:
    """One pair of brackets: a string a row, the declared width a row, or a line a row."""
    items = ITEM.findall(body)
    declared = re.search(r"\[\s*(\d{0,7})\s*\]\s*\[\s*([1-9]\d{0,6})\s*\]\s*=\s*$", before[-200:])
    if items and all(len(item) > 3 and item[0] in "\"'" for item in items):
        return [
            (number, _items(item))
            for number, text in enumerate(body.split("\n"), line)
            for item in ITEM.findall(text)
        ]
    if declared:
        width, symbols = int(declared[2]), _items(body)
        if declared[1] and len(symbols) != width * int(declared[1]):
            raise MazeError(
                "size_line", line=line, said=f"{declared[1]} x {width}", found=len(symbols)
            )
        return [(line, symbols[at : at + width]) for at in range(0, len(symbols), width)]
    lines = enumerate(body.split("\n"), line)
    return [
        (number, row) for number, text in lines for part in text.split(";") if (row := _items(part))
    ]
