"""The game's keys of a link. Two name a round in place of a recipe: a level, or a day's maze."""

from collections.abc import Mapping
from datetime import date
from functools import cache

from ..base import checks
from ..base.errors import MazeError
from ..building.recipes import cut_to
from ..links.link import KeyGroup
from ..links.link_keys import RECIPE_KEYS, keys_of, recipe_from
from ..masks.stencils import OUTLINES
from ..model.options import SWITCH, Check, choice, whole
from ..model.recipe import Recipe
from ..solvers import SOLVERS
from .daily import daily
from .journey import LEVELS

RoundKeys = Mapping[str, str]

_CHECKS: dict[str, Check] = {
    "level": whole(1, len(LEVELS)).normalize,
    "day": checks.day,
    "game": choice(("plain", "adventure")).check,
    **dict.fromkeys(("guards", "fog", "oneway"), SWITCH.normalize),
    "rival": choice([entry.id for entry in SOLVERS.values() if entry.walks]).check,
    "ghost": lambda _, value: value,  # Play reads it, so that a bad one does not stop the game
}
NAMES = ("level", "day")
# A level fixes these as well as its maze. A day's maze can be played by any rules.
USUAL_RULES = {"game": "plain", "guards": "0", "fog": "0", "oneway": "0", "rival": ""}


@cache
def _round(name: str, value: str) -> tuple[Recipe, RoundKeys]:
    """Its recipe, and the rules that it fixes."""
    if name == "day":
        return daily(date.fromisoformat(value)), {}
    keys = LEVELS[int(value) - 1]
    recipe = recipe_from({key: keys[key] for key in keys if key != "smooth"})
    if outline := keys.get("outline"):
        recipe = cut_to(recipe, outline if "smooth" in keys else OUTLINES[outline])
    return recipe, {key: keys.get(key, usual) for key, usual in USUAL_RULES.items()}


def level_recipe(number: int) -> Recipe:
    return _round("level", str(number))[0]


def _expand(keys: RoundKeys) -> dict[str, str]:
    """A link's keys, with those that its round stands for. None of them may say otherwise."""
    name = next((name for name in NAMES if name in keys), None)
    if name is None:
        return dict(keys)
    recipe, rules = _round(name, _CHECKS[name](name, keys[name]))
    fixed = keys_of(recipe) | {key: rules[key] for key in rules if rules[key] != USUAL_RULES[key]}
    allowed = {**rules, **fixed, name: keys[name]}
    for key in keys:
        if key in (*RECIPE_KEYS, *NAMES, *rules) and keys[key] != allowed.get(key):
            raise MazeError("link_round", name=name, other=key)
    return {**keys, **fixed}


def without_stale_round(recipe: Recipe, settings: RoundKeys) -> dict[str, str]:
    """A round that has been changed is a maze like any other."""

    def is_current(name: str) -> bool:
        named, rules = _round(name, settings[name])
        is_same_game = all(settings.get(key, USUAL_RULES[key]) == rules[key] for key in rules)
        return is_same_game and keys_of(named) == keys_of(recipe)

    return {key: value for key, value in settings.items() if key not in NAMES or is_current(key)}


def _shorten(recipe: Recipe, keys: RoundKeys) -> dict[str, str]:
    """The keys to write: a round's name takes the place of all that it stands for."""
    keys = without_stale_round(recipe, keys)
    if not keys.keys() & NAMES:
        return keys
    implied = {*RECIPE_KEYS, *(USUAL_RULES if "level" in keys else ())}
    return {key: value for key, value in keys.items() if key not in implied}


PLAY_KEYS = KeyGroup(_CHECKS, expand=_expand, shorten=_shorten)
