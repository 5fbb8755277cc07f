"""Read a file whose bytes may be text in several encodings.

A title's encoding does not matter to a maze, but a legend's or a symbol's does. So a file is
ambiguous only if its encodings give different mazes, and none gives more legend or maze symbols.
"""

import re
from collections.abc import Callable
from copy import deepcopy

from ...base.decoding import SAMPLE_BYTES, UNICODE, Decoding, decodings, in_encoding
from ...base.errors import MazeError
from ...base.events import Work
from ...model.maze import Maze
from ..text_grid.alphabet import ROADS, WALLS
from ..text_grid.legend import legend_in
from .context import Context
from .ends import MARK_PAIRS

# A wrong encoding seldom gives one of these. It often gives a dot, so those are left out.
DISTINCTIVE_SYMBOLS = {
    symbol
    for symbol in {*WALLS, *ROADS, *"".join(MARK_PAIRS), *"墙牆壁０１＃─│"}
    if not symbol.isascii()
} - set("·・")
# A few characters of a two-byte encoding may be good UTF-8 too, but then each has two bytes.
SURELY_UNICODE = re.compile("[^\0-\u07ff]")

TextReader = Callable[[str, Context], Work[Maze]]


def read_decoded(data: bytes, context: Context, read_text: TextReader) -> Work[Maze]:
    if context.encoding is not None:
        return (yield from read_text(in_encoding(data, context.encoding), context))
    best, *rivals = _candidates(data)
    initial_context = deepcopy(context)
    context.notes += best.notes
    outcome = yield from _outcome(best, context, read_text)
    differing = []
    for rival in rivals:
        other = yield from _outcome(rival, deepcopy(initial_context), read_text)
        if isinstance(other, Maze) and other != outcome:
            differing.append(rival.encoding)
    if differing:
        context.symbols = {}
        raise MazeError("encoding_ambiguous", choices=", ".join([best.encoding, *differing]))
    if isinstance(outcome, MazeError):
        raise outcome
    return outcome


def _candidates(data: bytes) -> list[Decoding]:
    """The decodings that tie on legend entries and maze symbols, the likeliest first."""
    each = decodings(data)
    if (first := next(each, None)) is None:
        raise MazeError("not_text")
    if first.text.isascii() or (first.encoding in UNICODE and SURELY_UNICODE.search(first.text)):
        return [first]
    found = _with_most([first, *each], lambda text: len(legend_in(text)))
    found = _with_most(found, lambda text: len(DISTINCTIVE_SYMBOLS.intersection(text)))
    return found[:1] if found[0].encoding in UNICODE else found


def _with_most(found: list[Decoding], count: Callable[[str], int]) -> list[Decoding]:
    texts = (each.text for each in found)
    counts = [count(f"{text[:SAMPLE_BYTES]}\n{text[-SAMPLE_BYTES:]}") for text in texts]
    return [each for each, number in zip(found, counts, strict=True) if number == max(counts)]


def _outcome(decoding: Decoding, context: Context, read_text: TextReader) -> Work[Maze | MazeError]:
    try:
        return (yield from read_text(decoding.text, context))
    except MazeError as refusal:
        return refusal
