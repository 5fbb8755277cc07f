"""Text that is not UTF-8: it is read rightly and says how, or is refused as ambiguous."""

import re
from pathlib import Path
from random import Random

import pytest
from jobs import ask

from maze_core import MazeError, dumps, generate, loads
from maze_core.base.decoding import as_prose, as_text
from maze_core.classroom.program import source_text
from maze_core.formats.readers.context import Context
from maze_core.formats.readers.dispatch import read

LOCALES = Path(__file__).parents[2] / "web" / "locales"
GRID = "1 0 1 1 1\n1 1 1 0 1\n0 0 1 0 0\n1 1 1 1 0\n0 1 0 1 1\n"
ZEROS_ARE_WALLS = loads(GRID, wall=0)
MAZE = generate(4, 5, seed=1)
# In Shift-JIS, the two bytes of each of these stars are two letters.
UNCLEAR = dumps(MAZE, "matrix").translate(str.maketrans("10", "★☆")).encode("big5")


def assumed(data):
    maze = read(data, context := Context())
    return maze, [note.values["encoding"] for note in context.notes if note.code == "read_encoding"]


@pytest.mark.parametrize(
    ("legend", "encoding"),
    [
        ("0表示墙，1表示通路", "GB18030"),
        ("0=墙 1=路", "GB18030"),  # whose bytes are also good UTF-8
        ("0表示牆，1表示通路", "Big5"),
        ("迷路：0は壁、1は通路", "Shift-JIS"),
        ("Légende: “0” = wall, “1” = path", "Windows-1252"),
    ],
)
def test_a_legend_is_followed_and_the_encoding_is_named(legend, encoding):
    text = f"{legend}\n{GRID}"
    assert assumed(text.encode(encoding)) == (ZEROS_ARE_WALLS, [encoding])
    for unicode in ("utf-8", "utf-8-sig", "utf-16"):
        assert assumed(text.encode(unicode)) == (ZEROS_ARE_WALLS, [])


@pytest.mark.parametrize("encoding", ["GB18030", "Big5", "Shift-JIS"])
def test_a_mazes_symbols_tell_the_encoding(encoding):
    plain = dumps(MAZE, "matrix").replace(" ", "")
    blocks = plain.translate(str.maketrans("10", "■□"))
    assert assumed(blocks.encode(encoding)) == (loads(plain), [encoding])


@pytest.mark.parametrize(("title", "encoding"), [("迷宫", "gb18030"), ("Élèves", "cp1252")])
def test_a_title_in_doubt_does_not_stop_a_maze(title, encoding):
    text = dumps(MAZE, "matrix")
    maze, said = assumed(f"{title}\n{text}".encode(encoding))
    assert (maze, len(said)) == (loads(text), 1)


def test_encodings_that_give_different_mazes_are_asked_about(maze_command, tmp_path):
    (file := tmp_path / "maze.txt").write_bytes(UNCLEAR)
    status, _, error = maze_command("solve", file)
    assert (status, "--encoding" in error) == (2, True)
    expected = loads(UNCLEAR.decode("big5"))
    assert expected.fingerprint in maze_command("solve", file, "--encoding", "big5", "--json")[1]
    assert loads(UNCLEAR, encoding="cp950") == expected
    job = {"walls": None, "start": "", "goal": "", "data": UNCLEAR}
    assert "Big5" in ask("read", **job)["problem"]["values"]["choices"].split(", ")
    assert ask("read", **job, encoding="Big5")["fingerprint"] == expected.fingerprint


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("utf-8", "wrong_encoding"), ("klingon", "unknown_encoding"), (5, "unknown_encoding")],
)
def test_a_wrong_encoding_is_refused(encoding, code):
    with pytest.raises(MazeError) as refusal:
        loads(UNCLEAR, encoding=encoding)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("小明的生日迷宫书", "GB18030"),
        ("Irrgärten für Mädchen", "Windows-1252"),
    ],
)
def test_a_plans_title_is_not_garbled(title, encoding, maze_command, tmp_path):
    (plan := tmp_path / "plan.toml").write_bytes(f'title = "{title}"\ncount = 2'.encode(encoding))
    _, _, said = maze_command("book", "--plan", plan, "-o", tmp_path / "again.toml")
    assert title in (tmp_path / "again.toml").read_text("utf-8")
    assert encoding in said


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("Él", "cp1252"), ("Élèves", "cp1252"), ("迷宮", "big5"), ("迷宫", "gbk")],
)
def test_words_in_doubt_are_refused_in_a_title_but_not_in_a_comment(words, encoding):
    data = f"# {words}\nx = 1\n".encode(encoding)
    with pytest.raises(MazeError, match="fit several encodings"):
        as_prose(data)
    assert source_text(data).endswith("\nx = 1\n")


