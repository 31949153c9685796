"""Imported as Pyodide starts, but never used: only strings cross to the engine."""
