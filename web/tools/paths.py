from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
SITE = ROOT / "site"
CACHE = ROOT / ".cache"
GENERATED = WEB / "generated"  # data that Python computes and the bundle imports
PYODIDE = WEB / "node_modules" / "pyodide"
