"""Pyodide imports this as it starts, but never uses it: only strings cross to the engine."""
