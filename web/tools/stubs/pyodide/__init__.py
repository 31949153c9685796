"""The parts of this package that Pyodide's JavaScript needs, to start and to call Python."""

# A snapshot expects Python to hold these JavaScript objects, taken in this order.
from pyodide_js._api import scheduleCallback  # isort: skip
from pyodide_js import loadedPackages

__all__ = ["loadedPackages", "scheduleCallback"]
