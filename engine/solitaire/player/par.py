"""Par, which is the shortest win that the solver finds, and the stars that a win gets by it."""

from solitaire.analysis.verdicts import shortest_known
from solitaire.core.mode import Mode
from solitaire.core.rules import Deal
from solitaire.core.search import Search, Task
from solitaire.player.game import OpenGame

STAR_LIMITS = (140, 115)
"""The percentages of par within which a win earns a second star and a third."""


def stars(moves: int, par: int) -> int:
    return 1 + sum(moves <= par * percent // 100 for percent in STAR_LIMITS)


class Pars:
    def __init__(self) -> None:
        self._searches: dict[tuple[Mode, Deal, int], Task[int]] = {}
        self._for_table: tuple[OpenGame, Task[None]] | None = None

    def search(self, mode: Mode, deal: Deal, moves: int) -> Task[int]:
        """Returns the search for par, given a win in that many moves. Asking again resumes it."""
        if (win := (mode, deal, moves)) not in self._searches:
            self._searches = {other: task for other, task in self._searches.items() if task.done}
            self._searches[win] = Task(_find_par(*win))
        return self._searches[win]

    def wanted_by(self, game: OpenGame) -> Task[None] | None:
        """Returns the work to be done while the result on the table is waiting for its par."""
        standing = game.standing
        if standing.par or not (
            standing.win and standing.win.unaided and standing.is_rated and game.is_won
        ):
            return None
        if not self._for_table or self._for_table[0] is not game:
            self._for_table = game, Task(self._note_par(game, standing.win.moves))
        return None if self._for_table[1].done else self._for_table[1]

    def _note_par(self, game: OpenGame, moves: int) -> Search[None]:
        par = yield from self.search(game.mode, game.deal, moves).finished()
        game.standing = game.standing._replace(par=par)


def _find_par(mode: Mode, deal: Deal, own: int) -> Search[int]:
    """Returns the length of the solver's shortest win, or the player's own if it finds none."""
    line = yield from shortest_known(mode, mode.rules.set_up(deal))
    return len(line) if line else own
