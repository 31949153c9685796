"""Pyodide reports errors through this. The interpreter's own printer is enough."""

import sys

print_exception = sys.__excepthook__
