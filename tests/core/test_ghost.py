import json
from random import Random

import pytest
from jobs import ask, keys_in
from recorded import FIXTURES

from maze_core import MazeError
from maze_core.base import limits
from maze_core.base.compression import compress
from maze_core.base.events import finish
from maze_core.bridge import play_jobs as bridge
from maze_core.links.link import read_link
from maze_core.play import ghost
from maze_core.play.game import EDITION, Game

CORRIDOR = {"rows": "1", "cols": "12"}
DASH = ghost.pack([(0, "rules", 2), (0, "run", 0)], 700)
RECORDED = json.loads((FIXTURES / "games.json").read_text("utf-8"))


def begin(keys, inputs=(), now=0):
    return finish(bridge.begin(keys, 1, inputs, now))


@pytest.mark.parametrize("rules", ["", "&locks=2", "&game=adventure&guards=1", "&oneway=1"])
def test_a_ghost_retraces_the_win_that_it_was_made_from(rules):
    world, level = finish(bridge._level_for(keys_in("rows=7&cols=7&seed=4&braid=0.3" + rules)))
    wins = 0
    for seed in range(12):
        game, random, time = Game(world, level, edition=1), Random(seed), 0
        game.act(0, "rules", 2)
        while game.ending in (None, "stuck") and time < 60_000:
            game.act(time, "hint")
            noise = random.choice(["arrow", "held", "run", "undo"]), random.choice([0, 90, -90])
            is_astray = not game.hint or random.random() < 0.15
            game.act(time, *(noise if is_astray else ("to", game.hint[0])))
            time += random.randrange(200)
        if game.ending == "won":
            wins += 1
            raced = finish(ghost.replay(ghost.pack(game.inputs, game.now), world, level))
            assert (raced.trail, raced.ms) == (game.trail, game.now)
    assert wins


def test_a_ghost_waits_for_the_clock_ends_no_game_and_is_hidden_by_fog():
    keys = CORRIDOR | {"ghost": DASH}
    states = [begin(keys, now=now) for now in (0, 100, 5000)]
    assert [(s["ghost"], s["ending"], s["isMoving"]) for s in states] == [
        (0, None, True),
        (2, None, True),
        (11, None, False),
    ]
    assert [begin(keys | {"fog": "1"}, now=now)["ghost"] for now in (100, 5000)] == [2, None]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((DASH[:length], "ghost_damaged") for length in (0, 5, len(DASH) - 1)),
        ("幽灵", "ghost_damaged"),
        (compress(b""), "ghost_damaged"),
        (compress(bytes([1, 0, 99, 0])), "ghost_damaged"),
        (compress(bytes([1, 200])), "ghost_damaged"),
        (ghost.pack([(0, "step", 0)], 0), "ghost_unfit"),
        (ghost.pack([(0, "to", 10**6), (0, "to", -5)], 0), "ghost_unfit"),
        (ghost.pack([(0, "rules", EDITION + 1), (0, "run", 0)], 0), "ghost_unfit"),
        ("A" * (limits.GHOST_CHARACTERS + 1), "ghost_long"),
        (compress(b"\1" + bytes(3 * limits.GHOST_INPUTS + 3)), "ghost_long"),
        (ghost.pack([(limits.GHOST_MINUTES * 60_000 + 1, "run", 0)], 0), "ghost_long"),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_ghost_is_named_and_the_game_still_plays(text, code):
    state = begin(CORRIDOR | {"ghost": text}, [[0, "run", 0]], 5000)
    assert (state["terms"]["ghostProblem"]["code"], state["ending"]) == (code, "won")


def test_a_long_win_has_no_ghost():
    random, keys = Random(1), []
    for count in range(1500):
        keys.append((400 * count + random.randrange(300), "arrow", 90 * random.randrange(4)))
    assert ghost.unpack(ghost.pack(keys[:500], 0)) == keys[:500]
    assert ghost.pack(keys, 0) is None
    assert ghost.pack([(0, "hint", 0)] * (limits.GHOST_INPUTS + 1), 0) is None
    assert ghost.pack(keys[:1], limits.GHOST_MINUTES * 60_000 + 1) is None
    with pytest.raises(MazeError, match="2,000 characters, 5,000 inputs and 60 minutes"):
        ghost.unpack("A" * 2001)


@pytest.mark.parametrize(
    ("patch", "stays"), [({"seed": "2"}, False), ({"fog": "1"}, False), ({"walls": "blocks"}, True)]
)
def test_a_ghost_goes_with_its_game(patch, stays):
    keys = ask("revise", keys=CORRIDOR | {"ghost": DASH}, patch={})["keys"]
    revision = ask("revise", keys=keys, patch=patch)
    assert ("ghost" in revision["keys"], revision["lost"]) == (stays, None if stays else "ghost")


def test_the_recorded_ghost_still_wins_in_its_time():
    link = (FIXTURES / "keys" / "ghost.txt").read_text("utf-8").split()[2]
    assert "ghost" in read_link(link).settings
    assert begin(ask("open", link=link, trust=False)["keys"])["terms"]["ghostMs"] == 3585


@pytest.mark.parametrize("recorded", RECORDED["ghosts"])
def test_a_recorded_ghost_that_drags_wins_in_its_time(recorded):
    """Level 1, and then the Jungle's level 42 before and after its guards were eased."""
    keys = ask("open", link=recorded["link"], trust=False)["keys"]
    assert {action for _, action, _ in ghost.unpack(keys["ghost"])} == {"rules", "drag"}
    terms = begin(keys)["terms"]
    assert (terms["ghostProblem"], terms["ghostMs"]) == (None, recorded["ms"])
