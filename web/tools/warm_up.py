"""Run inside Pyodide before its memory is saved: import all that the page's everyday jobs use."""

import gc
import zipfile  # noqa: F401  (to unpack wheels before the library has arrived)

import maze_core.bridge  # noqa: F401

gc.collect()
