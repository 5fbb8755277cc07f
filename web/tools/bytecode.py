"""Run inside Pyodide: compile maze_core in place, and zip the bytecode of the library in use."""

import compileall
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZipFile
from zipimport import zipimporter

with ZipFile("/tmp/library.zip", "w") as library:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/") + "c"
            if name not in library.namelist():
                code = marshal.dumps(spec.loader.get_code(spec.name))
                library.writestr(name, MAGIC_NUMBER + bytes(12) + code)

core = Path(sys.modules["maze_core"].__path__[0])
compileall.compile_dir(
    core, quiet=1, force=True, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH
)
core_files = [str(path) for path in core.rglob("*") if path.is_file()]
