from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import SIZES, VARIETIES, sample

from maze_core import MazeError, dumps, generate, loads
from maze_core.base.compression import compress
from maze_core.links.link import read_link

MAZE = generate(9, 12, generator="prim", seed="a b.", braid=0.25, mask="heart").with_ends(
    goal=[(4, 5)]
)
LINK = "https://example.org/mazewright/" + dumps(MAZE, "link")


def test_a_typed_link_needs_no_checksum_and_takes_fixed_defaults():
    assert loads("#v=1&gen=prim&seed=42&solver=astar&view=play") == generate(
        20, 30, generator="prim", seed=42
    )
    assert loads("#v=1") == generate(20, 30, generator="backtracker", seed=1)


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=30))
def test_any_seed_survives_the_link(seed):
    assert read_link(dumps(generate(1, 1, seed=seed), "link")).recipe.seed == seed


@pytest.mark.parametrize("variety", VARIETIES)
@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("generator", ["prim", "cave"])
def test_a_maze_without_a_recipe_travels_whole(generator, shape, variety):
    maze = replace(sample(shape, generator, variety, 1), recipe=None)
    assert "maze=" in dumps(maze, "link")
    assert loads(dumps(maze, "link")) == maze


def test_a_link_cut_anywhere_never_passes_for_another_maze():
    for length in range(LINK.index("&") + 1, len(LINK)):
        with pytest.raises(MazeError):
            loads(LINK[:length])


@pytest.mark.parametrize("hand_drawn", [False, True])
def test_a_link_cut_after_its_checksum_says_so_and_names_no_key(hand_drawn):
    link = dumps(replace(MAZE, recipe=None) if hand_drawn else MAZE, "link").strip()
    for length in range(link.index("&shape"), len(link)):
        with pytest.raises(MazeError, match=r"^This link .*cut off"):
            loads(link[:length])


def test_a_bad_key_after_a_whole_link_is_named():
    with pytest.raises(MazeError, match="dfz"):
        loads(LINK.strip() + "&solver=dfz")


def test_a_changed_link_can_be_opened_as_it_stands():
    changed = LINK.replace("gen=prim", "gen=kruskal")
    with pytest.raises(MazeError, match="cut off or changed"):
        loads(changed)
    assert read_link(changed, trust=True).recipe.generator == "kruskal"
    assert loads(LINK + "&solver=dfs") == MAZE


@pytest.mark.parametrize(
    "passed_on",
    [
        LINK + ".",
        LINK + ").",
        LINK + "。",
        f"<{LINK}>",
        LINK + "\r\n",
        f"{LINK[:72]}\r\n {LINK[72:]}",
        LINK + "&utm_source=chat&fbclid=Ab1",
        LINK + "?utm_source=chat",
        LINK.replace("/#", "/?utm_source=chat#"),
        LINK.replace("&", "&amp;"),
        quote(LINK, safe=":/#"),
        quote(LINK, safe=":/"),
        quote(LINK, safe=""),
        quote(LINK, safe=":/#&="),
    ],
)
def test_a_link_as_chat_apps_pass_it_on_opens_the_same_maze(passed_on):
    assert loads(passed_on) == MAZE


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#v=2&rows=5&novel=1", "from a newer Mazewright"),
        ("#v=1&row=5", "unknown key 'row'"),
        ("#v=1&rows=5&rows=6", "gives 'rows' twice"),
        ("#v=1&rows", "not KEY=VALUE"),
        ("#v=1&sum=103a11&\n\n01", "damaged or cut off"),
        ("#v=1&rows=ten", "rows must be a whole number"),
        ("#v=1&solver=magic", "Unknown solver 'magic'"),
        ("#v=1&seed=42.", "seed ends in '.'"),
        ("#v=1&seed=%E4%B8", "broken % escape"),
        ("#v=1&start=3", "start must be ROW,COL"),
        ("#v=1&start=20,0", "start 20,0 is outside"),
        ("#v=1&gen=mole&start=0,0", "start 0,0 is inside a wall"),
        ("#v=1&mask=!!x", "'mask' is damaged"),
        ("#v=1&mask=" + compress(bytes(600)), "leaves no cells"),
        ("#v=1&maze=" + compress(bytes(10**7)), "'maze' is damaged"),
        ("https://example.org/mazewright/", "no '#' part"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_names_its_fault(link, cause):
    with pytest.raises(MazeError, match=cause):
        loads(link)
