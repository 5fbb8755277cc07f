"""What the symbols in a typed maze usually mean."""

import re
import unicodedata

WALLS = {"1", "#", "%", "X", "*", "TRUE", *"█▓▒■◼⬛●🧱"}
ROADS = {"0", "O", ".", "", "FALSE", "_", "-", *"·・□◻⬜○░"}


def plain(symbol: str) -> str:
    """One spelling for each symbol: '１', '1.0' and '1e+00' are all '1', and 's' is 'S'."""
    symbol = unicodedata.normalize("NFKC", symbol).strip().upper()
    return re.sub(r"(?<=\d)([.,]0*)?(E\+?0+)?$", "", symbol)


def is_wide_or_solid(symbol: str) -> bool:
    return len(symbol) == 1 and (
        unicodedata.east_asian_width(symbol) == "W" or "\u2580" <= symbol <= "\u25ff"
    )