def plan_of(title, encoding):
    return f'title = "{title}"\ncount = 2\n'.encode(encoding)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("墙壁和颜色", "GB18030"),
        ("尚未下载", "GB18030"),
        ("舊式數字", "Big5"),
        ("小明的生日迷宮書", "Big5"),
        ("わたしの迷路", "Shift-JIS"),
        ("Élèves", "Windows-1252"),
    ],
)
def test_a_title_in_doubt_is_shown_and_can_be_named(title, encoding, maze_command, tmp_path):
    (plan := tmp_path / "plan.toml").write_bytes(plan_of(title, encoding))
    command = ("book", "--plan", plan, "-o", again := tmp_path / "again.toml")
    status, _, said = maze_command(*command)
    assert (status, f"{encoding} “{title}”" in said, "--encoding" in said) == (2, True, True)
    assert maze_command(*command, "--encoding", encoding)[0] == 0
    assert title in again.read_text("utf-8")
    assert ask("open_plan", data=plan.read_bytes(), encoding=encoding)["keys"]["title"] == title


def test_each_of_the_pages_chinese_words_is_read_or_offered():
    texts = "".join(path.read_text("utf-8") for path in LOCALES.glob("*.json"))
    for title in set(re.findall('"([\u4e00-\u9fff]{5,12})"', texts)):
        try:
            assert title in as_prose(plan_of(title, "gb18030"))
        except MazeError as refusal:
            assert f"GB18030 “{title}”" in str(refusal)


@pytest.mark.parametrize("title", ["Noël", "迷宫", "Лабиринт"])
def test_plain_unicode_is_neither_noted_nor_overridden(title):
    notes, data = [], plan_of(title, "utf-8")
    assert title in as_prose(data, notes) and not notes
    assert title in as_prose(data, encoding="GB18030")


def test_captions_in_a_plans_folder_are_noted_and_can_be_named(maze_command, tmp_path):
    (folder := tmp_path / "pairs").mkdir()
    for end in ("start", "goal"):
        (folder / f"cat-{end}.png").write_bytes(dumps(MAZE, "png"))
    (plan := tmp_path / "plan.toml").write_bytes(plan_of("迷宫", "utf-8") + b'pairs = "pairs"')
    command = ("book", "--plan", plan, "-o", again := tmp_path / "again.toml")
    (folder / "cat.txt").write_bytes("Irrgärten für Mädchen".encode("cp1252"))
    assert "Assumed that the text is in Windows-1252" in maze_command(*command)[2]
    (folder / "cat.txt").write_bytes("墙壁和颜色".encode("gb18030"))
    assert maze_command(*command, "--encoding", "GB18030")[0] == 0
    assert all(words in again.read_text("utf-8") for words in ("迷宫", "墙壁和颜色"))


def test_a_tasks_encoding_can_be_named(maze_command, tmp_path):
    fields = '{"format": "mazewright-task", "version": 1, "title": "迷宫"}'
    (task := tmp_path / "task.json").write_bytes(fields.encode("gb18030"))
    (program := tmp_path / "empty.py").write_text("def solve(maze): return []")
    assert "GB18030 “迷宫”" in maze_command("check", program, "--task", task)[2]
    assert "WRONG" in maze_command("check", program, "--task", task, "--encoding", "GB18030")[1]


def test_binary_files_are_not_text():
    files = [dumps(MAZE, "png"), b"\x7fELF\2\1\1\0\0\0\0\0\3\0>\0", Random(1).randbytes(4000)]
    for data in files:
        with pytest.raises(MazeError, match="not text"):
            as_text(data)


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "shift_jis"])
def test_a_typed_mask_keeps_its_wide_blanks(encoding, tmp_path):
    art = "■■■■\n■\u3000\u3000■\n■\u3000\u3000■\n■■■■"
    (tmp_path / "old.txt").write_bytes(art.encode(encoding))
    (tmp_path / "new.txt").write_bytes(art.encode())
    old, new = (generate(12, 12, seed=1, mask=tmp_path / name) for name in ("old.txt", "new.txt"))
    assert old == new
