"""The user's own pairs of pictures, with captions, from a folder, a plan file or the page."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..base import checks, limits
from ..base.decoding import as_prose
from ..base.errors import MazeError, Note
from ..base.files import read_file
from ..masks.stencil_sources import PICTURE_SUFFIXES
from ..render.paper.elements import Art, OwnPicture
from ..render.paper.font_choice import is_picture, plain
from .own_pictures import picture_in
from .pages.printed_text import WORDS
from .picture_pairs import PicturePair
from .settings import Book
from .themes import outlines_depicted

OwnPairs = dict[int, tuple[PicturePair, ...]]  # by chapter from 1, and at 0 the book's

_NAMED = re.compile(r"(.*?)[-_ ]?(start|goal)", re.IGNORECASE)


def with_pairs(book: Book, pairs: OwnPairs) -> Book:
    """Attach the pairs to a book.

    Pictures affect the mazes' sizes and outlines, so that is recorded in the settings that a link
    holds, unless they already record it.
    """
    chapters = []
    for number, chapter in enumerate(book.chapters, 1):
        if (own := pairs.get(number, ())) and chapter.own_pictures != "1":
            chapter = replace(chapter, own_pictures="1", own_outlines=outlines_depicted(own))
        chapters.append(replace(chapter, pairs=own))
    if (own := pairs.get(0, ())) and not book.own_pictures:
        book = replace(book, own_pictures=True, own_outlines=outlines_depicted(own))
    return replace(book, chapters=tuple(chapters), pairs=own)


def pairs_in_folder(
    folder: Path, notes: list[Note] | None = None, encoding: str | None = None
) -> tuple[PicturePair, ...]:
    """`cat-start.svg` and `cat-goal.png` are a pair, and `cat.txt` holds its caption."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise MazeError("cannot_read", path=folder, reason=error.strerror) from error
    entries: dict[str, dict[str, str]] = {}
    for path in sorted(paths, key=_natural_sort_key):
        if path.suffix.lower() in PICTURE_SUFFIXES:
            named = _NAMED.fullmatch(path.stem)
            if not named or named[2].lower() in entries.setdefault(named[1].lower(), {}):
                raise MazeError("pair_unmatched", name=path.name)
            entries[named[1].lower()][named[2].lower()] = path.name
    captions = {path.stem.lower(): path for path in paths if path.suffix.lower() == ".txt"}
    for name, entry in entries.items():
        if len(entry) == 1:
            raise MazeError("pair_unmatched", name=next(iter(entry.values())))
        if name in captions:
            entry["caption"] = as_prose(read_file(captions[name]), notes, encoding)
    return pairs_of(list(entries.values()), lambda name: picture_in(folder / name))


def pairs_of(entries: object, read: Callable[[str], OwnPicture]) -> tuple[PicturePair, ...]:
    """Each entry has a `start` and a `goal`, an emoji or a file's name, and maybe a `caption`."""

    def art(value: object) -> Art:
        is_file = isinstance(value, str) and Path(value).suffix.lower() in PICTURE_SUFFIXES
        return read(str(value)) if is_file else emoji(value)

    return checked_pairs(entries, art)


def emoji(value: object) -> str:
    if not (isinstance(value, str) and is_picture(char := plain(value).strip())):
        raise MazeError("pair_picture", value=value)
    return char


def checked_pairs(entries: object, art: Callable[[Any], Art]) -> tuple[PicturePair, ...]:
    if not isinstance(entries, list) or not 1 <= len(entries) <= limits.OWN_PAIRS:
        raise MazeError("pairs_count", limit=limits.OWN_PAIRS)
    pairs = []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or entry.keys() - {"caption"} != {"start", "goal"}:
            raise MazeError("pair_keys", number=number)
        words = " ".join(str(entry.get("caption", "")).split())
        captions = dict.fromkeys(WORDS, checks.short_text("caption", words)) if words else {}
        pairs.append(PicturePair(art(entry["start"]), art(entry["goal"]), captions))
    return tuple(pairs)


def entry_of(pair: PicturePair, written: Callable[[Art], object]) -> dict[str, object]:
    """A pair as a dictionary, in the form that `checked_pairs` reads."""
    caption = {"caption": pair.captions["en"]} if pair.captions else {}
    return {"start": written(pair.start), "goal": written(pair.goal)} | caption


def _natural_sort_key(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), path.name.lower())
