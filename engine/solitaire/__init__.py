"""Klondike and Crescent: the rules, the coach, and the engine behind the web app."""

__version__ = "1.0.0"
