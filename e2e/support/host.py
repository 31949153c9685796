"""A static host on loopback, which can be stopped, republished and made to misbehave."""

import threading
import time
from collections import Counter
from contextlib import suppress
from http.server import ThreadingHTTPServer
from pathlib import Path

from solitaire.site.server import SiteHandler


class Host:
    def __init__(self, site, path="/games/cards/"):
        self.sites = {path: Path(site)}
        self.cache_control = "no-cache"
        self.has_index = True
        """Whether a folder's own address is answered with its index.html."""
        self.types = SiteHandler.extensions_map | {
            ".mjs": "text/javascript",
            ".wasm": "application/wasm",
        }
        """The content type for each file ending. Any other file is sent as plain bytes."""
        self.faults = {}
        """The status to answer with, or "cut", for the files whose names contain the key."""
        self.gates = {}
        """The event that a download waits for, for the files whose names contain the key."""
        self.downloads = Counter()
        """The number of times that each file's body was sent."""
        self.bytes_sent = 0
        self.line = None
        """A `SlowLine` that everything has to pass."""
        self._port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + path

    def start(self):
        self._server = _Server(("127.0.0.1", self._port), _Handler)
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
        """Holds a file back until the returned event is set."""
        self.gates[part] = threading.Event()
        return self.gates[part]

    def sent_twice(self):
        # The browser looks for a new service worker whenever it likes.
        return {p for p, times in self.downloads.items() if times > 1 and not p.endswith("/sw.js")}


class SlowLine:
    """A connection whose rate all downloads share. Each waits for a round trip first."""

    PACKET = 4096

    def __init__(self, bits_a_second, round_trip):
        self._rate, self._round_trip = bits_a_second / 8, round_trip
        self._free_at, self._lock = 0, threading.Lock()

    def send(self, content, output):
        time.sleep(self._round_trip)
        for start in range(0, len(content), self.PACKET):
            packet = content[start : start + self.PACKET]
            with self._lock:
                # Oversleeping a little must not slow the line.
                begins = max(self._free_at, time.monotonic() - 0.02)
                self._free_at = arrival = begins + len(packet) / self._rate
            time.sleep(max(0, arrival - time.monotonic()))
            output.write(packet)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(SiteHandler):
    def translate_path(self, path):
        host = self.server.host
        for prefix in sorted(host.sites, key=len, reverse=True):
            if path.startswith(prefix) and (host.has_index or not path.endswith("/")):
                self.directory = str(host.sites[prefix])
                return super().translate_path("/" + path.removeprefix(prefix))
        return "/nowhere"

    def guess_type(self, path):
        return self.server.host.types.get(Path(path).suffix, "application/octet-stream")

    def cache_control(self):
        return self.server.host.cache_control

    def _find(self, by_part):
        return next((value for part, value in [*by_part.items()] if part in self.path), None)

    def do_GET(self):  # noqa: N802
        host = self.server.host
        if gate := self._find(host.gates):
            gate.wait(120)
        with suppress(ConnectionError):
            if isinstance(fault := self._find(host.faults), int):
                self.send_error(fault)
            elif self.path == "/favicon.ico":
                self.send_response(204)
                self.end_headers()
            else:
                super().do_GET()

    def copyfile(self, source, output):
        host, content = self.server.host, source.read()
        if self._find(host.faults) == "cut":
            content = content[: len(content) // 2]
        host.downloads[self.path] += 1
        host.bytes_sent += len(content)
        host.line.send(content, output) if host.line else output.write(content)
