"""Every level is won by the game's own rules, teaches what it claims, and never changes."""

from dataclasses import replace
from functools import cache
from itertools import takewhile
from statistics import mean

import networkx as nx
import pytest
from jobs import RefusedError, ask
from recorded import FIXTURES

from maze_core import MazeError, loads
from maze_core.base.events import finish
from maze_core.bridge.play_jobs import _level_for
from maze_core.links.link import read_link
from maze_core.play.actors import NO_EASING
from maze_core.play.game import EDITION, Game
from maze_core.play.journey import LEVELS, WORLDS

NUMBERS = range(1, 61)
RECORDED = (FIXTURES / "journey.txt").read_text("utf-8").splitlines()
TEACHING = {keys["teaches"]: n for n, keys in enumerate(LEVELS, 1) if "teaches" in keys}
FINGER_MS = 700  # for each move, one tap at a time
JUNGLE = range(41, 51)
TWO_A_SECOND_MS = 500
PHONE_CANVAS = 362, 450


def opened(query):
    """As the page opens a link."""
    return ask("revise", keys=ask("open", link=f"#v=1&{query}", trust=False)["keys"], patch={})


@cache
def level(number):
    return finish(_level_for(ask("open", link=f"#v=1&level={number}", trust=False)["keys"]))


def walked(number, pause=0, edition=EDITION):
    """The best route, by a player's inputs. Each waits for the last, and at least for the pause."""
    world, rules = level(number)
    game = Game(world, rules, edition)
    for cell in world.best[1:]:
        began = game.now
        game.act(began, *(("stair",) if game.stair() == cell else ("to", cell)))
        while game.plan and not game.ending:
            game.advance(game.now + 5)
        game.advance(began + pause)
    return game


def summary(number):
    world, rules = level(number)
    beats = ",".join(
        f"{guard.patrol[0]}-{guard.patrol[-1]}+{guard.phase}" for guard in rules.guards
    )
    items = ",".join(f"{cell}{item[0]}" for cell, item in rules.items.items())
    fog = "fog" in LEVELS[number - 1] and "fog"
    parts = number, world.maze.fingerprint, len(world.best) - 1, fog, rules.rival, beats, items
    return " ".join(str(part) for part in parts if part)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_level_is_as_recorded_and_can_be_won_with_three_stars(number):
    assert summary(number) == RECORDED[number - 1]
    assert opened(f"view=play&level={number}")["keys"]["level"] == str(number)
    game = walked(number)
    assert (game.ending, game.stars()) == ("won", 3)
    assert bool(game.guards) == game.level.is_adventure


def test_each_world_begins_with_a_lesson_and_ends_on_its_longest_level_a_picture():
    assert [len(lines) for lines in WORLDS.values()] == [10] * 6
    assert [*TEACHING.values()] == [2, 11, 21, 26, 31, 36, 41, 51]
    moves = {number: len(level(number)[0].best) - 1 for number in NUMBERS}
    assert walked(1, FINGER_MS).now < 5000
    assert max(moves[number] for number in TEACHING.values()) <= 14
    worlds = [
        [moves[n] for n in range(first, first + 10) if n not in TEACHING.values()]
        for first in NUMBERS[::10]
    ]
    assert [*map(mean, worlds)] == sorted(map(mean, worlds))
    assert all(world[-1] == max(world) for world in worlds)
    assert all("outline" in keys for keys in LEVELS[9::10])


@pytest.mark.parametrize("idea", ["bridges", "keys", "floors", "wrap", "guards", "items"])
def test_a_lesson_has_no_way_round_its_idea(idea):
    world, rules = level(TEACHING["guards" if idea == "items" else idea])
    kind = {"bridges": "tunnel", "floors": "stair", "wrap": "seam"}.get(idea)
    shunned = {
        "guards": {cell for guard in rules.guards for cell in guard.patrol},
        "items": set(rules.items),
    }.get(idea, ())
    ways = nx.Graph(
        (cell, way)
        for cell in range(world.grid.size)
        for way in world.ways(cell, keys=())
        if world.grid.layout.kind(cell, way) != kind and not {cell, way} & set(shunned)
    )
    ways.add_nodes_from([world.start, *world.exits])
    assert not any(nx.has_path(ways, world.start, end) for end in world.exits)


def test_the_other_lessons_show_their_idea_at_once():
    assert level(1)[0].maze.shape != level(TEACHING["shapes"])[0].maze.shape
    world, _ = level(TEACHING["fog"])
    assert opened(f"level={TEACHING['fog']}")["keys"]["fog"] == "1"
    assert not world.exits & world.clear_of_fog(world.start)
    assert level(TEACHING["rivals"])[1].rival


