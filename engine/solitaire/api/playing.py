"""Requests about the game on the table. Each names the revision that the page was showing."""

from collections.abc import Callable
from math import inf

from solitaire.api.app import App
from solitaire.coach.coach import Answer
from solitaire.coach.review import Review
from solitaire.coach.words import advise
from solitaire.jsondata import Json, field
from solitaire.search import Search
from solitaire.text import tr


def move(app: App, request: Json) -> None:
    game = app.game
    app.play(field(request, "move", str))
    while app.player.settings["autoplay"]:
        safe = game.mode.advisor.safe_moves(game.position)
        chosen = next((move for move in safe if not game.was_taken_down(move)), None)
        if chosen is None:
            break
        app.play(chosen, automatic=True)
    app.changed()


def finish(app: App, request: Json) -> None:
    app.coach.finish.run(inf)
    for step in app.coach.finish.result or ():
        app.play(step, is_announced=False)
    app.changed()


def undo(app: App, request: Json) -> None:
    if app.game.count:
        app.game.undo()
        app.reply["said"] = [tr("Undone. Moves: {n}.", n=app.game.count)]
        app.changed()


def redo(app: App, request: Json) -> None:
    if app.game.can_redo:
        app.game.redo()
        app.reply["said"] = [tr("Redone. Moves: {n}.", n=app.game.count)]
        app.changed()


def restart(app: App, request: Json) -> None:
    if app.game.count:
        app.reply["note"] = tr("Restarted. Redo takes you back to where you were.")
    app.game.restart()
    app.changed()


def _ask(app: App, question: Search[Answer]) -> None:
    """An answer that is at hand goes out with this very reply."""
    if app.game.is_won:
        app.reply["note"] = tr("This game is won already.")
    else:
        app.work_on(app.coach.ask(question))


def hint(app: App, request: Json) -> None:
    _ask(app, app.coach.hint(winning=bool(app.player.settings["winningHints"])))


def verdict(app: App, request: Json) -> None:
    _ask(app, app.coach.can_i_win())


def rewind(app: App, request: Json) -> None:
    _ask(app, app.coach.rewind())


def show(app: App, request: Json) -> None:
    _ask(app, app.coach.show_me())


def show_step(app: App, request: Json) -> None:
    game = app.game
    line = app.coach.knowledge.winning_line(game.position)
    if app.showing and line:
        app.reply["note"] = advise(game.mode, game.position, line)
        game.shown = True
        app.play(line[0])
        app.changed()
    app.showing &= bool(line) and not game.is_won


def review(app: App, request: Json) -> None:
    game = app.game
    app.player.note_aid(game)
    app.review = Review(game.record, game.positions, app.coach.knowledge)


def review_step(app: App, request: Json) -> None:
    if app.review:
        app.review.go_to(field(request, "index", int))


def resume(app: App, request: Json) -> None:
    """Leave a review or a showing, and play on: from the position shown, if `here` is set."""
    if request.get("here") and app.review and app.review.record == app.game.record:
        app.game.jump_back(app.review.index)
        app.changed()
    app.review, app.showing = None, False


REQUESTS: dict[str, Callable[[App, Json], None]] = {
    handler.__name__: handler
    for handler in (
        *(move, finish, undo, redo, restart),
        *(hint, verdict, rewind, show, show_step, review, review_step, resume),
    )
}
