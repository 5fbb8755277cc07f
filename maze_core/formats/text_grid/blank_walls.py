"""Where the user says that blanks are walls, the blanks round a grid are tiles, not a margin."""

from ..readers.context import Context, check_count
from .alphabet import Row, plain


def with_blank_walls(rows: list[Row], lines: list[str], context: Context) -> list[Row]:
    """Put back the margin of a grid with a character for each tile, so that positions hold."""
    if "" not in map(plain, context.walls or ()):
        return rows
    for line, symbols in rows:
        typed = lines[line - 1].strip(" ").upper()
        if typed != "".join(symbol or " " for symbol in symbols).strip():
            return rows
    numbers = [line for line, _ in rows]
    cols = max(len(lines[line - 1]) for line in numbers)

    def is_wall(line: int) -> bool:
        return 0 < line <= len(lines) and context.is_chosen(line) and lines[line - 1] == " " * cols

    first, last = numbers[0], numbers[-1]
    while is_wall(first - 1):
        first -= 1
    while is_wall(last + 1):
        last += 1
    numbers = [*range(first, numbers[0]), *numbers, *range(numbers[-1] + 1, last + 1)]
    check_count(len(numbers) * cols)
    return [(line, list(map(plain, lines[line - 1].ljust(cols)))) for line in numbers]
