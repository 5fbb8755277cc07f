"""Scan a file without running it, for the functions that it offers and the files that it names."""

import re
import sys
from contextlib import suppress
from functools import cached_property
from weakref import WeakKeyDictionary, ref

from ...base.errors import MazeError
from ..program import source_text
from ..task_file import FORMAT
from .notebook_script import Cells, script_of
from .online_text import typed_in
from .tree import File, Node

CODE = (".py", ".ipynb")
TEXT = (".txt", ".html", "")  # a program only if it defines one of the functions
# A student's documents, which no program needs.
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".pages", ".rtf", ".ppt", ".pptx", ".mp4", ".mov")
COMPILED_SOURCES = (".c", ".cpp", ".cc", ".cxx", ".c++", ".java", ".cs", ".go", ".rs", ".kt")
EXECUTABLES = (".exe", ".jar", ".class")
EXECUTABLE_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe")  # on Linux, and on macOS
ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
SCANNED_CHARACTERS, MOST_PATTERNS = 500_000, 50

DEFINED = re.compile(
    r"^[ \t]*def +(solve|generate)\b(?! *[(（] *self\b)|^(solve|generate) *=", re.MULTILINE
)
MISNAMED = re.compile(r"^def +\w+\( *(maze *, *start *, *goal|grid *, *random) *\)", re.MULTILINE)
IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*\)|[\w., ]+|\*)", re.MULTILINE
)
STRING = re.compile(r"""(?=(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'))""")
WILDCARD = re.compile(r"\{[^{}]*\}|%\d*[ds]|\*")
TASK = re.compile(rb'"format"\s*:\s*"%b"' % FORMAT.encode())
GRADES = re.compile(rb"\W*file\W+verdict\W+cause\W")


class Source:
    def __init__(self, file: File) -> None:
        self._file = ref(file)

    @property
    def file(self) -> File:
        file = self._file()
        assert file
        return file

    @cached_property
    def script(self) -> tuple[str, Cells]:
        """The Python that the file holds."""
        text = source_text(self.file.data)
        if self.file.suffix == ".ipynb":
            return script_of(text, self.file.name)
        return typed_in(text) if self.file.suffix == ".html" else text, []

    @cached_property
    def text(self) -> str:
        """Empty if the file cannot be read. That error is reported when it is graded."""
        if self.file.suffix in CODE or (self.file.suffix in TEXT and self.file.size < 2**20):
            with suppress(MazeError):
                return self.script[0][:SCANNED_CHARACTERS].removeprefix("\ufeff")
        return ""

    @cached_property
    def defines(self) -> set[str]:
        return {by_def or by_value for by_def, by_value in DEFINED.findall(self.text)}

    @cached_property
    def offers(self) -> set[str]:
        """The functions to check that it defines, or imports."""
        taken = " ".join(names for module, names in IMPORT.findall(self.text) if module)
        return self.defines | set(re.findall(r"\b(solve|generate)\b(?! +as\b)", taken))

    @property
    def is_code(self) -> bool:
        return self.file.suffix in CODE or bool(self.defines)

    @property
    def is_test(self) -> bool:
        return bool(re.search(r"^tests?(_|$)|_tests?$", self.file.stem))

    @cached_property
    def imports(self) -> set[str]:
        """Every word of its import statements that may name a module or a package."""
        statements = IMPORT.findall(self.text)
        return {
            word for module, names in statements for word in re.findall(r"\w+", module or names)
        }

    @cached_property
    def _quoted(self) -> set[str]:
        strings = (double or single for double, single in STRING.findall(self.text))
        return {part for string in strings for part in re.split(r"[/\\]", string)}

    @cached_property
    def _patterns(self) -> list[tuple[str, str]]:
        """The prefix and suffix of each file name that it builds, as with f"level{n}.txt" or
        "*.csv".
        """
        pieces = (WILDCARD.split(part) for part in sorted(self._quoted))
        ends = [(each[0], each[-1]) for each in pieces if len(each) > 1]
        return [(first, last) for first, last in ends if len(first + last) > 2][:MOST_PATTERNS]

    def names(self, node: Node) -> bool:
        """Whether it imports the file or folder, or has its name in a string."""
        if node.name in self._quoted or node.stem in self._quoted:
            return True
        if not isinstance(node, File) or node.suffix == ".py":
            return self.uses(node)
        return (node.stem.rstrip("0123456789") or node.stem) in self._quoted or any(
            node.name.startswith(first) and node.name.endswith(last)
            for first, last in self._patterns
        )

    def uses(self, module: Node) -> bool:
        """Whether it imports the module.

        One named like a standard module must define the names used.
        """
        stem = module.stem
        if stem not in self.imports or not isinstance(module, File):
            return stem in self.imports
        if module.suffix != ".py" or stem not in sys.stdlib_module_names:
            return module.suffix == ".py"
        asked = re.findall(rf"(?:\b{stem}\.|from +{stem} +import[ (]+)(\w+)", self.text)
        defined = re.findall(r"^(?:def +|class +)?(\w+)", source_of(module).text, re.MULTILINE)
        return bool(asked) and set(asked) <= set(defined)


_sources: WeakKeyDictionary[File, Source] = WeakKeyDictionary()


def source_of(file: File) -> Source:
    """Cached for as long as the file lives."""
    if file not in _sources:
        _sources[file] = Source(file)
    return _sources[file]


def statements_in(text: str) -> list[str]:
    """The lines that bear on the result: without comments, blank lines and printing."""
    lines = (line.partition("#")[0].strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("print(")]


def is_executable(file: Node) -> bool:
    """Whether it is a compiled program or a JAR, or a script that is not Python."""
    if not isinstance(file, File) or file.suffix in CODE:
        return False
    with suppress(MazeError):
        is_script = file.data.startswith(b"#!") and not source_of(file).defines
        return is_script or file.suffix in EXECUTABLES or file.data.startswith(EXECUTABLE_STARTS)
    return False


def is_teachers(file: Node) -> bool:
    """Whether it is a task file, or a sheet of grades."""
    if not isinstance(file, File) or file.suffix not in (".json", ".csv") or file.size > 2**21:
        return False
    with suppress(MazeError):
        return bool(GRADES.match(file.data) or TASK.search(file.data))
    return False
