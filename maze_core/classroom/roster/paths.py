"""The students among the paths that the command is given. Each file that is named has a row."""

import os
from collections.abc import Iterator
from functools import cache, partial
from os.path import isdir  # unlike Path.is_dir, it leaves every error to `read_file`
from pathlib import Path

from ...base.errors import MazeError
from ...base.files import read_file
from ..task import Task
from .course_sites import by_owner, is_from_site, owner_of
from .entry import Entry
from .hand_ins import importer_of, loose_entry, own_entry, shared_among, without_other_answers
from .static_scan import ARCHIVES, COMPILED_SOURCES, DOCUMENTS, is_executable, is_teachers
from .students import USUAL_NAMES, Roster, is_container, is_crowded, no_code, sole_program
from .tree import File, Folder, Node, on_disk


def entries_at(paths: list[str], task: Task | None, hidden: list[str]) -> Iterator[Entry]:
    """`hidden` are the teacher's own files."""
    roster, places = Roster(task), {os.path.realpath(each) for each in hidden}
    read = partial(on_disk, is_hidden=lambda path: os.path.realpath(path) in places)
    nodes = [read(os.path.join(path, "")) if isdir(path) else _file(path) for path in paths]  # noqa: PTH112, PTH118
    if len(nodes) == 1 and is_container(nodes[0]):
        yield from roster.of_class(nodes)
        return
    parents = {node: Path(os.path.abspath(node.path)).parent for node in nodes}  # noqa: PTH100

    @cache
    def entries_in(parent: Path) -> dict[Node, Entry]:
        named = [node for node in nodes if parents[node] == parent]
        folder = read(os.path.join(parent, ""))  # noqa: PTH118
        assert isinstance(folder, Folder)
        return _entries_in(folder, named, {*parents.values()} - {parent})

    for node in nodes:
        if is_container(node):
            yield from roster.of_member(node)
        elif not is_teachers(node):
            yield entries_in(parents[node])[node]


def _file(path: str) -> File:
    data = read_file(path)
    return File(Path(path).name, path, len(data), lambda: data)


def _entries_in(listed: Folder, named: list[Node], others: set[Path]) -> dict[Node, Entry]:
    """For the files that were named in one folder. `others` are the folders of the rest."""
    place = Path(listed.path)
    nodes = list({node.name: node for node in (*listed.entries, *named)}.values())
    files = [node for node in named if isinstance(node, File) and not is_container(node)]
    holds_others = any(each.is_relative_to(place) for each in others)
    is_own = not (holds_others or is_from_site(named)) and (
        len(named) == 1 or sole_program(named) or (others and not is_crowded(named))
    )
    if len(named) == 1 and is_crowded(nodes):
        nodes = without_other_answers(files[0], nodes) if files else nodes
    owned = by_owner(nodes) if is_from_site(named) else {}
    shared = [] if is_own else shared_among(node for node in nodes if not owner_of(node))
    own_name = _name_of(place, others, files)
    entries: dict[Node, Entry] = {}
    for file in files:
        owner = owner_of(file)
        folder = owned.get(owner) if owner else None
        folder = folder or (Folder(own_name, listed.path, nodes.copy) if is_own else None)
        if file.suffix in (*DOCUMENTS, *ARCHIVES, *COMPILED_SOURCES):
            entry = Entry(folder.name if folder else file.stem, file.path, problem=no_code([file]))
        elif is_executable(file):
            problem = MazeError("hand_in_executable", path=file.name)
            entry = Entry(folder.name if folder else file.stem, file.path, problem=problem)
        elif folder:
            own = next((each for each in folder.files if each.path == file.path), file)
            entry = own_entry(folder.name, folder, own.name, own)
            entry.imported_by = importer_of(own, folder.files)
        else:
            entry = loose_entry(file.stem, file, shared)
            users = (each for each in nodes if isinstance(each, File))
            entry.imported_by = importer_of(file, users) if file in shared else ""
        entries[file] = entry
    return entries


def _name_of(place: Path, others: set[Path], files: list[File]) -> str:
    """The name of the student whose folder it is."""
    if not others and files[0].stem not in USUAL_NAMES:
        return (sole_program([*files]) or files[0]).stem
    parts = [part for part in place.parts if part not in USUAL_NAMES]
    owners = (owner_of(Folder(part, "", list)) for part in reversed(parts))
    if owner := next(filter(None, owners), None):
        return owner.name
    common = [part for part in parts if all(part in each.parts for each in others)]
    return "/".join(part for part in parts if part not in common) or parts[-1]
