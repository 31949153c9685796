"""A library for playing and solving patience games.

>>> import solitaire
>>> game = solitaire.Game(solitaire.modes()[0], deal=7)
>>> solitaire.solve(game).verdict == "winnable"
True
"""

__version__ = "2.0.0"
__all__ = [
    "Advice",
    "Card",
    "Game",
    "InputError",
    "Moment",
    "Move",
    "Outcome",
    "Position",
    "Review",
    "Role",
    "Suit",
    "Verdict",
    "advise",
    "modes",
    "review",
    "solve",
]

# The library loads on first use, so that the command is already listening for Ctrl+C by then.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from solitaire.library import (
        Advice,
        Card,
        Game,
        InputError,
        Moment,
        Move,
        Outcome,
        Position,
        Review,
        Role,
        Suit,
        Verdict,
        advise,
        modes,
        review,
        solve,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from solitaire import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
