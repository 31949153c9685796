"""Choosing a puzzle, and working on the one that is on the table."""

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import LinkRequest, PuzzleChoiceRequest
from solitaire.api.puzzle_view import offer_view
from solitaire.api.requests import play
from solitaire.api.requests.coaching import work_on
from solitaire.api.requests.games import cannot_open
from solitaire.api.requests.review import open_mistake
from solitaire.coach.coach import Coach
from solitaire.coach.exercise import Exercise
from solitaire.coach.sitting import Sitting, begin
from solitaire.coach.syllabus import OwnMistake, Syllabus
from solitaire.core.messages import InputError, Message
from solitaire.core.steps import Step
from solitaire.formats.links import parse_puzzle_link
from solitaire.formats.puzzles import Puzzle, parse_puzzles
from solitaire.player.player import Player


class PuzzleDesk:
    """Keeps the collections. They are not in the wheel, so the page brings each on request."""

    def __init__(self) -> None:
        self._collections: dict[str, list[Puzzle]] = {}

    def serve(self, player: Player, coach: Coach, request: PuzzleChoiceRequest) -> Reply:
        if request["op"] == "supply_puzzles":
            self._collections[request["game"]] = parse_puzzles(request["text"])
            return {}
        if request["op"] == "next_puzzle":
            return self._go_on(player, coach, coach.sitting) if coach.sitting else {}
        if not (syllabus := self._syllabus(player, request["game"])):
            return {"lacksPuzzles": request["game"]}
        if request["op"] == "offer":
            return {"offer": offer_view(player, syllabus)}
        sitting = begin(syllabus, request["topic"], request.get("principle"))
        return _open(player, coach, syllabus, sitting)

    def open_link(self, player: Player, coach: Coach, request: LinkRequest) -> Reply:
        try:
            mode, deal = parse_puzzle_link(request["link"], player.game.mode)
        except InputError as error:
            raise cannot_open(error) from None
        if not (syllabus := self._syllabus(player, mode.game)):
            return {"lacksPuzzles": mode.game}
        found = tuple(p for p in syllabus.puzzles if (p.mode, p.deal) == (mode.name, deal))
        if not found:
            cause = Message("cause.no_such_puzzle", "this version of the app has no such puzzle")
            raise cannot_open(InputError(cause))
        return _open(player, coach, syllabus, Sitting(mode.game, "link", items=found))

    def _go_on(self, player: Player, coach: Coach, sitting: Sitting) -> Reply:
        if coach.exercise and not coach.exercise.outcome:
            return {}  # The second tap of a double tap must not pass over a puzzle.
        syllabus = Syllabus(player, sitting.game, self._collections[sitting.game])
        return _open(player, coach, syllabus, sitting.following(syllabus))

    def _syllabus(self, player: Player, game: str) -> Syllabus | None:
        puzzles = self._collections.get(game)
        return None if puzzles is None else Syllabus(player, game, puzzles)


def _open(player: Player, coach: Coach, syllabus: Syllabus, sitting: Sitting) -> Reply:
    if not (item := sitting.item(syllabus)):
        raise InputError(Message("puzzle.none", "There is no such puzzle to practise just now."))
    coach.interrupt()
    if isinstance(item, OwnMistake):
        open_mistake(player, coach, *item)
    else:
        coach.exercise = Exercise(item, is_example=sitting.topic == "example")
    coach.sitting = sitting
    return {}


def move(coach: Coach, notation: str) -> Reply:
    """Makes a move in the puzzle. If one slice is enough to judge it, the reply has the ruling."""
    if not ((exercise := coach.exercise) and (step := exercise.play(notation))):
        return {}
    return _made(exercise, step) | work_on(coach, exercise.tasks[0])


def act(coach: Coach, op: str) -> Reply:
    if not (exercise := coach.exercise) or coach.review:
        return {}
    match op:
        case "puzzle_step":
            return _made(exercise, step) if (step := exercise.go_on()) else {}
        case "puzzle_skip":
            exercise.skip()
        case "puzzle_back":
            exercise.take_back()
        case "puzzle_nudge":
            exercise.nudge()
        case "puzzle_trap":
            exercise.show_trap()
        case "puzzle_answer":
            exercise.show_answer()
        case "puzzle_analyse" if exercise.outcome:
            exercise.skip()
            coach.review = exercise.analysis()
    return {}


def _made(exercise: Exercise, step: Step) -> Reply:
    effect = exercise.mode.rules.effect(step.before, step.move)
    return play.report(exercise.mode, exercise.record.deal, [(step, effect)])
