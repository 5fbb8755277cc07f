"""Several files as one ZIP."""

from collections.abc import Mapping
from io import BytesIO


def zipped(files: Mapping[str, bytes | str]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile

    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as opened:
        for name, contents in files.items():
            opened.writestr(name, contents)
    return archive.getvalue()
