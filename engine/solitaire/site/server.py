"""A static file server on loopback."""

import subprocess
import sys
import tempfile
import threading
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import copytree
from typing import BinaryIO
from urllib.parse import urlsplit

from solitaire.site import BuildError, builder


class SiteHandler(SimpleHTTPRequestHandler):
    # Chromium ignores an ETag that comes over HTTP/1.0.
    protocol_version = "HTTP/1.1"
    # The system's own list often lacks these, or has them wrong.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html",
        ".js": "text/javascript",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    etag = ""

    def send_head(self) -> BinaryIO | None:
        # A date cannot tell that a file has changed back, or twice in a second. Its content can.
        del self.headers["If-Modified-Since"]
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        self.etag = f'"{sha256(file.read_bytes()).hexdigest()[:16]}"' if file.is_file() else ""
        if self.etag and self.headers["If-None-Match"] == self.etag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return None
        return super().send_head()

    def end_headers(self) -> None:
        if self.etag:
            self.send_header("ETag", self.etag)
        self.send_header("Cache-Control", self.cache_control())
        # A connection that was kept would outlive the server.
        self.send_header("Connection", "close")
        super().end_headers()

    def cache_control(self) -> str:
        return "no-cache"

    def log_message(self, *args: object) -> None:
        """Logs nothing, since a line for each file would bury the address."""


class _RebuildingServer(ThreadingHTTPServer):
    """A server that rebuilds a changed site when a browser looks for a new version."""

    def __init__(self, port: int, folder: str) -> None:
        super().__init__(("127.0.0.1", port), partial(_RebuildingHandler, directory=folder))
        self._folder, self._lock = folder, threading.Lock()
        self._built = builder.sources_fingerprint()

    def refresh(self) -> None:
        with self._lock:
            if self._built != (sources := builder.sources_fingerprint()):
                self._built = sources
                # This process has the engine as it was. If the build fails, the last one stays.
                command = [sys.executable, "-m", "solitaire", "build", self._folder]
                subprocess.run(command, cwd=builder.PACKAGE.parent, check=False)


class _RebuildingHandler(SiteHandler):
    server: _RebuildingServer

    def send_head(self) -> BinaryIO | None:
        if urlsplit(self.path).path in ("/", "/index.html", "/sw.js"):
            self.server.refresh()
        return super().send_head()


def serve(port: int) -> None:
    # A copy, since a later build may clear this one out of the cache.
    with tempfile.TemporaryDirectory() as folder:
        copytree(builder.build(), folder, dirs_exist_ok=True)
        try:
            server = _RebuildingServer(port, folder)
        except (OSError, OverflowError) as error:
            raise BuildError(f"cannot use port {port} ({error}): try --port") from None
        with server:
            print(f"Serving on http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
            server.serve_forever()
