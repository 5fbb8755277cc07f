"""Stencils from files and text, outside the browser. The page uses the browser's own decoders."""

import os
from itertools import accumulate
from pathlib import Path

from .. import checks
from ..errors import MazeError
from ..fonts_folder import FONT
from ..formats.files import as_text, read_file
from ..formats.pixels import is_picture, open_picture, require_pillow
from .stencils import OUTLINES, Bitmap, Stencil, bitmap_of_pixels

DETAIL = 1000  # pixels along the longer side: as fine as the largest square maze
LETTER_GAP = 10  # pixels, or the thickened letters would run together
BLANKS = " .0\u3000"


def stencil_of(mask: "str | os.PathLike[str]") -> Stencil:
    """A named outline, a picture, or a text file in which blanks, dots and 0 are left out."""
    if isinstance(mask, str) and not Path(mask).suffix and not os.path.exists(mask):  # noqa: PTH110
        return OUTLINES[checks.one_of("mask", mask, OUTLINES)]
    data = read_file(mask)
    if is_picture(data):
        picture = open_picture(data).convert("RGBA")
        picture.thumbnail((DETAIL, DETAIL))
        return bitmap_of_pixels(picture.width, picture.tobytes()).stencil()
    lines = as_text(data).strip("\r\n").splitlines()
    width = max(map(len, lines), default=0)
    if not 0 < width * len(lines) <= DETAIL * DETAIL:
        raise MazeError("mask_size" if width else "empty_mask")
    kept = bytes(char not in BLANKS for line in lines for char in line.ljust(width))
    return Bitmap(width, kept).stencil()


def stencil_of_text(text: str) -> Stencil:
    require_pillow()
    from PIL import Image, ImageDraw, ImageFont

    text = checks.short_text("mask text", text)
    font = ImageFont.truetype(str(FONT), 96)  # Pillow 10.1 takes no Path
    lefts = list(accumulate((font.getlength(letter) + LETTER_GAP for letter in text), initial=10.0))
    picture = Image.new("RGBA", (int(lefts[-1]) + 10, 160))
    for left, letter in zip(lefts, text, strict=False):
        ImageDraw.Draw(picture).text((left, 10), letter, "black", font, stroke_width=5)  # made bold
    return bitmap_of_pixels(picture.width, picture.tobytes()).stencil()
