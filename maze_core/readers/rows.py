"""From the lines of a file to a rectangle of symbols: find the grid, and split its rows."""

import csv
import re
from collections import Counter
from itertools import pairwise

from .. import limits
from ..errors import MazeError
from .alphabet import ROADS, WALLS, is_wide_or_solid, plain
from .arrays import Row, array_rows, check_closed
from .context import Context, check_count
from .trimming import squared

SEPARATORS = ",;\t|"
NOT_TILES = SEPARATORS + " \u3000\"'，；"
WORD = re.compile(r"[^\W\d_]{2,}")
NUMBERS = re.compile(r"\W*(\d{1,7})(?:[\s,;x×*]+(\d{1,7}))?(?:[\s,;]+\d{1,7}){0,4}\W*", re.I)
Line = tuple[int, str]


def rows_of(lines: list[str], context: Context) -> list[Row]:
    text = "\n".join(lines)
    array, share = array_rows(text) if re.search(r"[\[{(]\s*[-\d\"'\[{(TFtf]", text) else ([], 0)
    if share > 0.5 or re.search(r"(^|=)\s*[\[{]\s*[\[{\d\"']", text[:2000]):
        check_closed(text)
    # A list of coordinates under a typed grid is an array too, but only two wide.
    if share < 0.5 and (len(array) < 3 or len(array[0][1]) < 3):
        return _typed_rows(lines, context)
    return squared(array, context, may_pad=False)


def _typed_rows(lines: list[str], context: Context) -> list[Row]:
    alphabet = _alphabet(lines, context)
    numbered = list(enumerate(lines, 1))
    is_tiles = [_is_tiles(line, alphabet) for line in lines]
    if True not in is_tiles:
        raise MazeError("unknown_file")
    first, last = is_tiles.index(True), len(lines) - is_tiles[::-1].index(True)

    # Short lines of numbers give the size or the ends. They are told from rows by their length.
    usual = Counter(len(line.strip()) for line in lines[first:last] if line.strip()).most_common(1)[
        0
    ][0]

    def is_figures(line: str) -> bool:
        parts = re.findall(r"\d+", line)
        is_short = len(parts) <= (
            usual
            if len(parts) > 1 and not re.search(r"[\s,;]", lines[last - 1].strip())
            else usual // 2
        )
        has_other_numbers = bool(set(parts) - {"0", "1"}) and len(line.strip()) != usual
        return (
            bool(NUMBERS.fullmatch(line))
            and is_short
            and has_other_numbers
            and (len(parts) > 1 or len(parts[0]) < 4 < usual)
        )

    while first < last - 1 and (is_figures(lines[first]) or not is_tiles[first]):
        first += 1
    while last - 1 > first and (is_figures(lines[last - 1]) or not is_tiles[last - 1]):
        last -= 1
    block = numbered[first:last]
    rows, is_separated = _split(block)
    passed = [
        (number, line)
        for number, line in numbered[:first] + numbered[last:]
        if line.strip(NOT_TILES)
    ]
    for number, line in passed:
        if number in (first, last + 1) and _is_spoilt_row(line, block[0][1], alphabet):
            raise MazeError("bad_row", line=number, value=line.strip())
    if passed:
        context.note("read_passed", lines=", ".join(str(number) for number, _ in passed[:20]))
    rows = squared(rows, context, may_pad=not is_separated)
    _check_size_line([line for line in passed if line[0] <= first], len(rows), len(rows[0][1]))
    return rows


def _alphabet(lines: list[str], context: Context) -> set[str]:
    """The characters that tiles are made of: the usual ones, and any that are common here."""
    counts = Counter(
        "".join(lines[:50] + lines[50:][-50:])[:200_000].translate(
            dict.fromkeys(map(ord, NOT_TILES))
        )
    )
    known = WALLS | ROADS | {char for symbol in context.walls or () for char in plain(symbol)}
    common = counts.total() / 8
    return {
        char
        for char, count in counts.items()
        if plain(char) in known or (count > common and count > 5)
    }


def _share_of_tiles(line: str, alphabet: set[str]) -> float:
    counts = Counter(line[:2000].translate(dict.fromkeys(map(ord, NOT_TILES))))
    return sum(counts[char] for char in alphabet) / max(1, counts.total())


def _has_word(line: str, alphabet: set[str]) -> bool:
    return any(
        len(set(word) - alphabet - set("SEGFsegf")) > 1 for word in WORD.findall(line[:2000])
    )


