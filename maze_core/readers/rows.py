"""Find the grid among the lines of a file, and pass over titles, sizes and notes."""

import re
from collections import Counter

from ..errors import MazeError
from .alphabet import ROADS, WALLS, plain
from .arrays import Row, array_rows, check_closed
from .asides import NUMBERS, check_size_line, named_ends, rows_before_ends
from .context import Context
from .splitting import split_rows
from .rectangle import squared

NOT_TILES = ",;\t| \u3000\"'，；"
WORD = re.compile(r"[^\W\d_]{2,}")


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
    first, last = _extent(lines, alphabet)
    numbered = list(enumerate(lines, 1))
    block = numbered[first:last]
    rows, is_separated = split_rows(block)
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
    if not (context.start or context.goal) and (ends := named_ends([line for _, line in passed])):
        context.note("read_named_ends", start=ends[0], goal=ends[1])
    rows = squared(rows, context, may_pad=not is_separated)
    check_size_line([line for line in passed if line[0] <= first], len(rows), len(rows[0][1]))
    return rows


def _extent(lines: list[str], alphabet: set[str]) -> tuple[int, int]:
    """Where the grid's lines begin and end, as for a slice."""
    is_tiles = [_is_tiles(line, alphabet) for line in lines]
    if True not in is_tiles:
        raise MazeError("unknown_file")
    first, last = is_tiles.index(True), len(lines) - is_tiles[::-1].index(True)
    lengths = Counter(len(line.strip()) for line in lines[first:last] if line.strip())
    [(usual, _)] = lengths.most_common(1)

    def is_figures(line: str, outer: str = "") -> bool:
        """A short line of numbers gives the size or the ends, and is told by its length."""
        parts = re.findall(r"\d+", line)
        if len(parts) == 2 and len(line.strip()) + 4 <= usual and outer and is_figures(outer):
            return True  # a start of "1 1" beside the goal is not a row that was cut short
        are_rows_unspaced = not re.search(r"[\s,;]", lines[last - 1].strip())
        is_short = len(parts) <= (usual if len(parts) > 1 and are_rows_unspaced else usual // 2)
        has_other_numbers = bool(set(parts) - {"0", "1"}) and len(line.strip()) != usual
        if not (NUMBERS.fullmatch(line) and is_short and has_other_numbers):
            return False
        return len(parts) > 1 or len(parts[0]) < 4 < usual

    def is_aside(index: int, outer: int) -> bool:
        beyond = lines[outer] if 0 <= outer < len(lines) else ""
        return not is_tiles[index] or is_figures(lines[index], beyond)

    while first < last - 1 and is_aside(first, first - 1):
        first += 1
    while last - 1 > first and is_aside(last - 1, last):
        last -= 1
    if first > 0 and (rows := rows_before_ends(lines[first - 1], lines[first:])):
        last = first + rows
    return first, last


def _alphabet(lines: list[str], context: Context) -> set[str]:
    """The characters that tiles are made of: the usual ones, and any that are common here."""
    counts = _tally("".join(lines[:50] + lines[50:][-50:])[:200_000])
    known = WALLS | ROADS | {char for symbol in context.walls or () for char in plain(symbol)}
    known |= set("0123456789SEG") if context.costs else set()
    common = counts.total() / 8
    return {
        char
        for char, count in counts.items()
        if plain(char) in known or (count > common and count > 5)
    }


def _tally(text: str) -> Counter[str]:
    return Counter(text.translate(dict.fromkeys(map(ord, NOT_TILES))))


def _share_of_tiles(line: str, alphabet: set[str]) -> float:
    counts = _tally(line[:2000])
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
