"""What the page knows before Python has started, computed by the real core."""

import json
from dataclasses import replace

from maze_core import events, limits
from maze_core.catalogue import catalogue
from maze_core.formats.link import link_from
from maze_core.formats.link_keys import RECIPE_KEYS, keys_of
from maze_core.formats.svg import write_svg
from maze_core.formats.writers import FORMATS
from maze_core.making import make
from maze_core.masks.stencils import OUTLINES, fit
from maze_core.printing.book import AGES, BOOK_KEYS
from maze_core.recipe import Recipe

from .paths import GENERATED, WEB


def write_json(name: str, value: object) -> None:
    (GENERATED / f"{name}.json").write_text(json.dumps(value), encoding="utf-8")


def write_catalogue() -> None:
    write_json(
        "catalogue",
        catalogue()
        | {
            "events": {name: kind for kind, name in enumerate(events.NAMES)},
            "formats": {
                name: {"isTiles": format.is_tiles, "isDrawing": format.is_drawing}
                for name, format in FORMATS.items()
            },
            "printNeeds": ["defusedxml", "fonttools", "fpdf2", "segno", "font"],
            "bookKeys": list(BOOK_KEYS),
            "ages": AGES,
            "recipeKeys": RECIPE_KEYS,
            "defaults": keys_of(Recipe()),
            "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        },
    )


def write_gallery() -> None:
    """Each preset's link keys, with its outline turned into cells, and its thumbnail."""
    gallery = []
    for preset in json.loads((WEB / "presets.json").read_text(encoding="utf-8")):
        recipe, settings = link_from(dict(pair.split("=") for pair in preset["link"].split("&")))
        if "outline" in preset:
            recipe = replace(recipe, mask=fit(OUTLINES[preset["outline"]], recipe.whole_grid()))
        keys = keys_of(recipe) | settings
        gallery.append(preset | {"keys": keys, "svg": write_svg(make(recipe))})
    write_json("gallery", gallery)