def _is_tiles(line: str, alphabet: set[str]) -> bool:
    is_rule = re.fullmatch(r"\s*(-{3,}|_{3,})\s*", line) is not None
    return _share_of_tiles(line, alphabet) >= 0.5 and not _has_word(line, alphabet) and not is_rule


def _is_spoilt_row(line: str, row: str, alphabet: set[str]) -> bool:
    """A line against the grid, as long as a row and partly of tiles, is not prose to pass over."""
    items = re.findall(r"[^\s,;]+", line)
    is_heading = len(items) > 2 and len(set(items)) == len(items)
    if len(items) > 2 and 0.7 * len(items) < sum(item in alphabet for item in items) < len(items):
        return not NUMBERS.fullmatch(line)
    is_rule = len(set(line.strip())) == 1
    is_like_row = len(line.rstrip()) == len(row.rstrip()) and _share_of_tiles(line, alphabet) > 0.1
    return is_like_row and not (
        is_heading or is_rule or _has_word(line, alphabet) or NUMBERS.fullmatch(line)
    )


def _split(block: list[Line]) -> tuple[list[Row], bool]:
    """Each row's symbols, and whether they were set apart by separators."""
    numbers = [number for number, _ in block]
    texts = [line.replace("，", ",").replace("；", ";") for _, line in block]
    filled = [text for text in texts if text.strip()]
    if sum(map(len, filled)) > 4 * limits.READ_CELLS + 4 * len(filled):
        check_count(sum(map(len, filled)) // 4)
    for separator in ";\t|,":  # a comma last, since some spreadsheets write 1,0 for 1.0
        if 2 * sum(separator in text.strip() for text in filled) > len(filled):
            check_count(sum(text.count(separator) for text in filled))
            try:
                split = [
                    next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
                    for text in texts
                ]
            except csv.Error as error:
                raise MazeError("unknown_file") from error
            return list(zip(numbers, split, strict=True)), True

    sample = [text.split() for text in filled[:20]]
    are_items = all(
        re.fullmatch(r"\S|-?\d(\.0*)?(e\+0+)?|\d\d|true|false", item, re.I)
        for items in sample
        for item in items[:200]
    )
    has_blank_roads = not any(plain(item) in ROADS for items in sample for item in items[:200])
    if (
        are_items
        and len(sample[0]) > 1
        and not (has_blank_roads and len({len(items) for items in sample}) > 1)
    ):
        check_count(sum(map(len, filled)) // 4)
        return [(number, text.split()) for number, text in zip(numbers, texts, strict=True)], True
    check_count(sum(map(len, filled)) // 2)
    return list(
        zip(numbers, _characters([text.expandtabs(4) for text in texts]), strict=True)
    ), False


def _characters(texts: list[str]) -> list[list[str]]:
    """A character a tile, unless each tile takes two columns."""
    rows = [list(text) for text in texts]

    def evenness(candidate: list[list[str]]) -> int:
        return Counter(
            len("".join(s or " " for s in row).rstrip()) for row in candidate if row
        ).most_common(1)[0][1]

    if any(map(is_wide_or_solid, set(texts[0]))):
        halved = [
            [pair.strip()[:1] for pair in re.findall(r"[ -~]{1,2}|.", text)] for text in texts
        ]
        if evenness(halved) > evenness(rows):
            return halved
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts if text.strip())
    texts = [text[indent:].rstrip() for text in texts]
    if not any(text[1::2].strip() for text in texts) and len(texts[0]) > 2:
        return [list(text[::2]) for text in texts]
    if (
        len(texts[0]) > 5
        and not texts[0][0].isalnum()
        and not all(a == b for a, b in pairwise(texts[:2]))
    ):
        pairs = [re.findall("..?", text) for text in texts]
        if all(
            re.fullmatch(r"(.)\1|[ .]?[A-Za-z][ .]?", pair) for row in pairs for pair in set(row)
        ):
            return [[max(pair) for pair in row] for row in pairs]
    return rows


def _check_size_line(above: list[Line], rows: int, cols: int) -> None:
    """A size that agrees with the width but not the height means that rows are missing."""
    sizes = [(number, found) for number, line in above if (found := NUMBERS.fullmatch(line))]
    said = [sorted((int(found[1]), int(found[2] or found[1]))) for _, found in sizes]
    if not any(size == sorted((rows - wall, cols - wall)) for size in said for wall in (0, 2)):
        for (number, _), size in zip(sizes, said, strict=True):
            if cols in size or rows in size:
                raise MazeError(
                    "size_line", line=number, said="{} x {}".format(*size), found=f"{rows} x {cols}"
                )
