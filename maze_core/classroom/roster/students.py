"""Tell the students apart in folders, loose files and ZIPs, and find the program of each."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ...base.errors import MazeError
from ..task import Task
from .course_sites import by_owner, is_from_site, owner_of
from .entry import Entry
from .hand_ins import files_in, importer_of, loose_entry, own_entry, reached, shared_among
from .static_scan import (
    ARCHIVES,
    CODE,
    COMPILED_SOURCES,
    MISNAMED,
    is_teachers,
    source_of,
    statements_in,
)
from .tree import DEEPEST, File, Folder, Node
from .unzipping import Unzipper, is_zip

USUAL_NAMES = ("main", "solver", "solve", "solution", "my_code", "src")  # and so no student's


class Roster:
    def __init__(self, task: Task | None) -> None:
        self._wanted = {task.function} if task else {"solve", "generate"}
        self._starter = statements_in(task.starter) if task else []
        self._unzipper = Unzipper()

    def of_class(self, given: list[Node], name: str = "", depth: int = 0) -> Iterator[Entry]:
        """All that was given at once. `name` is that of the folder that held it."""
        nodes = [each for each in given if not is_teachers(each)]
        work = [each for each in nodes if not _only_tests(each)]
        if len(work) == 1 and is_container(work[0]) and not any(map(owner_of, nodes)):
            folder = self._unzipper.folder(work[0])
            if folder.entries and depth < DEEPEST:
                is_plain = folder.name in USUAL_NAMES or is_zip(work[0]) or depth > 1
                name = name if name and is_plain else folder.name
                return self.of_class(folder.entries, name, depth + 1)
        if not is_from_site(nodes) and (program := sole_program(nodes)):
            own = nodes if name else [program, *reached(program, nodes)]
            return chain(
                self._of_student(name or program.stem, Folder(name, name, own.copy)),
                self._of_group([each for each in nodes if each not in own], ""),
            )
        return self._of_group(nodes, "")

    def of_member(self, node: Node, prefix: str = "") -> Iterator[Entry]:
        """A folder or a ZIP among others: a student's, unless it plainly holds several."""
        owner = owner_of(node)
        name = prefix + (owner.name if owner else node.stem if is_zip(node) else node.name)
        try:
            inner = folder = self._unzipper.folder(node)
            for _ in range(DEEPEST):
                if len(inner.entries) == 1 and isinstance(only := inner.entries[0], Folder):
                    inner = inner if owner_of(only) else only
            is_group = not owner and name.count("/") < DEEPEST and _holds_several(inner)
        except MazeError as problem:
            yield Entry(name, node.path, problem=problem)
            return
        if is_group:
            yield from self._of_group(inner.entries, f"{name}/")
        else:
            yield from self._of_student(name, folder)

    def _of_group(self, given: list[Node], prefix: str) -> Iterator[Entry]:
        nodes = [each for each in given if not is_teachers(each)]
        if is_from_site(nodes):
            for folder in by_owner(nodes).values():
                yield from self._of_student(folder.name, folder)
            nodes = [each for each in nodes if not owner_of(each)]
        shared = shared_among(nodes)
        code = [each for each in nodes if isinstance(each, File) and source_of(each).is_code]
        users = {node: file.name for file in code for node in reached(file, shared)}
        stems = {file.stem for file in code}
        for node in nodes:
            student = prefix + node.stem
            if isinstance(node, File) and node in code:
                entry = loose_entry(student, node, shared)
                entry.imported_by = users.get(node, "")
                yield entry
            elif isinstance(node, Folder) and node in users:
                yield Entry(student, node.path, problem=no_code([node]), imported_by=users[node])
            elif is_container(node):
                yield from self.of_member(node, prefix)
            elif node not in users and node.stem not in stems:
                yield Entry(student, node.path, problem=no_code([node]))

    def _of_student(self, name: str, folder: Folder) -> Iterator[Entry]:
        try:
            folder = self._unpacked(folder)
            files = self._without_starter(_shallow_files(folder))
            programs = self._programs(files)
            if not programs:
                raise no_code([*files.values()])
        except MazeError as problem:
            yield Entry(name, folder.path, problem=problem)
            return
        for path in programs:
            yield own_entry(name, folder, path, files[path])

    def _unpacked(self, folder: Folder) -> Folder:
        """The folder with its ZIPs opened, unless it has an answer, whose data they may be."""
        files = _shallow_files(folder).values()
        if any(map(self._is_answer, files)) or not any(map(is_zip, files)):
            return folder
        entries: list[Node] = []
        for node in folder.entries:
            if is_container(node):
                inner = self._unpacked(self._unzipper.folder(node))
                node = Folder(node.name, node.path, inner.entries.copy)
            entries.append(node)
        return Folder(folder.name, folder.path, entries.copy)

    def _is_answer(self, file: File) -> bool:
        source = source_of(file)
        return bool(source.defines) and not source.is_test and not self._is_starter(file)

    def _is_starter(self, file: File) -> bool:
        """Whether it is the task's starter code, or a stub that never calls `neighbors`."""
        source = source_of(file)
        is_stub = "neighbors" not in source.text and source.imports <= sys.stdlib_module_names
        return bool(source.defines) and (is_stub or statements_in(source.text) == self._starter)

    def _without_starter(self, files: dict[str, File]) -> dict[str, File]:
        """Starter code that was left in is graded only if nothing else may be the answer."""
        rest = {path: file for path, file in files.items() if not self._is_starter(file)}
        has_answer = any(
            self._is_answer(file)
            or file.suffix in ARCHIVES
            or MISNAMED.search(source_of(file).text)
            for file in rest.values()
        )
        return rest if has_answer else files

    def _programs(self, files: dict[str, File]) -> list[str]:
        """The paths to grade. Each filter narrows the choice, unless it would leave nothing."""
        chosen = {path: source_of(file) for path, file in files.items()}
        chosen = {path: source for path, source in chosen.items() if source.is_code}
        chosen = {p: s for p, s in chosen.items() if s.offers & self._wanted} or chosen
        chosen = {p: s for p, s in chosen.items() if not s.is_test} or chosen
        chosen = {p: s for p, s in chosen.items() if _can_load(p, files)} or chosen
        top = min((path.count("/") for path in chosen), default=0)
        chosen = {p: s for p, s in chosen.items() if p.count("/") == top}
        own = {p: s for p, s in chosen.items() if s.defines & self._wanted or s.file.stem == "main"}
        chosen = own or chosen
        rivals = [source.file for source in chosen.values()]
        chosen = {p: s for p, s in chosen.items() if not importer_of(s.file, rivals)} or chosen
        return [path for path, source in chosen.items() if source.offers] or [*chosen][:1]


