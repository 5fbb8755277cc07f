"""An age or a text chooses the size, where the user has not."""

import pytest
from jobs import ask

from maze_core import generate
from maze_core.api import recipe_for


@pytest.mark.parametrize(
    "kind",
    [
        {"floors": 3},
        {"floors": 2, "wrap": "torus", "shape": "hex"},
        {"mask": "star", "smooth": True},
        {"mask": "moon", "smooth": True, "shape": "triangle", "floors": 2},
        {"mask": "heart", "smooth": True, "shape": "circle"},
    ],
    ids=str,
)
def test_an_age_keeps_about_its_number_of_cells(kind):
    recipe = recipe_for((22, 19), **kind)
    cells = sum(recipe.mask) * recipe.floors if recipe.mask else recipe.size
    assert cells == pytest.approx(22 * 19, rel=0.2)


def test_a_smooth_text_grows_only_where_no_size_is_given():
    assert generate(mask_text="小明", smooth=True).rows == 28
    assert recipe_for((6, 6), mask_text="Emma", smooth=True).cols > 40
    assert generate(8, mask_text="小明", smooth=True).rows == 8
    assert generate(mask_text="小明").rows == 20
    assert recipe_for((12, 11), mask="heart").cols == 11


def test_the_page_fits_an_age_and_offers_a_size_for_a_text():
    pixels = ask("mask", width=40, data=b"\0\0\0\xff" * 400)["pixels"]
    text = {"outline": "text", "outlineText": "Lily", "outlinePixels": pixels}
    small = ask("revise", keys={"rows": "7", "cols": "7"}, patch=text)
    assert small["sizeForText"] == {"rows": "12", "cols": "48"}
    aged = ask("revise", keys=small["keys"], patch={"age": "6-8"})
    assert (aged["sizeForText"], aged["keys"]["cols"], "age" in aged["keys"]) == (None, "48", False)


@pytest.mark.parametrize(("cols", "is_told"), [(11, True), (90, False)])
def test_the_command_says_when_a_text_is_too_small(maze_command, cols, is_told):
    status, _, errors = maze_command("generate", "--mask-text", "Emma", "--cols", cols)
    assert (status, "too few cells" in errors) == (0, is_told)
