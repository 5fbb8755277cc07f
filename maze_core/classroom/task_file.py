"""A Task as a versioned JSON file, and as a link, which holds the same but for the starter code."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from ..base import checks, limits
from ..base.compression import compress, expand
from ..base.decoding import as_prose
from ..base.errors import MazeError, Note
from ..base.files import read_file
from ..links.link import Link, is_link, read_link, write_link
from ..model.recipe import Recipe
from .search_budget import REFERENCES
from .task import MOVES, QUALITIES, Budget, Task

FORMAT, VERSION = "mazewright-task", 1
FIELDS = ("format", "version", *Task.__dataclass_fields__)
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\ud800-\udfff]")


def load_task(source: str, notes: list[Note] | None = None, encoding: str | None = None) -> Task:
    """From a link, or from the name of a file."""
    return read_task(source if is_link(source) else read_file(source), notes, encoding)


def read_task(
    data: str | bytes, notes: list[Note] | None = None, encoding: str | None = None
) -> Task:
    """From a link, or from what a file holds: a task or a link to one."""
    if len(data) > limits.TASK_BYTES:
        raise MazeError("task_big", limit=limits.TASK_BYTES)
    text = as_prose(data, notes, encoding) if isinstance(data, bytes) else data
    text = text.removeprefix("\ufeff")
    if not is_link(text):
        return task_from(_parsed(text))
    settings = read_link(text).settings
    if "task" not in settings:
        raise MazeError("not_task")
    return unpack_task(settings["task"])


def write_task_file(task: Task) -> str:
    fields = fields_of(task)
    fields |= {name: fields[name].split("\n") for name in ("text", "starter")}
    text = json.dumps(fields, indent=2, ensure_ascii=False) + "\n"
    if len(text.encode()) > limits.TASK_BYTES:
        raise MazeError("task_big", limit=limits.TASK_BYTES)
    return text


def write_task_link(task: Task) -> str:
    """It opens the Lab on the task's first maze."""
    recipe, settings = task.mazes[0] if task.mazes else (Recipe(rows=10, cols=14), {})
    return write_link(recipe, settings | {"task": pack_task(task), "view": "lab"})


def pack_task(task: Task) -> str:
    """The value of a link's `task` key."""
    fields = fields_of(task)
    del fields["starter"]
    return compress(json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode())


def unpack_task(packed: str) -> Task:
    fields = _parsed(expand("task", packed, limits.TASK_BYTES).decode(errors="replace"))
    if "starter" in fields:
        raise MazeError("task_link_code")
    return task_from(fields)


def fields_of(task: Task) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **vars(task)} | {
        "require": list(task.require),
        "budget": task.budget and task.budget._asdict(),
        "mazes": [write_link(*link) for link in task.mazes],
    }


def task_from(fields: Mapping[str, Any]) -> Task:
    version = checks.whole("version", fields.get("version"), 1, 10**9)
    if version > VERSION:
        raise MazeError("file_newer", version=version)
    _refuse_unknown(fields, FIELDS)
    function = checks.one_of("function", fields.get("function", Task.function), QUALITIES)
    qualities = QUALITIES[function]
    required = [
        checks.one_of("requirement", name, ("valid", *qualities))
        for name in _texts(fields, "require")
    ]
    links = _texts(fields, "mazes")
    if len(links) > limits.TASK_MAZES:
        raise MazeError("task_mazes", count=len(links), limit=limits.TASK_MAZES)
    return Task(
        title=checks.short_text("title", fields.get("title")),
        text=_lines(fields, "text", limits.TASK_TEXT_CHARACTERS),
        function=function,
        require=tuple(name for name in qualities if name in required),
        budget=_budget(fields.get("budget")),
        standard=checks.switch("standard", fields.get("standard", not links)),
        mazes=tuple(_maze(number, link) for number, link in enumerate(links, 1)),
        starter=_lines(fields, "starter", limits.STARTER_CHARACTERS),
    )


def _parsed(text: str) -> dict[str, Any]:
    """The first object, whatever a chat message has put round it."""
    if FORMAT not in text or "{" not in text:
        raise MazeError("not_task")
    try:
        decoder = json.JSONDecoder(object_pairs_hook=_once_each)
        fields: dict[str, Any] = decoder.raw_decode(text, text.index("{"))[0]
    except json.JSONDecodeError as error:
        raise MazeError("bad_json", line=error.lineno, column=error.colno) from error
    except MazeError:
        raise
    except (ValueError, RecursionError) as error:  # a vast number, or vastly nested lists
        raise MazeError("not_task") from error
    if fields.get("format") != FORMAT:
        raise MazeError("not_task")
    return fields


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value:
            raise MazeError("task_twice", name=name)
    return fields


def _refuse_unknown(fields: Mapping[str, Any], known: Collection[str]) -> None:
    """A misspelt field that was passed over would pass wrong work."""
    for name in fields:
        checks.one_of("field", name, known)


def _texts(fields: Mapping[str, Any], name: str) -> list[str]:
    value = fields.get(name, [])
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise MazeError("task_field", name=name)
    return texts


def _lines(fields: Mapping[str, Any], name: str, most: int) -> str:
    text = re.sub(r"\r\n?", "\n", "\n".join(_texts(fields, name)))
    if len(text) > most:
        raise MazeError("task_text", name=name, count=len(text), limit=most)
    if UNPRINTABLE.search(text):
        raise MazeError("task_field", name=name)
    return text


def _budget(fields: object) -> Budget | None:
    if fields is None:
        return None
    if not isinstance(fields, dict):
        raise MazeError("task_budget_form")
    _refuse_unknown(fields, Budget._fields)
    return Budget(
        checks.one_of("reference solver", fields.get("solver"), REFERENCES),
        checks.whole("percent", fields.get("percent", 100), 1, limits.BUDGET_PERCENT),
    )


def _maze(number: int, link: str) -> Link:
    try:
        recipe, settings = read_link(link)
    except MazeError as problem:
        raise MazeError("task_maze", number=number, error=problem) from problem
    return Link(recipe, {key: settings[key] for key in MOVES if key in settings})
