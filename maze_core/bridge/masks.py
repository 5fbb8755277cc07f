"""The outline that a mask was cut from, so that it can be cut again for another size.

The page keeps it in keys of its own, beside those of the link.
"""

from ..links.link_keys import compress, expand
from ..masks.stencils import OUTLINES, Bitmap, bitmap_of_mask, bitmap_of_pixels, fit, fits
from ..model.recipe import Recipe
from .describing import Job, Keys

# The outline's name, or "text", "picture" or "link"; a text's letters; the pixels of those three.
OUTLINE_KEYS = ("outline", "outlineText", "outlinePixels")
MOST_PIXELS = 2**25


def pack_pixels(width: int, data: bytes) -> Job:
    """`data` is the RGBA of a picture, or of text that the page has drawn."""
    yield None
    return {"pixels": _packed(bitmap_of_pixels(width, data))}


def cut(outline: Keys, recipe: Recipe) -> bytes:
    if outline["outline"] in OUTLINES:
        return fit(OUTLINES[outline["outline"]], recipe.floor_plan())
    width, _, pixels = outline["outlinePixels"].partition(".")
    bitmap = Bitmap(int(width), expand("outline", pixels, MOST_PIXELS))
    return fit(bitmap.stencil(), recipe.floor_plan())


def recognise(mask: bytes, recipe: Recipe) -> Keys:
    """A link holds only the cells. They may be those of an outline that we know."""
    grid = recipe.floor_plan()
    for name, stencil in OUTLINES.items():
        if fits(stencil, grid, mask):
            return {"outline": name}
    return {"outline": "link", "outlinePixels": _packed(bitmap_of_mask(grid, mask))}


def _packed(bitmap: Bitmap) -> str:
    return f"{bitmap.width}.{compress(bitmap.kept)}"
