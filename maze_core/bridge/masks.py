"""Turn an outline, the page's pixels or an earlier mask into the cells of a grid."""

from dataclasses import replace

from ..formats.link import link_from
from ..formats.link_keys import keys_of
from ..masks.stencils import OUTLINES, fit, from_mask, from_pixels
from .messages import Job, Keys


def fit_mask(
    keys: Keys, outline: str = "", width: int = 0, data: bytes = b"", earlier: Keys | None = None
) -> Job:
    recipe = link_from(keys).recipe
    if earlier is not None:
        before = link_from(earlier).recipe
        stencil = from_mask(before.whole_grid(), before.mask or b"")
    else:
        stencil = OUTLINES[outline] if outline else from_pixels(width, data)
    yield None
    return {"mask": keys_of(replace(recipe, mask=fit(stencil, recipe.whole_grid())))["mask"]}
