"""The gallery's mazes, from web/presets.json: a link and a picture for each."""

import json
from collections.abc import Iterator
from typing import Any

from maze_core.bridge.mask_jobs import cut
from maze_core.links.link import Link, read_link, write_link

from . import drawings
from .paths import WEB

PRESETS = WEB / "presets.json"

Preset = dict[str, Any]


def presets() -> dict[str, list[Preset]]:
    """By the landing page's entry point that they belong to."""
    groups: dict[str, list[Preset]] = json.loads(PRESETS.read_text("utf-8"))
    return groups


def link_of(preset: Preset) -> Link:
    """With its outline turned into cells."""
    link = read_link(f"#v=1&{preset['link']}")
    return link._replace(recipe=cut(preset, link.recipe)) if "outline" in preset else link


def _thumbnail(preset: Preset) -> str:
    link = link_of(preset)
    view = link.settings.get("view", "explore")
    if view == "print":
        return drawings.printed(link)  # paper is white in either theme
    draw = {"race": drawings.raced, "play": drawings.being_played}.get(view, drawings.solved)
    if preset.get("predicts"):
        draw = drawings.with_numbers
    return drawings.in_both_themes(draw(link))


def thumbnails() -> Iterator[tuple[str, str]]:
    """Each file's name and text."""
    for group in presets().values():
        yield from ((f"{preset['id']}.svg", _thumbnail(preset)) for preset in group)


def gallery() -> dict[str, list[dict[str, object]]]:
    def tile(preset: Preset) -> dict[str, object]:
        link = write_link(*link_of(preset)) if "outline" in preset else f"#v=1&{preset['link']}"
        return {"id": preset["id"], "link": link, "predicts": preset.get("predicts", False)}

    return {way: [tile(preset) for preset in group] for way, group in presets().items()}
