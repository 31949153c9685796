"""The page's only way into the engine: JSON in, JSON out."""

from solitaire.api.door import Engine

__all__ = ["Engine"]
