"""A static host on loopback, which can be stopped, republished and made to misbehave."""

import threading
from collections import Counter
from contextlib import suppress
from http.server import ThreadingHTTPServer
from pathlib import Path
from zlib import crc32

from solitaire.cli.server import SiteHandler


class Host:
    def __init__(self, site, path="/games/cards/"):
        self.sites = {path: Path(site)}
        self.cache_control = "no-cache"
        self.faults = {}
        """A part of a file's name, and "missing" or "cut"."""
        self.gates = {}
        """A part of a file's name, and an event that its download waits for."""
        self.downloads = Counter()
        """How often each file's body was sent."""
        self._port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + path

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._server.host = self
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        for gate in self.gates.values():
            gate.set()
        self._server.shutdown()
        self._server.server_close()

    def publish(self, site, path="/games/cards/"):
        self.sites[path] = Path(site)

    def hold(self, part):
        """Hold a file back, until the returned event is set."""
        self.gates[part] = threading.Event()
        return self.gates[part]


class _Handler(SiteHandler):
    _etag = ""

    def end_headers(self):
        if self._etag:
            self.send_header("ETag", self._etag)
        super().end_headers()

    def translate_path(self, path):
        for prefix, site in self.server.host.sites.items():
            if path.startswith(prefix):
                self.directory = str(site)
                return super().translate_path("/" + path.removeprefix(prefix))
        return ""

    def cache_control(self):
        return self.server.host.cache_control

    def _find(self, table):
        return next((value for part, value in table.items() if part in self.path), None)

    def do_GET(self):  # noqa: N802
        host = self.server.host
        if gate := self._find(host.gates):
            gate.wait(60)
        # Builds are published within a second of each other, which a date cannot tell apart.
        del self.headers["If-Modified-Since"]
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        self._etag = f'"{crc32(file.read_bytes())}"' if file.is_file() else ""
        with suppress(ConnectionError):
            if self._find(host.faults) == "missing":
                self.send_error(404)
            elif self._etag and self.headers["If-None-Match"] == self._etag:
                self.send_response(304)
                self.end_headers()
            elif self.path == "/favicon.ico":
                self.send_response(204)
                self.end_headers()
            else:
                super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        self.server.host.downloads[self.path] += 1
        is_cut = self._find(self.server.host.faults) == "cut"
        output.write(content[: len(content) // 2] if is_cut else content)
