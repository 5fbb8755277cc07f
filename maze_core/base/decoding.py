"""Detect the encoding of bytes and decode them, with charset-normalizer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .errors import MazeError, Note

UNICODE = {"UTF-8": "utf_8", "UTF-16": "utf_16"}
# What Windows saves as "ANSI": the usual name and the code page. A tie goes to the first.
LEGACY = {"GB18030": "gb18030", "Big5": "cp950", "Shift-JIS": "cp932", "Windows-1252": "cp1252"}
MESS_THRESHOLD = 100  # a maze is not prose, so no text is rejected for its many symbols
SAMPLE_BYTES = 8000  # from the start, where titles and legends are
# By how much a text's mess, the library's measure of nonsense, must be less than a rival's.
LEAST_LEAD = 0.005  # the library's own bound for a tie
# Text misread a byte at a time, as kana or accented letters, may score better than the true text.
WESTERN_LEAD = 0.2
LEAD_OVER_SHORTER = 0.3
EXCERPT = re.compile(r"""[^\s"'\x80-\U0010ffff]{0,10}[^\0-\x7f][^"\r\n]{0,15}""")
# A short Chinese word may be good UTF-8 too. It then gives a few characters of two bytes, and
# nearly always one that is not Latin.
FEW_TWO_BYTE_CHARACTERS = re.compile(r"[\0-\x7f]*+(?:[\x80-\u07ff][\0-\x7f]*+){1,4}")
BEYOND_LATIN = re.compile(r"[\u0250-\u07ff]")


class Decoding(NamedTuple):
    encoding: str
    text: str
    is_likeliest: bool  # of the legacy encodings, none looks more like language
    mess: float

    @property
    def notes(self) -> list[Note]:
        return [] if self.encoding in UNICODE else [Note("read_encoding", encoding=self.encoding)]


def decodings(data: bytes) -> Iterator[Decoding]:
    """Every possible decoding: Unicode first, and then the legacy ones, likeliest first."""
    yield from _decodings_among(data, UNICODE)
    yield from _decodings_among(data, LEGACY)


def as_text(data: bytes) -> str:
    """Decode a file whose meaning does not depend on its non-ASCII characters."""
    return _first(decodings(data)).text


def as_prose(data: bytes, notes: list[Note] | None = None, encoding: str | None = None) -> str:
    """Decode text that will be shown. A guessed encoding is noted, and an ambiguous one refused.

    One `encoding` may be given for several files, so it is not applied to plain Unicode.
    """
    best = next(iter(_decodings_among(data, UNICODE)), None)
    if best and not _may_be_legacy(best):
        return best.text
    if encoding is not None:
        return in_encoding(data, encoding)
    # Only these lines differ between the encodings, and the rest would dilute the scores.
    words = b"\n".join(line for line in data.splitlines() if not line.isascii())
    found = _decodings_among(words, LEGACY)
    if best is None:
        if not found or b"\0" in data.rstrip(b"\0"):
            raise MazeError("not_text")
        best = found.pop(0)
        if not all(_is_clearly_better(best, rival) for rival in found):
            raise _ambiguity([best, *found])
    if notes is not None:
        others = ", ".join(each.encoding for each in found)
        notes.append(Note("read_encoding", encoding=best.encoding, choices=others))
    return in_encoding(data, best.encoding)


def _may_be_legacy(unicode: Decoding) -> bool:
    is_short = unicode.encoding == "UTF-8" and FEW_TWO_BYTE_CHARACTERS.fullmatch(unicode.text)
    return bool(is_short and BEYOND_LATIN.search(unicode.text))


def _is_clearly_better(best: Decoding, rival: Decoding) -> bool:
    lead = rival.mess - best.mess
    if len(rival.text) < len(best.text):
        return lead > (WESTERN_LEAD if best.encoding == "Windows-1252" else LEAD_OVER_SHORTER)
    # The library gives a tie to the shorter text. That is sound against half-width kana, but not
    # against Windows-1252, since an accented letter and the next often make a Chinese character.
    is_kana = rival.encoding == "Shift-JIS" and len(rival.text) > len(best.text)
    return lead > LEAST_LEAD or (is_kana and not rival.is_likeliest)


def _ambiguity(found: list[Decoding]) -> MazeError:
    readings = (
        f"{each.encoding} “{excerpt[0]}”"
        for each in found
        if (excerpt := EXCERPT.search(each.text))
    )
    choices = ", ".join(each.encoding for each in found)
    return MazeError("prose_ambiguous", choices=choices, readings=", ".join(readings))


def in_encoding(data: bytes, encoding: str) -> str:
    """`encoding` is one of the names above, or any other that Python has."""
    from charset_normalizer.utils import iana_name

    codecs = {name.lower(): codec for name, codec in (UNICODE | LEGACY).items()}
    try:
        codec = codecs.get(encoding.lower()) or iana_name(encoding)
    except (AttributeError, ValueError) as error:
        choices = ", ".join(UNICODE | LEGACY)
        raise MazeError("unknown_encoding", value=encoding, choices=choices) from error
    for found in _decodings_among(data, {encoding: codec}):
        return found.text
    raise MazeError("wrong_encoding", encoding=encoding)


def _first(found: Iterator[Decoding]) -> Decoding:
    for decoding in found:
        return decoding
    raise MazeError("not_text")


def _decodings_among(data: bytes, codecs: dict[str, str]) -> list[Decoding]:
    from charset_normalizer import from_bytes

    matches = from_bytes(
        data,
        steps=1,
        chunk_size=SAMPLE_BYTES,
        threshold=MESS_THRESHOLD,
        cp_isolation=[*codecs.values()],
        preemptive_behaviour=False,
    )
    found = []
    for match in matches:
        fits = (name for name, codec in codecs.items() if codec in match.could_be_from_charset)
        # A C program may end its text with a zero byte. Any other shows that this is no text.
        if "\0" not in str(match).rstrip("\0"):
            name = next(fits, next(iter(codecs)))
            found.append(Decoding(name, str(match), not matches[0] < match, match.chaos))
    order = [*codecs]
    return sorted(
        found, key=lambda each: order.index(each.encoding) if each.is_likeliest else len(order)
    )
