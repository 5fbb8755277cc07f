"""Split the lines of a typed grid into symbols, however they were set apart."""

import csv
import re
from collections import Counter

from ..errors import MazeError
from .alphabet import ROADS, is_wide_or_solid, plain
from .arrays import Row
from .context import check_count

Line = tuple[int, str]  # its number in the file, and its text

SEPARATORS = ";\t|,"  # a comma last, since some spreadsheets write 1,0 for 1.0
SPACED_ITEM = re.compile(r"\S|-?\d(\.0*)?(e\+0+)?|\d\d|true|false", re.I)
DOUBLED_TILE = re.compile(r"(.)\1|[ .]?[A-Za-z][ .]?")


def split_rows(block: list[Line]) -> tuple[list[Row], bool]:
    """Each row's symbols, and whether they were set apart by separators."""
    numbers = [number for number, _ in block]
    texts = [line.replace("，", ",").replace("；", ";") for _, line in block]
    filled = [text for text in texts if text.strip()]
    characters = sum(map(len, filled))
    check_count(characters // 4 - len(filled))

    is_separated = True
    if separator := _separator_of(filled):
        check_count(sum(text.count(separator) for text in filled))
        rows = [_fields(text, separator) for text in texts]
    elif _is_spaced(filled):
        rows = [text.split() for text in texts]
    else:
        check_count(characters // 2)
        rows, is_separated = _characters([text.expandtabs(4) for text in texts]), False
    return list(zip(numbers, rows, strict=True)), is_separated


def _separator_of(texts: list[str]) -> str | None:
    for separator in SEPARATORS:
        if 2 * sum(separator in text.strip() for text in texts) > len(texts):
            return separator
    return None


def _fields(text: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise MazeError("unknown_file") from error


def _is_spaced(texts: list[str]) -> bool:
    """Whether blanks part the tiles, and are not tiles themselves."""
    sample = [text.split() for text in texts[:20]]
    items = [item for row in sample for item in row[:200]]
    has_blank_roads = not any(plain(item) in ROADS for item in items)
    is_uneven = len(set(map(len, sample))) > 1
    are_items = len(sample[0]) > 1 and all(map(SPACED_ITEM.fullmatch, items))
    return are_items and not (has_blank_roads and is_uneven)


def _characters(texts: list[str]) -> list[list[str]]:
    """A character a tile, unless each tile takes two columns."""
    rows = [list(text) for text in texts]
    if any(map(is_wide_or_solid, set(texts[0]))):
        # Beside a wide glyph, a narrow one is often typed with a blank after it.
        pairs = [re.findall(r"[ -~]{1,2}|.", text) for text in texts]
        halved = [[pair.strip()[:1] for pair in row] for row in pairs]
        if _evenness(halved) > _evenness(rows):
            return halved

    indent = min(len(text) - len(text.lstrip(" ")) for text in texts if text.strip())
    texts = [text[indent:].rstrip() for text in texts]
    if len(texts[0]) > 2 and not any(text[1::2].strip() for text in texts):
        return [list(text[::2]) for text in texts]
    # A maze that is scaled up both ways repeats its first line, and is read as it is.
    if len(texts[0]) > 5 and not texts[0][0].isalnum() and len(set(texts[:2])) == 2:
        pairs = [re.findall("..?", text) for text in texts]
        if all(DOUBLED_TILE.fullmatch(pair) for row in pairs for pair in set(row)):
            return [[max(pair) for pair in row] for row in pairs]
    return rows


def _evenness(rows: list[list[str]]) -> int:
    """How many of the rows have the most usual length."""
    lengths = Counter(len("".join(s or " " for s in row).rstrip()) for row in rows if row)
    return max(lengths.values())
