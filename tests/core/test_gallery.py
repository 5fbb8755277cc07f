"""What the gallery offers really opens, and its pictures suit both themes."""

import json
import re
from io import BytesIO
from math import dist

import numpy as np
import pytest
from jobs import ask
from PIL import Image

from maze_core import loads, solve
from maze_core.base.events import finish
from maze_core.grids import SHAPES
from maze_core.links.link import read_link
from maze_core.vision.trace.tracer import Settings, Tracer
from web.tools import drawings, samples
from web.tools.gallery import gallery
from web.tools.link_preview import link_preview
from web.tools.option_pictures import option_pictures
from web.tools.paths import WEB

TILES = [(way, tile) for way, tiles in gallery().items() for tile in tiles]
TEXTS = json.loads((WEB / "locales/gallery.json").read_text("utf-8"))
VIEWS = {"explore": {"explore"}, "learn": {"learn", "race"}, "play": {"play"}, "print": {"print"}}


@pytest.mark.parametrize(("way", "tile"), TILES, ids=[tile["id"] for _, tile in TILES])
def test_a_tile_opens_as_it_stands(way, tile):
    keys = ask("open", link=tile["link"], trust=False)["keys"]
    assert keys.pop("view", "explore") in VIEWS[way]
    revision = ask("revise", keys=keys, patch={})
    assert (revision["gaveWay"], revision["lost"], revision["sizeForReveal"]) == ([], None, None)
    maze = loads(revision["link"])
    assert maze == loads(tile["link"])  # the one in its picture
    assert solve(maze).solved
    assert {f"preset.{tile['id']}", f"preset.{tile['id']}.about"} <= set(TEXTS)


@pytest.mark.parametrize("name", samples.SAMPLES)
def test_a_sample_is_traced_with_no_help_along_its_true_route(name):
    sample = samples.SAMPLES[name]
    picture = Image.open(BytesIO(samples.as_jpeg(samples.photograph(sample))))
    route = finish(Tracer(np.asarray(picture.convert("RGBA"))).trace(Settings())).route
    assert route.doubts == []
    answer = np.asarray(samples.photograph(sample, is_solved=True), int)
    red = np.argwhere(np.abs(answer - np.asarray(picture, int)).sum(axis=2) > 150)[:, ::-1]
    assert dist(route.points[0], route.points[-1]) > 150
    assert max(np.hypot(*(red - point).T).min() for point in route.points) < 35  # about a cell
    assert f"preset.{name}.about" in TEXTS


def test_every_shape_has_a_picture_whose_walls_turn_light_in_the_dark():
    pictures = dict(option_pictures())
    for shape in SHAPES:
        assert ':target [stroke="#1d2230"]{stroke:#d8d6cf}' in pictures[f"shape-{shape}.svg"]


def test_no_colour_of_a_search_stays_light_in_the_dark():
    svg = drawings.solved(read_link("#v=1&rows=6&cols=6&floors=2&weave=1"))
    assert set(re.findall(r'"(#\w+)"', svg)) <= set(drawings.dark_colours())


def test_the_link_preview_has_the_size_that_chat_apps_ask_for():
    assert Image.open(BytesIO(link_preview())).size == (1200, 630)
