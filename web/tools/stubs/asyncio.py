"""Pyodide's core looks these up as it starts. The engine awaits nothing."""


class InvalidStateError(Exception):
    pass


def get_event_loop() -> None:
    raise RuntimeError("this build of Pyodide has no event loop")