def is_container(node: Node) -> bool:
    return isinstance(node, Folder) or is_zip(node)


def sole_program(nodes: list[Node]) -> File | None:
    """The program that uses all the other files, which shows that they are one student's."""
    programs = _programs_among(nodes)
    answers = sum(bool(source_of(file).offers) for node in nodes for file in files_in(node))
    for program in programs:
        if program.stem in USUAL_NAMES or answers == 1:
            rest = set(nodes) - {program, *reached(program, nodes)}
            if program.stem in USUAL_NAMES:  # a report may lie beside it
                rest = {each for each in rest if is_container(each) or each.suffix in CODE}
            if not rest:
                return program
    return None


def is_crowded(nodes: list[Node]) -> bool:
    """Whether a folder's programs are too many and too unrelated to be one student's."""
    programs = _programs_among(nodes)
    alike = Counter(function for each in programs for function in source_of(each).offers)
    if max(alike.values(), default=0) < 3 or any(each.stem in USUAL_NAMES for each in programs):
        return False
    return sum(not importer_of(each, programs) for each in programs) > 1


def no_code(nodes: list[Node]) -> MazeError:
    names = ", ".join(each.name for each in nodes)
    if packed := [each.name for each in nodes if each.suffix in ARCHIVES and not is_zip(each)]:
        return MazeError("hand_in_archive", path=packed[0])
    if sources := [each.name for each in nodes if each.suffix in COMPILED_SOURCES]:
        return MazeError("hand_in_source", path=sources[0])
    return MazeError("hand_in_no_code", names=names) if nodes else MazeError("hand_in_empty")


def _only_tests(node: Node) -> bool:
    return isinstance(node, File) and source_of(node).is_test and not source_of(node).defines


def _can_load(path: str, files: dict[str, File]) -> bool:
    """Whether it defines its function, or imports from a module or a package beside it."""
    source, folder = source_of(files[path]), path.removesuffix(files[path].name)
    beside = (other.removeprefix(folder) for other in files if other.startswith(folder))
    modules = {each.partition("/")[0].removesuffix(".py") for each in beside}
    return bool(source.defines or source.imports & modules)


def _programs_among(nodes: list[Node]) -> list[File]:
    return [each for each in nodes if isinstance(each, File) and source_of(each).offers]


def _holds_several(folder: Folder) -> bool:
    nodes = folder.entries
    if is_from_site(nodes) or is_crowded(nodes):
        return True
    answers = [n for n in nodes if is_zip(n) or any(source_of(f).defines for f in files_in(n))]
    return len(answers) > 1 and not _programs_among(nodes)


def _shallow_files(folder: Folder) -> dict[str, File]:
    """All the files. If they are too many, only the top level's, provided that one is a program."""
    try:
        return {path: file for path, file in folder.walk().items() if not is_teachers(file)}
    except MazeError:
        if not _programs_among(folder.entries):
            raise
        return {file.name: file for file in folder.files}