@pytest.mark.parametrize("number", [n for n in NUMBERS if "rival" in LEVELS[n - 1]])
def test_a_rival_beats_a_dawdler_but_not_a_finger(number):
    world, rules = level(number)
    idler = Game(world, rules)
    idler.guards.clear()
    idler.advance(FINGER_MS * len(world.best))
    assert idler.ending is None
    idler.advance(2 * FINGER_MS * len(world.best))
    assert idler.ending == "beaten"


def slowest_safe_pace(number):
    """In milliseconds a move, up to a second. Every quicker pace wins too."""
    paces = range(150, 1001, 50)
    return max(takewhile(lambda pace: walked(number, pace).ending == "won", paces))


def test_the_jungle_begins_at_a_walk_and_asks_for_more_speed_as_it_goes():
    paces = [slowest_safe_pace(number) for number in JUNGLE]
    assert min(paces[:6]) >= FINGER_MS > TWO_A_SECOND_MS > paces[-1] >= 250
    assert paces == sorted(paces, reverse=True)


@pytest.mark.parametrize("number", JUNGLE)
def test_eased_guards_still_catch_a_player_who_waits_at_their_junctions(number):
    world, rules = level(number)
    endings = []
    for guard in rules.guards:
        game = Game(world, replace(rules, items={}, guards=(guard,)))
        game.plan = world.best[1 : world.best.index(guard.patrol[0]) + 1]
        game.advance(120_000)
        endings.append(game.ending)
    assert endings.count("caught") >= len(endings) / 2


def test_a_game_of_the_second_edition_keeps_its_keen_guards():
    endings = [walked(number, TWO_A_SECOND_MS, edition=2).ending for number in JUNGLE]
    assert endings == ["won"] + ["caught"] * 9


def test_guards_are_eased_on_a_levels_maze_by_any_link_and_on_no_other():
    keys = opened("level=42")["keys"]
    del keys["level"]
    assert finish(_level_for(keys))[1] == level(42)[1]
    assert finish(_level_for(keys | {"rows": "10"}))[1].easing == NO_EASING


def test_on_a_phone_a_level_fits_with_large_cells_or_is_followed_in_close_up():
    for number in NUMBERS:
        layout = level(number)[0].grid.layout
        sides = zip(PHONE_CANVAS, (layout.floor_width, layout.floor_height), strict=True)
        assert not 15 < min(pixels / (cells + 0.5) for pixels, cells in sides) < 21, number


@pytest.mark.parametrize("query", ["level=10", "level=59", "day=2026-03-01&fog=1"])
def test_a_round_has_a_short_link_that_opens_it(query):
    revision = opened(query)
    assert revision["link"].split("&", 2)[2] in (query, "&".join(query.split("&")[::-1]))
    assert opened(revision["link"][5:])["keys"] == revision["keys"]


def test_a_level_link_that_loses_a_digit_is_not_another_level():
    with pytest.raises(MazeError, match="cut off"):
        read_link(opened("level=12")["link"][:-1])


@pytest.mark.parametrize(
    ("query", "said"),
    [
        *((f"level={bad}", "from 1 to 60") for bad in ("0", "61", "two", "1.5", "")),
        *((f"day={bad}", "a date such as") for bad in ("2026-02-30", "20260301", "today")),
        ("level=3&rows=9", "'rows' cannot change it"),
        ("level=3&fog=1", "'fog' cannot change it"),
        ("level=26&fog=0", "'fog' cannot change it"),
        ("level=3&day=2026-03-01", "'day' cannot change it"),
        ("day=2026-03-01&seed=2", "'seed' cannot change it"),
    ],
)
def test_a_bad_round_is_refused(query, said):
    with pytest.raises(RefusedError, match=said):
        opened(query)


@pytest.mark.parametrize(
    "patch", [{"rows": "9"}, {"seed": "x"}, {"fog": None}, {"oneway": "1"}, {"goal": "1,1"}]
)
def test_a_change_leaves_the_journey(patch):
    revision = ask("revise", keys=opened("level=27")["keys"], patch=patch)
    assert "level" not in revision["keys"]
    assert opened(revision["link"][5:])["keys"] == revision["keys"]


def test_a_change_of_looks_does_not_and_a_day_takes_any_rules():
    for query, patch in ("level=27", {"walls": "blocks"}), ("day=2026-03-01", {"fog": "1"}):
        assert query in ask("revise", keys=opened(query)["keys"], patch=patch)["link"]


def test_a_day_has_the_maze_that_it_was_released_with():
    released = "#v=1&rows=24&cols=24&gen=growing-tree&seed=daily-2026-03-01"
    assert loads("#v=1&day=2026-03-01") == loads(released)
