"""Serve the built site on loopback."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .paths import SITE

# Not 8000: the service worker would answer for whatever else is served there later.
USUAL_PORT = 8642


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # Every asset has its content's digest in its path, so it can be kept.
        can_be_kept = code < HTTPStatus.BAD_REQUEST and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=600" if can_be_kept else "no-cache")

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the address."""


class Server(ThreadingHTTPServer):
    # On Windows, reuse would let this server bind a port on which another is listening.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False


def listen(port: int) -> Server:
    """On this port or, if it is taken, on any free one."""
    handler = partial(Handler, directory=str(SITE))
    try:
        return Server(("127.0.0.1", port), handler)
    except OSError:
        return Server(("127.0.0.1", 0), handler)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py serve")
    parser.add_argument("--port", type=int, default=USUAL_PORT)
    server = listen(parser.parse_args().port)
    print(f"Mazewright is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
