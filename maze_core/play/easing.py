"""The Jungle's guards begin gentle and grow keener, level by level."""

from ..links.link_keys import keys_of
from ..model.recipe import Recipe
from .actors import NO_EASING, Easing
from .journey import LEVELS
from .rounds import level_recipe

# Found with the simulated walker in tests/core/test_journey.py, which holds the slowest pace that
# passes each level. Ghosts replay by these, so a change needs a new edition of the rules.
EASINGS = {
    41: Easing(slowness=150),  # the lesson, whose guard must cross the route
    42: Easing(slowness=300, notice=2, margin=2),
    43: Easing(slowness=300, notice=2, margin=2),
    44: Easing(slowness=300, notice=2, margin=2),
    45: Easing(slowness=175, notice=2, margin=2),
    46: Easing(slowness=175, notice=2, margin=2),
    47: Easing(slowness=500, notice=2, margin=2),  # a dungeon, whose rooms give no cover
    48: Easing(slowness=125, notice=2, margin=2),
    49: Easing(slowness=125, notice=2, margin=2),
    50: Easing(slowness=100, notice=2, margin=2),
}


def easing_for(recipe: Recipe) -> Easing:
    """By the recipe, since a saved game is found by its maze and not by its level's number."""
    keys = keys_of(recipe)
    for number, easing in EASINGS.items():
        has_its_seed = LEVELS[number - 1]["seed"] == keys.get("seed")  # quicker than its recipe
        if has_its_seed and keys_of(level_recipe(number)) == keys:
            return easing
    return NO_EASING
