"""Write the whole static site."""

import hashlib
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from maze_core.fonts_folder import FONT

from .page_data import write_catalogue, write_gallery, write_json
from .paths import GENERATED, PYODIDE, SITE, WEB
from .wheels import build_core_wheel, download_wheels

RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def publish(files: dict[str, Path]) -> dict[str, dict[str, object]]:
    """Copy files into a folder named after their content, so that no cache can mix two releases."""
    digests = {key: hashlib.sha256(path.read_bytes()).hexdigest() for key, path in files.items()}
    folder = SITE / "assets" / hashlib.sha256(str(digests).encode()).hexdigest()[:10]
    folder.mkdir(parents=True)
    for path in files.values():
        shutil.copy(path, folder)
    return {
        key: {
            "url": f"{folder.name}/{path.name}",
            "bytes": path.stat().st_size,
            "sha256": digests[key],
        }
        for key, path in files.items()
    }


def main() -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    GENERATED.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        files = publish({name: PYODIDE / name for name in RUNTIME})
        files |= publish(download_wheels() | {"font": FONT})
        files |= publish({"maze_core": build_core_wheel(Path(scratch))})
    write_json("files", files)
    write_catalogue()
    write_gallery()
    subprocess.run(["node", "tools/bundle.js"], cwd=WEB, check=True)
    print(f"Wrote {SITE}")


if __name__ == "__main__":
    main()
