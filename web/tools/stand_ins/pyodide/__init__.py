"""Only what the JavaScript side of Pyodide asks of this package to start and to call Python."""
