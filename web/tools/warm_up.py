"""Run inside Pyodide before its memory is saved: import all that the page's everyday jobs use."""

import gc
import importlib.readers  # noqa: F401  (the Code panel reads its source through this)

import maze_core.bridge  # noqa: F401

gc.collect()
