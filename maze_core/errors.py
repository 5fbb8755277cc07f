"""The one error that bad input raises."""

from .messages import MESSAGES

LONGEST_QUOTE = 80


class MazeError(ValueError):
    """Bad input. `code` and `values` name the cause, so that the page can word it in Chinese."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = {name: _quote(name, value) for name, value in values.items()}

    def __str__(self) -> str:
        return MESSAGES[self.code].format(**self.values)

    def described(self) -> dict[str, object]:
        return {"code": self.code, "values": self.values, "message": str(self)}


def _quote(name: str, value: object) -> str:
    """Word a value on one short line, whatever the input held."""
    if isinstance(value, int) and not isinstance(value, bool):
        return f"{value:,}" if abs(value) < 10**18 else "over 10^18"
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(value))
    is_ours_or_needed_whole = name in ("choices", "path", "error")
    if len(text) > LONGEST_QUOTE and not is_ours_or_needed_whole:
        return text[:LONGEST_QUOTE] + "…"
    return text
