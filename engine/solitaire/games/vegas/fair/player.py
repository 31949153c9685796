"""The fair player, who goes for the most points on average."""

from solitaire.core.cards import DECK
from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.memo import remember
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, step_of
from solitaire.games.klondike.fair.realising import moves_toward
from solitaire.games.klondike.rules import DRAW, FOUNDATIONS
from solitaire.games.klondike.solver.cardsets import BIT, number
from solitaire.games.klondike.solver.playout import Placement
from solitaire.games.vegas.advisor import VegasAdvisor
from solitaire.games.vegas.fair.race import MOST_ROUNDS, Winner, race
from solitaire.games.vegas.fair.rollouts import Choice, Rollouts
from solitaire.search.replanning import replan_until_progress

ODDS_FACTOR = 0.85
"""The correction to the odds, fitted to real games. A race's winner has usually been lucky."""
_ROUNDS_FOR_A_CHANCE = 2
_MOST_REMEMBERED = 500


class VegasPlayer(FairPlayer):
    estimate_work = 1_200

    def __init__(self, advisor: VegasAdvisor) -> None:
        self._advisor, self._rules = advisor, advisor.rules
        self._winners: dict[bytes, Winner] = {}
        """The winners by position, since a hint asks several times. Forgetting changes no answer.
        """

    def advise(self, observation: Observation) -> Search[Advice]:
        position = observation.canonical
        line = yield from replan_until_progress(self._advisor, position, self._next_moves)
        line = line or (yield from self._advisor.hint(position)) or ()
        return Advice(line, (yield from self.estimate(observation)))

    def estimate(self, observation: Observation) -> Search[float]:
        rollouts = yield from self._rollouts(observation)
        if rollouts.is_start_decided:
            return 1.0
        if not (choices := self._choices(observation, rollouts)):
            return 0.0
        return self._chance((yield from self._winner(observation, rollouts, choices)))

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        step = step_of(self._rules, observation.canonical, move)
        if not step.reveals:
            return (yield from self.estimate(Observation.of(step.after)))
        return self._chance((yield from self._games_after_reveal(observation, step)))

    def cards_home(self, observation: Observation, move: Move) -> Search[float]:
        step = step_of(self._rules, observation.canonical, move)
        if step.reveals:
            return (yield from self._games_after_reveal(observation, step)).cards_home
        after = Observation.of(step.after)
        rollouts = yield from self._rollouts(after)
        if rollouts.is_start_decided:
            return len(DECK)
        choices = self._choices(after, rollouts) or [Choice(rollouts.board)]
        return (yield from race(rollouts, choices, MOST_ROUNDS, len(after.unseen) <= 1)).cards_home

    def _games_after_reveal(self, observation: Observation, step: Step) -> Search[Winner]:
        rollouts = Rollouts(observation, self._rules.draw)
        choice = Choice(rollouts.board, is_draw=True)
        if step.card:
            card = number(step.card)
            boards = dict(rollouts.steps(rollouts.board, BIT[card]))
            choice = Choice(boards[Placement(card, home=step.goes_home)])
        return (yield from race(rollouts, [choice], MOST_ROUNDS, is_known=False))

    def _next_moves(self, position: Position) -> Search[Line]:
        if safe_move := next(self._advisor.safe_moves(position), None):
            return (safe_move,)
        observation = Observation.of(position)
        rollouts = yield from self._rollouts(observation)
        if rollouts.is_start_decided:
            moves = self._rules.legal_moves(position)
            if home := next((move for move in moves if move.target in FOUNDATIONS), None):
                return (home,)
        elif choices := self._choices(observation, rollouts):
            choice = choices[0]
            if len(choices) > 1:
                choice = (yield from self._winner(observation, rollouts, choices)).choice
            if choice.is_draw:
                return (DRAW,)
            return (yield from moves_toward(self._rules, position, rollouts, choice.board))
        return (yield from self._advisor.hint(position)) or ()

    def _rollouts(self, observation: Observation) -> Search[Rollouts]:
        rollouts = Rollouts(observation, self._rules.draw)
        yield from rollouts.level_start()
        return rollouts

    def _choices(self, observation: Observation, rollouts: Rollouts) -> list[Choice]:
        return rollouts.choices(self._rules.can_draw(observation.canonical))

    def _winner(
        self, observation: Observation, rollouts: Rollouts, choices: list[Choice]
    ) -> Search[Winner]:
        key = observation.canonical.key()
        if not (winner := self._winners.get(key)):
            is_known = len(observation.unseen) <= 1
            winner = yield from race(rollouts, choices, _ROUNDS_FOR_A_CHANCE, is_known)
            remember(self._winners, key, winner, _MOST_REMEMBERED)
        return winner

    def _chance(self, winner: Winner) -> float:
        """Returns the winner's chance. It is never 0 or 1, which are kept for what is certain."""
        wins = ODDS_FACTOR * winner.wins
        return min(0.99, max(0.01, wins / (wins + winner.games - winner.wins)))
