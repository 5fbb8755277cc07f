"""What is said when the ends are not known."""

import re
from pathlib import Path

import pytest
from not_mazes import specks

from maze_core import MazeError, loads, trace
from maze_core.base.messages import MESSAGES

CORRECTIONS = Path(__file__).parents[2] / "web/views/trace/Corrections.jsx"


def test_a_lone_f_beside_s_and_e_is_asked_about_as_a_goal_and_not_as_a_wall():
    with pytest.raises(MazeError, match="could be the goal: 'E' 1,5; 'F' 3,1"):
        loads("#######\n#S...E#\n#.#####\n#F#...#\n#######")


def test_the_page_has_fields_for_every_refusal_that_asks_for_the_goal():
    listed = re.search(r"ASK_FOR_ENDS = \[(.*?)\]", CORRECTIONS.read_text("utf-8"), re.DOTALL)[1]
    asking = {code for code, text in MESSAGES.items() if "--goal" in text}
    assert set(re.findall(r"\w+", listed)) == asking


def test_a_picture_unlike_a_maze_is_not_called_one(tmp_path):
    specks().save(tmp_path / "specks.png")
    with pytest.raises(MazeError, match="does not look like a maze"):
        trace(tmp_path / "specks.png")
