"""Run inside Pyodide: compile maze_core in place, and zip the bytecode of the library in use.

The modules of maze_core that the snapshot leaves out are zipped too, to import quickly later.
"""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zipimport import zipimporter

WITHOUT_DOCSTRINGS = 2
# What code in the Lab is handed or may import, and so may give to `help`.
KEEP_DOCSTRINGS = {"__init__.py", "api", "base", "classroom", "model"}
# PEP 552: the flag of bytecode that is not checked against its source, and an empty hash.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def without_signature_types(source: bytes) -> ast.Module:
    """Each annotated function would keep a second function in memory, to compute its annotations.

    Those of classes stay, since they declare the fields of dataclasses and named tuples.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def without_docstrings(tree: ast.Module) -> ast.Module:
    """`optimize` would drop the assertions too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


with ZipFile("/tmp/library.zip", "w") as library:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/") + "c"
            if name not in library.namelist():
                source = spec.loader.get_data(spec.origin)
                code = compile(source, spec.origin, "exec", optimize=WITHOUT_DOCSTRINGS)
                library.writestr(name, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

core = Path(sys.modules["maze_core"].__path__[0])
for path in core.rglob("*.py"):
    tree = without_signature_types(path.read_bytes())
    if path.relative_to(core).parts[0] not in KEEP_DOCSTRINGS:
        tree = without_docstrings(tree)
    code = compile(tree, path, "exec")
    compiled = Path(cache_from_source(str(path)))
    compiled.parent.mkdir(exist_ok=True)
    compiled.write_bytes(UNCHECKED_HEADER + marshal.dumps(code))
core_files = [str(path) for path in core.rglob("*") if path.is_file()]

imported = {getattr(module, "__cached__", None) for module in sys.modules.values()}
with ZipFile("/tmp/bytecode.zip", "w") as late:
    for path in sorted(core.rglob("*.pyc")):
        if str(path) not in imported and "cli" not in path.parts:
            undated = ZipInfo(str(path.relative_to(core.parent)))  # same sources, same file
            late.writestr(undated, path.read_bytes(), ZIP_DEFLATED)
