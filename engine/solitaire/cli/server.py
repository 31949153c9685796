"""A static file server on loopback."""

import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from shutil import copytree

from solitaire.cli import site


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table often lacks these, or has them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        super().end_headers()

    def cache_control(self) -> str:
        return "no-cache"

    def log_message(self, *args: object) -> None:
        """A line for each file would bury the address."""


def serve(port: int) -> None:
    # A copy, since a later build may clear this one out of the cache.
    with tempfile.TemporaryDirectory() as folder:
        copytree(site.build(), folder, dirs_exist_ok=True)
        try:
            server = ThreadingHTTPServer(
                ("127.0.0.1", port), partial(SiteHandler, directory=folder)
            )
        except (OSError, OverflowError) as error:
            raise site.BuildError(f"cannot use port {port} ({error}): try --port") from None
        with server:
            print(f"Serving on http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
            server.serve_forever()
