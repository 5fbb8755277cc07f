"""Open pictures with Pillow, which is optional and slow to import."""

import warnings
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING

from .. import limits
from ..errors import MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURES = {b"\x89PNG": "PNG", b"GIF8": "GIF", b"\xff\xd8\xff": "JPEG"}


def is_picture(data: bytes) -> bool:
    return data.startswith(tuple(SIGNATURES))


def require_pillow() -> None:
    if find_spec("PIL") is None:
        raise MazeError("needs_extra")


def open_picture(data: bytes) -> "Image":
    require_pillow()
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):  # our own limit is lower than Pillow's
            picture = Image.open(BytesIO(data), formats=list(SIGNATURES.values()))
        if picture.width * picture.height <= limits.PICTURE_PIXELS:
            return ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError) as error:
        raise MazeError("bad_picture") from error
    raise MazeError("picture_big", limit=limits.PICTURE_PIXELS)
