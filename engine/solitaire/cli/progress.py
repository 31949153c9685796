"""A progress bar on standard error, when that is a terminal."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic
from typing import Self

_WIDTH = 24


class Progress:
    def __init__(self, is_wanted: bool) -> None:
        self.is_shown = is_wanted and bool(sys.stderr) and sys.stderr.isatty()
        self._began = monotonic()
        self._done = self._drawn = 0
        self.total: int | None = None
        """Known once every record has been read."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        self._draw("")

    @contextmanager
    def step(self) -> Iterator[None]:
        """One more is done. The bar makes way for whatever is printed within."""
        self.wipe()
        yield
        self._done += 1
        self._draw(self._text())

    def _text(self) -> str:
        done, total, spent = self._done, self.total, monotonic() - self._began
        if total is None:
            return f"{done:,} done in {timedelta(seconds=round(spent))}"
        bar = "#" * (_WIDTH * done // total)
        left = timedelta(seconds=round(spent * (total - done) / done))
        return f"[{bar:.<{_WIDTH}}] {done:,} of {total:,}, {left} left"

    def _draw(self, text: str) -> None:
        if self.is_shown and (text or self._drawn):
            text = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r{text:{self._drawn}}\r", end="", file=sys.stderr, flush=True)
            self._drawn = len(text)
