"""Bytes from files and to them, and text from bytes."""

import os
from pathlib import Path
from typing import BinaryIO

from .. import limits
from ..errors import MazeError

MOST_BYTES = limits.FILE_MEGABYTES * 2**20


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MOST_BYTES + 1)
    check_size(len(data))
    return data


def check_size(length: int) -> None:
    if length > MOST_BYTES:
        raise MazeError("file_big", limit=limits.FILE_MEGABYTES)


def read_file(path: "str | os.PathLike[str]") -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise MazeError("cannot_read", path=path, reason=error.strerror) from error


def write_file(path: Path, data: bytes) -> None:
    """Write all of it or nothing, so that a failure leaves an existing file as it was."""
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(data)
            return
        target = path.resolve()
        partial = target.with_name(f".maze-{os.getpid()}.part")
        try:
            partial.write_bytes(data)
            if target.exists():
                partial.chmod(target.stat().st_mode)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError("cannot_write", path=path, reason=error.strerror) from error


def as_text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A maze is not prose, so the library must not judge by how language-like the text looks.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030"], threshold=100).best()
    if best is None:
        raise MazeError("not_text")
    return str(best)
