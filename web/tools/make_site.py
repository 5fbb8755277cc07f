"""Write the whole static site."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from maze_core.base.font_files import FACES

from .cache import digest_of
from .gallery import gallery
from .licences import write_licences
from .page_data import write_catalogue, write_json, write_opening, write_wording
from .paths import GENERATED, PYODIDE, SITE, WEB
from .pictures import LINK_PREVIEW, pictures
from .quick_start import byte_compiled, compressed, snapshot
from .samples import SAMPLES
from .shelf import shelf, shelf_pictures
from .wheels import build_core_wheel, download_wheels

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs")


def publish(files: dict[str, Path]) -> dict[str, dict[str, object]]:
    """Copy files into a folder named after their content, so that no cache can mix two releases."""
    folder = SITE / "assets" / digest_of(*files.values())[:10]
    folder.mkdir(parents=True)
    for path in files.values():
        shutil.copyfile(path, folder / path.name)
    return {
        key: {
            "url": f"{folder.name}/{path.name}",
            "bytes": path.stat().st_size,
            "sha256": digest_of(path),
        }
        for key, path in files.items()
    }


def write_pictures() -> Path:
    """Publish those that the page shows, and give the one that is for shared links."""
    books = publish(shelf_pictures())
    write_json("shelf", shelf({name: f"assets/{file['url']}" for name, file in books.items()}))
    mazes = pictures()
    link_preview = mazes.pop(LINK_PREVIEW)
    folder = str(publish(mazes).popitem()[1]["url"]).partition("/")[0]
    write_json("pictures", {"folder": f"assets/{folder}", "samples": list(SAMPLES)})
    write_json("gallery", gallery())
    return link_preview


def main() -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    GENERATED.mkdir(exist_ok=True)
    wheels = download_wheels()
    with TemporaryDirectory() as scratch:
        core = build_core_wheel(Path(scratch))
        # Our own wheel keeps its sources, which the Code panel shows.
        parts = byte_compiled(wheels | {"library": PYODIDE / "python_stdlib.zip"})
        parts |= {"maze_core": core, "wording": write_wording(Path(scratch))}
        parts |= snapshot(wheels["micropip"], core)
        python = [PYODIDE / "pyodide.asm.wasm", parts.pop("snapshot")]
        parts |= {font.name: font for font in FACES.values()}
        files = publish({name: PYODIDE / name for name in RUNTIME})
        for key, path in parts.items():
            files |= publish({key: path})
    for key in parts.keys() - {"wording"}:
        files[key]["isKeptOnUse"] = True  # and not in everyone's offline copy
    with ThreadPoolExecutor() as background:
        packed = background.submit(compressed, python)  # slow, so it runs beside the other steps
        write_licences(wheels.values())
        write_catalogue()
        write_opening()
        link_preview = write_pictures()
    files |= publish({"python": packed.result()})
    files["python"]["sizes"] = [file.stat().st_size for file in python]
    write_json("files", files)
    subprocess.run(["node", "tools/bundle.js"], cwd=WEB, check=True)
    shutil.copyfile(link_preview, SITE / LINK_PREVIEW)  # last, so that no offline copy holds it
    print(f"Wrote {SITE}")


if __name__ == "__main__":
    main()
