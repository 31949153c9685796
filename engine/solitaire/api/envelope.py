"""Reads the times in a request. A device's clock can be anything, and must never stop play."""

from contextlib import suppress

from solitaire.api.protocol.requests import Envelope
from solitaire.core.messages import InputError
from solitaire.formats.days import LAST_MS, parse_day
from solitaire.formats.saves import LONGEST_CLOCK
from solitaire.player.player import Player


def milliseconds(value: object, most: int) -> int:
    return int(value) if isinstance(value, int | float) and 0 <= value <= most else 0


def note_time(player: Player, envelope: Envelope) -> None:
    player.now = milliseconds(envelope["now"], LAST_MS) or player.now
    with suppress(InputError):
        player.today = parse_day(envelope["today"])


def note_clock(player: Player, envelope: Envelope) -> None:
    """Updates the game's clock from the page, which runs it between moves."""
    game = player.game
    if envelope.get("revision") == game.revision and game.clock_runs:
        game.clock = max(game.clock, milliseconds(envelope.get("clock"), LONGEST_CLOCK))
