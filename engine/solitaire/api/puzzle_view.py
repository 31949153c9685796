"""The views of a puzzle on the table, and of what a game offers to practise."""

from typing import Literal

from solitaire.api.cards import card_views
from solitaire.api.protocol import puzzles
from solitaire.api.protocol.piles import Pointer
from solitaire.coach.exercise import LAST_NUDGE, Exercise, Stage
from solitaire.coach.exercise_words import words_of
from solitaire.coach.sitting import Sitting
from solitaire.coach.syllabus import Syllabus, principles_of
from solitaire.core.fair import Observation
from solitaire.core.position import Role
from solitaire.core.steps import Step
from solitaire.formats.links import link_to_puzzle
from solitaire.player.glicko import Glicko
from solitaire.player.player import Player
from solitaire.player.puzzle_log import Outcome


def puzzle_view(player: Player, exercise: Exercise) -> puzzles.Puzzle:
    mode, position, words = exercise.mode, exercise.position, words_of(exercise)
    cards, is_open = card_views(mode, exercise.record.deal), exercise.stage is Stage.OPEN
    legal = list(mode.rules.legal_moves(position)) if is_open else []
    marked = tuple(card for each in (*words.remarks, *words.lesson) for card in each.cards)

    def pointer(step: Step | None) -> Pointer | None:
        return cards.pointer(position, step.move) if step else None

    return {
        "link": link_to_puzzle(exercise.puzzle.id),
        "mode": mode.name,
        "piles": cards.playable_piles(position, legal),
        "actions": cards.actions(legal),
        "redeals": position.redeals,
        "stock": cards.stock(position, marked=marked),
        "unseen": _unseen(exercise),
        "stage": exercise.stage,
        "isJudging": exercise.is_judging,
        "isPlayingOut": bool(exercise.coming),
        "isDrawNext": any(step.is_browsing for step in exercise.coming[:1]),
        "title": words.title,
        "remarks": [remark.text for remark in words.remarks],
        "principle": words.principle,
        "lesson": [remark.text for remark in words.lesson],
        "worse": pointer(words.worse),
        "better": pointer(words.better),
        "marked": cards.ids(marked),
        "canUndo": bool(exercise.steps) and not exercise.is_example,
        "canNudge": is_open and exercise.nudges < LAST_NUDGE,
        "difficulty": exercise.puzzle.rating if exercise.outcome else None,
        "rating": _rating(player.puzzle_log.rating(mode.game)),
        "ratingChange": exercise.rating_change,
    }


def _unseen(exercise: Exercise) -> list[str]:
    """Returns what a player who had come so far could count, since the judge counts it too."""
    position = exercise.position
    if not (position.is_stock_secret and exercise.mode.rules.piles_in(Role.WASTE)):
        return []
    return [*map(str, sorted(Observation.of(position).unseen, key=lambda card: card.rank))]


def _rating(glicko: Glicko) -> puzzles.PuzzleRating:
    return {"value": round(glicko.rating), "isProvisional": glicko.is_provisional}


def sitting_view(sitting: Sitting) -> puzzles.Sitting:
    return {
        "game": sitting.game,
        "topic": sitting.topic,
        "principle": sitting.principle,
        "place": sitting.place + 1,
        "count": len(sitting.items),
        "isLast": sitting.is_last,
    }


def offer_view(player: Player, syllabus: Syllabus) -> puzzles.Offer:
    rated, repeats = player.puzzle_log.rated(syllabus.game), syllabus.repeats()
    waits = [repeat.repetition.days_left(player.today) for repeat in repeats]
    counts = {each: len(syllabus.chapter(each)) for each in principles_of(syllabus.game)}
    return {
        "puzzles": len(syllabus.puzzles),
        "rating": _rating(player.puzzle_log.rating(syllabus.game)),
        "tried": len(rated),
        "solved": sum(entry.first is Outcome.SOLVED for entry in rated),
        "daily": _daily(player, syllabus),
        "due": sum(wait is not None and wait <= 0 for wait in waits),
        "repeats": len(repeats),
        "nextDue": next((wait for wait in waits if wait and wait > 0), None),
        "weakest": syllabus.weakest(),
        "chapters": [
            {"principle": each, "solved": min(syllabus.solved(each), count), "count": count}
            for each, count in counts.items()
            if count
        ],
    }


def _daily(player: Player, syllabus: Syllabus) -> Literal["open", "tried", "solved"] | None:
    if not (puzzle := syllabus.daily()):
        return None
    entry = player.puzzle_log.entries.get(puzzle.id)
    if not (entry and entry.last_day == player.today.toordinal()):
        return "open"
    return "solved" if entry.is_solved else "tried"
